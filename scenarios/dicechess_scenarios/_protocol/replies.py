"""From an engine's replies to `Answers`: what to ask, and what a reply must look like."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from dicechess import DiceChessError, Position, dfen_fields, normalize_move

from .._model import EngineError, UnsupportedError
from .._variants import DEFAULT_VARIANT, VARIANTS, with_written_rights
from . import limits
from .schemas import PROTOCOL_SCHEMA, find_misfit

Message = dict[str, Any]


def excerpt(value: object) -> str:
    """The start of an engine's text, or of its data as JSON."""
    try:
        text = value if isinstance(value, str) else json.dumps(value, default=repr)
    except RecursionError:
        return "deeply nested data"
    return text if len(text) <= limits.MAX_QUOTED else f"{text[: limits.MAX_QUOTED]}..."


@dataclass(frozen=True)
class Reply:
    """A reply, with what a report needs if it turns out to be of no use."""

    body: Message
    request: str
    stderr: str = ""

    @property
    def refusal(self) -> str | None:
        """The text of an ``error`` reply."""
        error = self.body.get("error")
        return None if error is None else excerpt(error)

    def fault(self, cause: str) -> EngineError:
        return EngineError(cause, self.request, self.stderr)

    def value(self, op: str, key: str = "") -> Any:
        """The answer, once the reply fits the op's schema. Most are under the op's own name."""
        key = key or op
        if self.refusal is not None:
            raise self.fault(f"the engine replied with an error: {self.refusal}")
        if not (misfit := find_misfit(self.body, PROTOCOL_SCHEMA, f"{op}Reply")):
            return self.body[key]
        wanted = misfit.wanted["title"]
        if misfit.place == key:
            raise self.fault(f'the reply needs "{key}" as {wanted}: {excerpt(self.body)}')
        hint = f"write one as {json.dumps(misfit.wanted['examples'][0])}"
        cause = f"{excerpt(misfit.found)} is not {wanted} ({hint})"
        raise self.fault(f'bad entry in the reply\'s "{key}": {cause}')

    def listed(self, key: str, spell: Callable[[Any], str]) -> dict[str, None]:
        """The entries of a list in normal form, in order. One that comes twice is a fault."""
        entries: dict[str, None] = {}
        for entry in self.value(key):
            try:
                text = spell(entry)
            except DiceChessError as error:
                raise self.fault(f'bad entry in the reply\'s "{key}": {error}') from None
            if text in entries:
                raise self.fault(f'the reply\'s "{key}" has a duplicate: {text or "the pass"}')
            entries[text] = None
        return entries


class RemoteAnswers:
    """What an engine says about one position. Its list of turns is asked for once."""

    def __init__(
        self, ask: Callable[[Message], Reply], dfen: str, variant: str = DEFAULT_VARIANT
    ) -> None:
        self._send = ask
        self._game = VARIANTS[variant]
        self._subject = {"dfen": dfen} | ({} if self._game.is_default else {"variant": variant})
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
        return respelt(reply.value("apply", "dfen"))

    def perft(self, depth: int) -> int:
        return int(self._ask("perft", depth=depth).value("perft"))

    def outcome(self) -> str:
        return excerpt(self._ask("outcome").value("outcome"))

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

    @cached_property
    def _too_many_turns(self) -> bool:
        try:
            turns = Position.from_dfen(self._subject["dfen"]).count_turns()
        except DiceChessError:
            return False
        return turns > limits.MAX_LISTED_TURNS

    def _ask(self, op: str, **more: object) -> Reply:
        reply = self._send({"op": op, **self._subject, **more})
        if reply.body.get("unsupported") is True:
            game = "" if self._game.has_dice else " in classical chess"
            raise UnsupportedError(f'the engine does not answer "{op}"{game}')
        return reply


_move = lru_cache(maxsize=8192)(normalize_move)  # turns repeat a few moves many times


def _turn(moves: list[str]) -> str:
    if len(moves) > limits.MAX_TURN_LENGTH:
        raise DiceChessError(f"{excerpt(moves)} is not a turn", 'write one as ["e2e4", "g1f3"]')
    return " ".join(map(_move, moves))


def respelt(dfen: str) -> str:
    """An engine's DFEN in our spelling, with every mistake that reading would mend left in."""
    try:
        fields = dfen_fields(with_written_rights(Position.from_dfen(dfen), dfen))
    except DiceChessError:
        return excerpt(" ".join(dfen.split()))
    return (fields._replace(number="0") if dfen_fields(dfen).number == "0" else fields).dfen()
