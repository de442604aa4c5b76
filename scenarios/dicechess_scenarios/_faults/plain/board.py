"""Squares, lines and sides. A board is 64 FEN letters from a1 to h8, with dots for gaps."""

import re
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

Square = int
Step = tuple[int, int]  # files to the right, ranks up

EMPTY = "."
FILES = "abcdefgh"
NAMES = [file + rank for rank in "12345678" for file in FILES]

_GAPS = str.maketrans({str(length): EMPTY * length for length in range(1, 9)})
_STRAIGHT = ((0, 1), (1, 0), (0, -1), (-1, 0))
_DIAGONAL = ((1, 1), (1, -1), (-1, -1), (-1, 1))
STEPS: dict[str, tuple[Step, ...]] = {
    "N": ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)),
    "B": _DIAGONAL,
    "R": _STRAIGHT,
    "Q": _STRAIGHT + _DIAGONAL,
    "K": _STRAIGHT + _DIAGONAL,
}
SLIDERS = "BRQ"


@dataclass(frozen=True, eq=False)
class Side:
    """All that differs between White and Black."""

    is_white: bool
    pieces: str
    forward: int  # what one rank ahead adds to a square
    corner: Square  # the a-file square of its first rank

    @cached_property
    def enemy(self) -> "Side":
        return BLACK if self.is_white else WHITE

    @cached_property
    def king(self) -> str:
        return self.letter("K")

    def letter(self, kind: str) -> str:
        return kind if self.is_white else kind.lower()

    def rank(self, square: Square) -> int:
        """From 1 to 8, counted from this side's end of the board."""
        return square // 8 + 1 if self.is_white else 8 - square // 8


WHITE = Side(is_white=True, pieces="PNBRQK", forward=8, corner=0)
BLACK = Side(is_white=False, pieces="pnbrqk", forward=-8, corner=56)


def file_of(square: Square) -> int:
    return square % 8


def squares_of(board: str, letter: str) -> list[Square]:
    squares, square = [], -1
    while (square := board.find(letter, square + 1)) >= 0:
        squares.append(square)
    return squares


def put(board: str, square: Square, letter: str) -> str:
    return f"{board[:square]}{letter}{board[square + 1 :]}"


def board_of(placement: str) -> str:
    return "".join(reversed(placement.split("/"))).translate(_GAPS)


def placement(board: str) -> str:
    ranks = "/".join(board[start : start + 8] for start in range(56, -1, -8))
    return re.sub(r"\.+", lambda gap: str(len(gap[0])), ranks)


@cache
def line(square: Square, step: Step, length: int, wraps: bool = False) -> tuple[Square, ...]:
    """The squares in one direction. Wrapping runs off one side and on at the other."""
    file, square = file_of(square) + step[0], square + step[0] + 8 * step[1]
    if length == 0 or not 0 <= square < 64 or not (wraps or 0 <= file < 8):
        return ()
    return (square, *line(square, step, length - 1, wraps))


def is_attacked(board: str, square: Square, by: Side) -> bool:
    """The true rules never ask this. Only the faults that apply classical check do."""
    for attacker in filter(board.__contains__, by.pieces):
        for origin in squares_of(board, attacker):
            between = _attack_paths(attacker, origin).get(square)
            if between is not None and all(board[s] == EMPTY for s in between):
                return True
    return False


@cache
def _attack_paths(piece: str, origin: Square) -> dict[Square, tuple[Square, ...]]:
    """What the piece attacks on an open board, each square with those on the way to it."""
    kind, ahead = piece.upper(), 1 if piece.isupper() else -1
    steps = ((-1, ahead), (1, ahead)) if kind == "P" else STEPS[kind]
    lines = [line(origin, step, 7 if kind in SLIDERS else 1) for step in steps]
    return {square: squares[:i] for squares in lines for i, square in enumerate(squares)}


@lru_cache(maxsize=2**14)  # many turns, and many faults, pass through the same boards
def in_check(board: str, side: Side) -> bool:
    king = board.find(side.king)
    return king >= 0 and is_attacked(board, king, side.enemy)
