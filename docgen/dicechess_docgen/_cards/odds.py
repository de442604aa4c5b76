"""Which rolls let the side to move take the king, and how."""

from collections import defaultdict
from dataclasses import dataclass

from dicechess import ROLLS, Position

ALL_THROWS = sum(ROLLS.values())


@dataclass(frozen=True)
class Capture:
    """A turn that takes the king, and the rolls for which none is shorter."""

    turn: str
    rolls: list[tuple[int, ...]]
    dfen: str  # with the first of the rolls

    @property
    def throws(self) -> int:
        return sum(ROLLS[roll] for roll in self.rolls)


def king_captures(position: Position) -> list[Capture]:
    """Each roll that takes the king is under one of these. The likeliest come first."""
    by_turn = defaultdict(list)
    for roll, turn in sorted(position.king_captures().items()):
        by_turn[turn.uci()].append(roll)
    captures = [
        Capture(turn, rolls, position.with_dice(rolls[0]).dfen()) for turn, rolls in by_turn.items()
    ]
    return sorted(captures, key=lambda capture: (-capture.throws, capture.turn))


def likeliest_moves(captures: list[Capture]) -> set[str]:
    """The moves to draw: those of one turn, since several would be a tangle."""
    return set(captures[0].turn.split()) if captures else set()
