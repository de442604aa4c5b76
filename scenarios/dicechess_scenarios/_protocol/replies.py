"""From an engine's replies to `Answers`: what to ask, and what the replies are taken to mean."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache, cached_property, lru_cache

from dicechess import DiceChessError, dfen_fields, normalize_move

from .._checking import Reached, written_fields
from .._model import UnsupportedError
from .._variants import DEFAULT_VARIANT, VARIANTS, dfen_with_dropped_rights
from . import limits
from .messages import Message, Reply, excerpt, subject, unanswered


class RemoteAnswers:
    """What an engine says about one position. Its list of turns is asked for once."""

    def __init__(
        self, ask: Callable[[Message], Reply], dfen: str, variant: str = DEFAULT_VARIANT
    ) -> None:
        self._send = ask
        self._game = VARIANTS[variant]
        self._subject = subject(dfen, variant)
        self._no_turns: UnsupportedError | None = None
        self.refusals: dict[str, str] = {}

    def moves(self) -> Iterable[str]:
        return list(self._ask("moves").listed("moves", _move))

    def turns(self) -> Iterable[str]:
        return list(self._turns)

    def count_turns(self) -> int:
        if not self._too_many_turns:
            return len(self._turns)
        reply = self._ask("count")
        if reply.refusal is not None:  # the op is an extra, which few engines will know of
            raise UnsupportedError('the engine does not answer "count"')
        return int(reply.value("count"))

    def allows(self, turn: str) -> bool:
        """The list of turns decides if there is one, since ``apply`` may trust its caller."""
        with suppress(UnsupportedError):
            return turn in self._turns if self._turns else not turn
        try:
            return self.apply(turn) is not None
        except UnsupportedError:
            if self._no_turns:
                raise UnsupportedError('the engine answers neither "turns" nor "apply"') from None
            raise

    def apply(self, turn: str) -> str | None:
        reply = self._ask("apply", turn=turn.split())
        if reply.refusal is not None:
            self.refusals[turn] = reply.refusal
            return None
        return respelt(reply.value("apply"), self._game.name)

    def perft(self, depth: int) -> int:
        return int(self._ask("perft", depth=depth).value("perft"))

    def capture_rolls(self) -> int:
        return int(self._ask("captureRolls").value("captureRolls"))

    def outcome(self) -> str:
        return excerpt(self._ask("outcome").value("outcome"))

    def reached(self) -> Reached | None:
        """The reply to ``results``, or None if the engine says that it has none."""
        if self._turn_count > limits.MAX_LISTED_RESULTS:
            return None
        reply = self._send({"op": "results", **self._subject})
        if reply.is_unsupported:
            return None
        entries = [{"dfen": e} if isinstance(e, str) else e for e in reply.value("results")]
        spell = cache(respelt)  # many turns lead to one position
        dfens = [spell(entry["dfen"], self._game.name) for entry in entries]
        if not (entries and all(entry.get("turn") for entry in entries)):
            return Reached(frozenset(dfens))
        turns = reply.listed("results", lambda entry: _turn(entry["turn"]))
        return Reached(frozenset(dfens), dict(zip(turns, dfens, strict=True)))

    def positions(self) -> frozenset[str]:
        """Where the legal turns lead. On a pass that is nowhere, or the one position."""
        if (reached := self.reached()) is None:
            raise UnsupportedError(unanswered({"op": "results", **self._subject}))
        return reached.positions

    def best(self, **budget: float) -> str:
        reply = self._ask("best", **budget)
        return reply.spelt("turn", _turn, reply.value("best"))

    @cached_property
    def _turns(self) -> dict[str, None]:
        if self._too_many_turns:
            raise UnsupportedError(f"over {limits.MAX_LISTED_TURNS:,} turns are too many to list")
        if self._no_turns:
            raise self._no_turns
        try:
            turns = self._ask("turns").listed("turns", _turn)
        except UnsupportedError as refusal:
            self._no_turns = refusal
            raise
        return {} if turns.keys() == {""} else turns  # a pass is [] or [[]]

    @property
    def _too_many_turns(self) -> bool:
        return self._turn_count > limits.MAX_LISTED_TURNS

    @cached_property
    def _turn_count(self) -> int:
        try:
            return self._game.position(self._subject["dfen"]).count_turns()
        except DiceChessError:
            return 0

    def _ask(self, op: str, **more: object) -> Reply:
        question = {"op": op, **self._subject, **more}
        if (reply := self._send(question)).is_unsupported:
            raise UnsupportedError(unanswered(question))
        return reply


_move = lru_cache(maxsize=8192)(normalize_move)  # turns repeat a few moves many times


def _turn(moves: list[str]) -> str:
    if len(moves) > limits.MAX_TURN_LENGTH:
        raise DiceChessError(f"{excerpt(moves)} is not a turn", 'write one as ["e2e4", "g1f3"]')
    return " ".join(map(_move, moves))


def respelt(dfen: str, variant: str = DEFAULT_VARIANT) -> str:
    """An engine's DFEN in our spelling, with every mistake that reading would mend left in."""
    try:
        fields = dfen_fields(dfen_with_dropped_rights(VARIANTS[variant].position(dfen), dfen))
    except DiceChessError:
        return excerpt(" ".join(dfen.split()))
    written = written_fields(dfen) or fields
    clock = written.clock and fields.clock
    number = written.number and (fields.number if written.number.strip("0") else "0")
    return " ".join(filter(None, fields._replace(clock=clock, number=number)))
