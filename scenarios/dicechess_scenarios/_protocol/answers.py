"""Implements `Answers` by sending requests to an engine and parsing its replies."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, cached_property, lru_cache
from itertools import islice
from typing import Any, NamedTuple

from dicechess import DiceChessError, dfen_fields, normalize_move

from .._checking import OnlyKingCaptureError, ReachedPositions, written_fields
from .._model import DeclinedError, EngineError, UnsupportedError
from .._variants import DEFAULT_VARIANT, VARIANTS, dfen_with_dropped_rights
from . import limits
from .messages import Message, Reply, RequestKind, excerpt, position_fields
from .turn_tree import turns_of_tree


class RemoteAnswers:
    """What an engine says about one position. It implements `KeepsRequests` too."""

    def __init__(
        self, ask: Callable[[Message], Any], dfen: str, variant: str = DEFAULT_VARIANT
    ) -> None:
        self._send = ask
        self._dfen, self._variant = dfen, variant
        self.answered: set[str] = set()
        self.declined: set[str] = set()
        self.refusals: dict[str, str] = {}
        self._judged_by_apply = self._has_applied = False

    def moves(self) -> Iterable[str]:
        return list(self._ask("moves"))

    def turns(self) -> Iterable[str]:
        return list(self._turns)

    def count_turns(self) -> int:
        is_too_many = self._expected_count > limits.MAX_LISTED_TURNS
        return int(self._ask("count")) if is_too_many else len(self._turns)

    def allows(self, turn: str) -> bool:
        """Prefers the list of turns, since ``apply`` may play a turn without checking it."""
        with suppress(UnsupportedError):
            return turn in self._turns if self._turns else not turn
        try:
            after = self.apply(turn)
        except DeclinedError:
            if self._expected_count > limits.MAX_LISTED_TURNS:
                raise
            raise DeclinedError('the engine answers neither "turns" nor "apply"') from None
        self._judged_by_apply = True
        return after is not None

    def confirm_refusals(self, legal: Callable[[], Iterable[str]]) -> None:
        if "turns" in self.answered and not self._turns and (turn := next(iter(legal()), "")):
            cause = f'"turns" lists no turn at all, though {turn} is legal'
            raise EngineError(cause, json.dumps(self._question("turns")))
        if self._has_applied or not self._judged_by_apply:
            return
        turns = list(islice(legal(), limits.MAX_CONTROL_TURNS)) or [""]
        if all(self.apply(turn) is None for turn in turns):
            turn = turns[0]
            cause = f'"apply" refuses legal turns too, such as {turn or "the pass"}'
            request = json.dumps(self._question("apply", turn=turn.split()))
            raise EngineError(f"{cause} (the engine said: {self.refusals[turn]})", request)

    def apply(self, turn: str) -> str | None:
        answer = self._ask("apply", turn=turn.split())
        if isinstance(answer, _Refusal):
            self.refusals[turn] = answer.reason
            return None
        self._has_applied = True
        return str(answer)

    def perft(self, depth: int) -> int:
        return int(self._ask("perft", depth=depth))

    def divide(self, depth: int, path: Sequence[str] = ()) -> dict[str, int]:
        """Each move's perft after the engine has played ``path``. See `EngineClient.divides`."""
        return dict(self._ask("divide", depth=depth, moves=list(path)))

    def capture_rolls(self) -> int:
        return int(self._ask("captureRolls"))

    def outcome(self) -> str:
        return excerpt(self._ask("outcome"))

    def reached(self) -> ReachedPositions | None:
        """The reply to ``results``, or None if the engine declines or it would be too long."""
        try:
            return self._reached()
        except UnsupportedError:
            return None

    def positions(self) -> frozenset[str]:
        """The DFENs after the legal turns. On a pass there may be none or one."""
        if (reached := self._reached()).says_king_capture:
            raise OnlyKingCaptureError
        return reached.positions

    def best(self, **budget: float) -> str:
        return str(self._ask("best", **budget))

    def _reached(self) -> ReachedPositions:
        self._require_listable(limits.MAX_LISTED_RESULTS)
        reached: ReachedPositions = self._ask("results")
        return reached

    @cached_property
    def _turns(self) -> dict[str, None]:
        """Kept here because a very long list does not stay in the request log."""
        self._require_listable(limits.MAX_LISTED_TURNS)
        turns: dict[str, None] = self._ask("turns")
        return {} if turns.keys() == {""} else turns  # a pass is [] or [[]]

    def _require_listable(self, limit: int) -> None:
        if self._expected_count > limit:
            raise UnsupportedError(f"over {limit:,} turns are too many to list")

    @cached_property
    def _expected_count(self) -> int:
        try:
            return VARIANTS[self._variant].position(self._dfen).count_turns()
        except DiceChessError:
            return 0

    def _ask(self, op: str, **more: object) -> Any:
        try:
            answer = self._send(self._question(op, **more))
        except DeclinedError:
            self.declined.add(op)
            raise
        self.answered.add(op)
        return answer

    def _question(self, op: str, **more: object) -> Message:
        return {"op": op, **position_fields(self._dfen, self._variant), **more}


