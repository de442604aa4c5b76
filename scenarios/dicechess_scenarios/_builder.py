"""A fluent API for writing scenarios in Python."""

import os
from collections.abc import Sequence
from typing import Any, Self

from dicechess import BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK, Position

from ._checking import check_scenario
from ._model import EXPECTATIONS, Result, Scenario
from ._reports import failure_text
from ._suites import SuiteFile, scenario_from_dict

__all__ = ["BISHOP", "KING", "KNIGHT", "PAWN", "QUEEN", "ROOK", "ScenarioBuilder", "scenario"]


class ScenarioBuilder:
    """A scenario under construction. Begin one with ``scenario``.

    Each step returns a new builder, so a shared beginning can be reused. Steps that take a list
    add to what earlier ones gave. Bad input raises SuiteError from ``build``, ``check`` or
    ``save``, with the messages that it would get in a file.
    """

    def __init__(self, fields: dict[str, Any]) -> None:
        self._fields = fields

    def with_dice(self, *dice: int | str | Sequence[int | str]) -> Self:
        """``with_dice(PAWN, ROOK)``, ``with_dice("PR")`` or ``with_dice([1, 4])``."""
        return self._with(dice=dice[0] if len(dice) == 1 else dice)

    def in_classical_chess(self) -> Self:
        """Check the position under the classical rules, without dice."""
        return self._with(variant="classic")

    def in_chess960(self) -> Self:
        """Dice Chess with the castling of Chess960."""
        return self._with(variant="dice960")

    def with_id(self, scenario_id: str) -> Self:
        return self._with(id=scenario_id)

    def titled(self, title: str) -> Self:
        return self._with(title=title)

    def described_as(self, description: str) -> Self:
        return self._with(description=description)

    def tagged(self, *tags: str) -> Self:
        return self._adding("tags", tags)

    def answered_by(self, source: str) -> Self:
        """Who worked the answer out: "person", "model" or "engine"."""
        return self._with(answerSource=source)

    def should_yield(self, *moves: str) -> Self:
        """All of the legal first moves. With none, the side must pass."""
        return self._adding("expectedMoves", moves)

    def should_pass(self) -> Self:
        return self._with(expectedMoves=[])

    def should_yield_turns(self, *turns: str) -> Self:
        """All of the legal turns, each like "e2e4 g1f3"."""
        return self._adding("expectedTurns", turns)

    def should_count_turns(self, count: int) -> Self:
        return self._with(expectedTurnCount=count)

    def should_allow(self, *turns: str) -> Self:
        """Some whole turns that are legal."""
        return self._adding("legalTurns", turns)

    def should_forbid(self, *turns: str) -> Self:
        """Some whole turns that are illegal."""
        return self._adding("illegalTurns", turns)

    def should_reach(self, position: str | Position, *, after: str) -> Self:
        """The position to which a turn leads."""
        results = self._fields.get("expectedResults", {})
        return self._with(expectedResults=results | {after: _dfen(position)})

    def should_count_perft(self, count: int, *, depth: int) -> Self:
        """The number of sequences of ``depth`` whole turns, or in classical chess moves."""
        return self._with(expectedPerft=self._fields.get("expectedPerft", {}) | {depth: count})

    def should_capture_with(self, rolls: int) -> Self:
        """With how many of the 216 throws the side to move can take the king."""
        return self._with(expectedCaptureRolls=rolls)

    def should_end_in(self, outcome: str) -> Self:
        """In classical chess, how the game has ended, such as "checkmate"; "none" if it has not."""
        return self._with(expectedOutcome=outcome)

    def build(self) -> Scenario:
        return scenario_from_dict(self._fields)

    def check(self) -> Result:
        """Ask the engine. A disagreement raises AssertionError with the board and the reasons."""
        __tracebackhide__ = True  # pytest then shows the caller's line
        result = check_scenario(self.build())
        if result.status == "failed":
            raise AssertionError(failure_text(result))
        return result

    def save(self, path: str | os.PathLike[str]) -> Scenario:
        """Add the scenario to a suite, which is created if needed. The engine is not asked.

        A scenario there with the same id takes this position and these expectations, so running
        a script twice adds nothing twice and loses no reviews.
        """
        name = self.build().id
        with SuiteFile.editing(path) as file:
            if all(scenario.id != name for scenario in file.suite.scenarios):
                return file.append(self._fields)
            stale = ("variant", "fen", "dice", *EXPECTATIONS)
            kept = {field: value for field, value in file.data(name).items() if field not in stale}
            return file.replace(name, kept | self._fields)

    def _with(self, **fields: Any) -> Self:
        return type(self)(self._fields | fields)

    def _adding(self, field: str, items: Sequence[str]) -> Self:
        return self._with(**{field: [*self._fields.get(field, ()), *items]})


def scenario(fen: str | Position) -> ScenarioBuilder:
    """Begin a scenario from a FEN, a DFEN or a position.

    >>> from dicechess import KNIGHT, PAWN
    >>> promotion = scenario("7k/1P6/8/8/8/8/8/K7 w - - 0 1").with_dice(PAWN, KNIGHT)
    >>> promotion.titled("The dice choose the piece").should_yield("b7b8n").check().status
    'passed'
    """
    return ScenarioBuilder({"fen": _dfen(fen)})


def _dfen(position: str | Position) -> str:
    return position.dfen() if isinstance(position, Position) else position
