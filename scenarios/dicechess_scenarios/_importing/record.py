"""What every shape of file is read into. It holds only the play, never players' names."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from dicechess import Position

from .._base import MAX_CHECKED_PERFT_DEPTH, MAX_PERFT_NODES

PERFT_LIMIT = f"depths 1 to {MAX_CHECKED_PERFT_DEPTH}, and counts up to {MAX_PERFT_NODES:,}"

# Finding a value's line can mean parsing its file again, so it is done only for a report.
FindLine = Callable[[], int | None]


class RecordedPosition(NamedTuple):
    position: Position
    has_clocks: bool


class RecordedResult(NamedTuple):
    """A result as written, and what it may mean from White's view: "White", "Black" or "draw"."""

    text: str
    outcomes: tuple[str, ...]
    is_number: bool  # in a row, it may then be from the mover's view


@dataclass(slots=True)
class RecordedTurn:
    """A turn as the file has it. What it does not say is None.

    Attributes:
        moves: Empty for a pass. None if nothing is played, and the record only shows the game.
        follows_gap: Turns are missing just before this one, so it starts from ``before``.
        may_lag: The position was taken with the last move, perhaps before the hand-over.
        midway: The positions recorded within the turn, each with the moves made by then.
        tree: All the legal turns, as the record offers them.
        legal: Some turns that the record calls legal.
        is_pass: Whether the record says that there is no move.
        result: The game's result, as this turn's row has it.
    """

    number: int
    line: FindLine
    dice: tuple[int, ...]
    moves: str | None
    side: bool | None = None
    before: RecordedPosition | None = None
    after: RecordedPosition | None = None
    follows_gap: bool = False
    may_lag: bool = False
    midway: tuple[tuple[str, Position], ...] = ()
    tree: frozenset[str] | None = None
    legal: tuple[str, ...] = ()
    is_pass: bool | None = None
    result: RecordedResult | None = None

    def rolled(self, board: Position) -> Position:
        return board.with_dice(self.dice) if self.dice else board


@dataclass(slots=True)
class Record:
    """A game, a single turn, or a listed position.

    Attributes:
        number: Its place among the file's games, or among its positions.
        has_clocks: Whether the file gave the clocks of ``start``.
        may_end_mid_turn: Whether the last turn may be unfinished, as when a player resigns.
        king_is_taken: Whether the record says that a king capture ended the game.
        perft: The counts that the file gives for a position, by depth.
        successors: Each legal move of a classical position, and the position after it.
    """

    number: int
    start: Position
    turns: list[RecordedTurn] = field(default_factory=list)
    has_clocks: bool = True
    is_listed: bool = False
    may_end_mid_turn: bool = True
    result: RecordedResult | None = None
    king_is_taken: bool | None = None
    title: str | None = None
    perft: Mapping[int, int] = field(default_factory=dict)
    successors: Mapping[str, str] | None = None


def checkable(counts: Mapping[int, int]) -> dict[int, int]:
    """The perft counts that a scenario may expect, in order of depth."""
    return {
        depth: count
        for depth, count in sorted(counts.items())
        if 0 < depth <= MAX_CHECKED_PERFT_DEPTH and count <= MAX_PERFT_NODES
    }