class _Refusal(NamedTuple):
    reason: str


def parse_answer(reply: Reply, kind: RequestKind) -> object:
    """The answer in a reply, in normal form. Raises `EngineError` if the reply is invalid."""
    match kind.op:
        case "moves":
            return reply.listed("moves", _move)
        case "turns":
            return _with_turns_listed(reply).listed("turns", _turn)
        case "apply" if reply.refusal is not None:
            return _Refusal(reply.refusal)
        case "apply":
            return normalise_dfen(reply.value("apply"), kind.variant)
        case "results":
            return _parse_results(reply, kind.variant)
        case "divide":
            counts: Counter[str] = Counter()
            for move, count in reply.body["divide"]:
                counts[reply.normalised("divide", _move, move)] += count
            return counts
        case "best":
            return reply.normalised("turn", _turn, reply.value("best"))
        case _:
            return reply.value(kind.op)


def _with_turns_listed(reply: Reply) -> Reply:
    """The reply, with a prefix tree of turns replaced by their list."""
    if not isinstance(tree := reply.body.get("turns"), dict):
        return reply
    try:
        return replace(reply, body=reply.body | {"turns": list(turns_of_tree(tree))})
    except DiceChessError as error:
        raise reply.error(f'bad entry in the reply\'s "turns": {error}') from None


def _parse_results(reply: Reply, variant: str) -> ReachedPositions:
    if reply.value("results") == "king-capture":
        return ReachedPositions(frozenset(), says_king_capture=True)
    entries = [{"dfen": e} if isinstance(e, str) else e for e in reply.value("results")]
    normalise = cache(normalise_dfen)  # many turns lead to one position
    dfens = [normalise(entry["dfen"], variant) for entry in entries]
    if not (entries and all(entry.get("turn") for entry in entries)):
        return ReachedPositions(frozenset(dfens))
    turns = reply.listed("results", lambda entry: _turn(entry["turn"]))
    return ReachedPositions(frozenset(dfens), dict(zip(turns, dfens, strict=True)))


_move = lru_cache(maxsize=8192)(normalize_move)  # turns repeat a few moves many times


def _turn(moves: list[str]) -> str:
    if len(moves) > limits.MAX_TURN_LENGTH:
        raise DiceChessError(f"{excerpt(moves)} is not a turn", 'write one as ["e2e4", "g1f3"]')
    return " ".join(map(_move, moves))


def normalise_dfen(dfen: str, variant: str = DEFAULT_VARIANT) -> str:
    """An engine's DFEN in our spelling. Mistakes that the parser would fix are left in."""
    try:
        fields = dfen_fields(dfen_with_dropped_rights(VARIANTS[variant].position(dfen), dfen))
    except DiceChessError:
        return excerpt(" ".join(dfen.split()))
    written = written_fields(dfen) or fields
    clock = written.clock and fields.clock
    number = written.number and (fields.number if written.number.strip("0") else "0")
    return " ".join(filter(None, fields._replace(clock=clock, number=number)))
