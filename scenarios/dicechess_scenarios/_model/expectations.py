"""The table of the kinds of expectation that a scenario can have.

A new kind needs a row here, an attribute of `Scenario`, an entry in schema.json and an answer from
the engine.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

from .answers import Answers, CountsCaptures, CountsPerft, JudgesOutcome, UnsupportedError

if TYPE_CHECKING:
    from .scenario import Scenario

# A set of moves or turns, a count, whether a turn is legal, a DFEN, or None for a refused turn.
Answer = frozenset[str] | int | bool | str | None


@dataclass(frozen=True)
class Expectation:
    """One kind of expectation.

    Attributes:
        name: Its field in a suite.
        attribute: Its attribute of `Scenario`.
        label: What readers call it.
        games: Which games' scenarios may have it.
        reader: The kind of value, which decides the spellings that are accepted.
        op: The op of the engine protocol that answers it.
        comparison: ``all`` lists everything legal, so an empty list says that the side must pass.
            ``legal`` and ``illegal`` list some turns. ``one`` is a single value, and ``each``
            maps subjects to values.
        ask: An engine's answer about a subject, in the terms of `claims`.
        unit: What a count counts, for messages.
        rule: The rule to cite when a single value differs.
        needs_dice: Whether it is about one roll, in a game that has dice.
    """

    name: str
    attribute: str
    label: str
    games: Literal["all", "with dice", "with outcomes"]
    reader: Literal["moves", "all turns", "turns", "count", "results", "depths", "keyword"]
    op: str
    comparison: Literal["all", "legal", "illegal", "one", "each"]
    ask: Callable[[Answers, str], Answer]
    unit: str = ""
    rule: str | None = None
    needs_dice: bool = True

    def value(self, scenario: Scenario) -> Any:
        """What the scenario expects, or None if it does not have this expectation."""
        value = getattr(scenario, self.attribute)
        return value if self.comparison in ("all", "one") else value or None

    def claims(self, scenario: Scenario) -> list[tuple[str, Answer]]:
        """Each subject (a turn, a depth, or empty for the whole position) with its answer."""
        if (value := self.value(scenario)) is None:
            return []
        match self.comparison:
            case "all":
                return [("", frozenset(value))]
            case "one":
                return [("", value)]
            case "each":
                return [(str(subject), answer) for subject, answer in value.items()]
            case _:
                return [(turn, self.comparison == "legal") for turn in value]

    def from_json(self, strict: Any) -> Any:
        """The attribute's value, from the field in strict form."""
        if self.reader == "depths":
            return {int(depth): count for depth, count in strict.items()}
        if isinstance(strict, list):
            return tuple(sorted(strict) if self.comparison == "all" else strict)
        return strict

    def to_json(self, scenario: Scenario) -> Any:
        """The field in strict form. If absent it is None, or an empty list or map of subjects."""
        value = getattr(scenario, self.attribute)
        if self.comparison == "each":
            return dict(self.claims(scenario))
        return list(value) if isinstance(value, tuple) else value


def _perft(engine: Answers, depth: str) -> int:
    if not isinstance(engine, CountsPerft):
        raise UnsupportedError("the engine does not count perft")
    return engine.perft(int(depth))


def _capture_rolls(engine: Answers, _: str) -> int:
    if not isinstance(engine, CountsCaptures):
        raise UnsupportedError("the engine does not count the rolls that take the king")
    return engine.capture_rolls()


def _outcome(engine: Answers, _: str) -> str:
    if not isinstance(engine, JudgesOutcome):
        raise UnsupportedError("the game has no checkmate or stalemate")
    return engine.outcome()


# fmt: off
_ROWS = (  # in the order in which they are written and checked
    Expectation("expectedMoves", "expected_moves", "first moves", "all",
                "moves", "moves", "all", lambda engine, _: frozenset(engine.moves())),
    Expectation("expectedTurns", "expected_turns", "all turns", "with dice",
                "all turns", "turns", "all", lambda engine, _: frozenset(engine.turns())),
    Expectation("expectedTurnCount", "expected_turn_count", "count", "with dice",
                "count", "turns", "one", lambda engine, _: engine.count_turns(), unit="legal turn"),
    Expectation("legalTurns", "legal_turns", "legal turns", "with dice",
                "turns", "turns", "legal", lambda engine, turn: engine.allows(turn)),
    Expectation("illegalTurns", "illegal_turns", "illegal turns", "with dice",
                "turns", "turns", "illegal", lambda engine, turn: engine.allows(turn)),
    Expectation("expectedResults", "expected_results", "results", "all",
                "results", "apply", "each", lambda engine, turn: engine.apply(turn)),
    Expectation("expectedPerft", "expected_perft", "perft", "all",
                "depths", "perft", "each", _perft, rule="perft", needs_dice=False),
    Expectation("expectedCaptureRolls", "expected_capture_rolls", "capture odds", "with dice",
                "count", "captureRolls", "one", _capture_rolls, unit="capturing roll",
                rule="capture-odds", needs_dice=False),
    Expectation("expectedOutcome", "expected_outcome", "outcome", "with outcomes",
                "keyword", "outcome", "one", _outcome, rule="game-end", needs_dice=False),
)
# fmt: on
EXPECTATIONS: Mapping[str, Expectation] = {row.name: row for row in _ROWS}


def expectations_of(scenario: Scenario) -> list[Expectation]:
    """Those that the scenario has, in the order of the table."""
    return [row for row in _ROWS if row.value(scenario) is not None]
