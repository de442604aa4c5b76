"""What a bot is."""

from typing import Protocol, runtime_checkable

from dicechess._position import Position
from dicechess.search._scoring import ScoredSequence


@runtime_checkable
class SearchAlgorithm(Protocol):
    def best_turn(self, position: Position) -> ScoredSequence | None:
        """A legal turn with its score, or None when the side must pass."""
