"""A castling right, a micro-move, and a turn in progress."""

from __future__ import annotations

from typing import Literal, NamedTuple

from .board import EMPTY, NAMES, Side, Square


class Right(NamedTuple):
    """Where a king and a rook stand that may castle together."""

    side: Side
    king: Square
    rook: Square

    @property
    def is_short(self) -> bool:
        return self.rook > self.king

    @property
    def king_to(self) -> Square:
        return self.side.corner + (6 if self.is_short else 2)

    @property
    def rook_to(self) -> Square:
        return self.side.corner + (5 if self.is_short else 3)

    @property
    def king_path(self) -> range:
        return _path(self.king, self.king_to)

    @property
    def rook_path(self) -> range:
        return _path(self.rook, self.rook_to)


def _path(origin: Square, destination: Square) -> range:
    """The squares that a piece crosses or ends on."""
    step = 1 if destination > origin else -1
    return range(origin + step, destination + step, step)


class Move(NamedTuple):
    kind: str  # of the piece that moves; kinds and dice are upper-case letters for both sides
    origin: Square
    destination: Square
    dice: str  # those that it spends
    captured: str = EMPTY
    promotion: str = ""
    special: Literal["", "double step", "en passant", "castling"] = ""
    right: Right | None = None  # by which it castles
    written_to: Square | None = None  # Chess960 writes castling as the king taking its rook

    @property
    def uci(self) -> str:
        to = self.destination if self.written_to is None else self.written_to
        return f"{NAMES[self.origin]}{NAMES[to]}{self.promotion.lower()}"


class State(NamedTuple):
    board: str
    side: Side
    rights: tuple[Right, ...]
    targets: tuple[Square, ...]  # left by the opponent, and still standing
    dice: str  # unspent
    clock: int  # as the turn began, like the number
    number: int
    chess960: bool
    new_targets: tuple[Square, ...] = ()  # left by this turn's double steps
    moves: tuple[Move, ...] = ()
    took_king: bool = False
    previous: State | None = None

    @property
    def start(self) -> State:
        return self if self.previous is None else self.previous.start

    @property
    def uci(self) -> str:
        return " ".join([move.uci for move in self.moves])

    def arrival(self, square: Square) -> Move | None:
        """The move of this turn that brought the piece on this square there, if one did."""
        for move in reversed(self.moves):
            if move.destination == square:
                return move
        return None
