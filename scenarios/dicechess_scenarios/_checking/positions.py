"""Checks an engine that gives only the positions after its turns (the ``results`` op)."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Protocol, runtime_checkable

from .._model import Answers, Difference, UnsupportedError
from .._variants import variant_of
from .bookkeeping import ignore_bookkeeping, without_bookkeeping
from .differences import legality_difference, result_difference

if TYPE_CHECKING:
    from dicechess import Position

    from .._model import Scenario

MAX_DIFFERING_POSITIONS = 100  # of each kind, for one scenario


@dataclass(frozen=True)
class ReachedPositions:
    """The positions after the legal turns, and which turn leads to each if the engine says."""

    positions: frozenset[str]
    by_turn: Mapping[str, str] | None = None
    says_king_capture: bool = False  # in place of any position


class OnlyKingCaptureError(UnsupportedError):
    def __init__(self) -> None:
        super().__init__("the engine says only that the king can be taken")


def takes_king(before: Position, results: Iterable[str]) -> bool:
    """Whether any of these positions after a turn has lost the other side's king."""
    king = "k" if before.side_to_move else "K"
    return king in before.placement() and any(king not in _placement(dfen) for dfen in results)


def false_king_capture() -> Difference:
    message = "the engine says that the king can be taken, and no legal turn takes it"
    word = "king-capture"
    return Difference("expectedResults", "unexpected", word, "illegal", word, message, op="results")


@runtime_checkable
class GivesResults(Protocol):
    def reached(self) -> ReachedPositions | None:
        """None if the engine does not say. May raise `UnsupportedError` or `EngineError`."""


@runtime_checkable
class ListsResults(Protocol):
    def results(self) -> dict[str, str]:
        """Each legal turn, or the pass, with the DFEN after it."""


class KnownTurns:
    """`Answers` worked out from a mapping of every legal turn to its result."""

    def __init__(self, results: Mapping[str, str]) -> None:
        self._results = results

    def moves(self) -> Iterable[str]:
        return {turn.partition(" ")[0] for turn in self._results if turn}

    def turns(self) -> list[str]:
        return [] if self._results.keys() == {""} else list(self._results)

    def count_turns(self) -> int:
        return len(self.turns())

    def allows(self, turn: str) -> bool:
        return turn in self._results

    def apply(self, turn: str) -> str | None:
        return self._results.get(turn)


class PositionSet:
    """Compares an engine's positions, given without their turns, with the expected ones."""

    def __init__(self, scenario: Scenario, theirs: frozenset[str], ignore: Collection[str]) -> None:
        self._scenario, self._before = scenario, scenario.position
        self._theirs = sorted(theirs)
        self._ignore = ignore

    def against(self, referee: Answers) -> list[Difference]:
        """The boards that only one of the two reaches. The other fields say nothing of moves."""
        assert isinstance(referee, ListsResults)
        results = referee.results()
        if not self._theirs and "" in results:
            return []
        ours = {_placement(dfen): turn for turn, dfen in sorted(results.items(), reverse=True)}
        theirs = {_placement(dfen): dfen for dfen in self._theirs}
        extra = [dfen for board, dfen in theirs.items() if board not in ours]
        lacking = sorted(turn for board, turn in ours.items() if board not in theirs)
        found = [self._difference(t, results[t], ()) for t in lacking[:MAX_DIFFERING_POSITIONS]]
        return found + list(map(_unexpected, extra[:MAX_DIFFERING_POSITIONS]))

    def lacking(self, results: Mapping[str, str]) -> Iterator[Difference]:
        """The expected results that are not among the positions."""
        if not self._theirs and "" in results:
            raise UnsupportedError('the engine\'s "results" has no position after a pass')
        for turn, expected in results.items():
            alike = [dfen for dfen in self._theirs if _placement(dfen) == _placement(expected)]
            if all(self._compared(expected, dfen) != expected for dfen in alike):
                alike.sort(
                    key=lambda dfen: (
                        self._without_bookkeeping(dfen) != self._without_bookkeeping(expected)
                    )
                )
                yield self._difference(turn, expected, alike)

    def _difference(self, turn: str, expected: str, candidates: Iterable[str]) -> Difference:
        """The difference for a result that the engine lacks, or has with a wrong field."""
        game = variant_of(self._scenario)
        for dfen in candidates:
            if _placement(dfen) == _placement(expected):
                given = self._compared(expected, dfen)
                return replace(
                    result_difference(turn, expected, given, game, self._before), op="results"
                )
        why = game.explain_turn(self._before, turn)
        missing = legality_difference("expectedResults", "missing", turn, why, game, self._before)
        message = f"{turn or 'the pass'} leads to {expected}"
        return replace(missing, expected=expected, message=message, witness=None, op="results")

    def _compared(self, expected: str, dfen: str) -> str:
        return ignore_bookkeeping(self._ignore, self._before, expected, dfen)

    def _without_bookkeeping(self, dfen: str) -> str:
        return without_bookkeeping(self._before, dfen)


def _placement(dfen: str) -> str:
    return dfen.partition(" ")[0]


def _unexpected(dfen: str) -> Difference:
    message = f"{dfen} is the result of no legal turn"
    return Difference("expectedResults", "unexpected", dfen, "illegal", dfen, message, op="results")
