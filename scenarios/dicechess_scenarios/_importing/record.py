"""What every shape of file is read into. It holds only the play, never players' names."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from dicechess import Position

# Finding a value's line can mean parsing its file again, so it is done only for a report.
FindLine = Callable[[], int | None]


class RecordedPosition(NamedTuple):
    position: Position
    has_clocks: bool


@dataclass(slots=True)
class RecordedTurn:
    """A turn as the file has it. What it does not say is None.

    Attributes:
        follows_gap: Turns are missing just before this one, so it starts from ``before``.
        may_lag: ``after`` was taken with the last move, perhaps before the turn was handed over.
    """

    number: int
    line: FindLine
    dice: tuple[int, ...]
    moves: str
    side: bool | None = None
    before: RecordedPosition | None = None
    after: RecordedPosition | None = None
    follows_gap: bool = False
    may_lag: bool = False


@dataclass(slots=True)
class Record:
    """A game, a single turn, or with ``turns`` of None a position on its own.

    Attributes:
        number: Its place among the file's games, or among its positions.
        may_end_mid_turn: Whether the last turn may be unfinished, as when a player resigns.
        start_may_be_end: The file gave the game one position, and did not say which.
        perft: The counts that the file gives for a position, by depth.
    """

    number: int
    start: Position
    turns: list[RecordedTurn] | None = None
    winner: bool | None = None
    may_end_mid_turn: bool = True
    start_may_be_end: bool = False
    perft: Mapping[int, int] = field(default_factory=dict)
