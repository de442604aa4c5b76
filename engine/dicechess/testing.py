"""Boards and squares for tests that read like a chess book.

>>> position = board('''
...     . . . . k . . .
...     . . . . . . . .
...     . . . . . . . .
...     . . . . . . . .
...     . . . . . . . .
...     . . . . . . . .
...     . . . . . . . .
...     N . . . K . . .
... ''', dice="N")
>>> destinations(position.legal_moves()) == squares("b3", "c2")
True
"""

import re
from collections.abc import Iterable

from dicechess._core.geometry import ALL, BIT, SQUARE_NAMES, Square, squares_of
from dicechess._errors import DfenError
from dicechess._move import Move
from dicechess._notation import WHITE, Color, DiceLike, draw, parse_square
from dicechess._position import Position

__all__ = [
    "Bitboard",
    "bb",
    "bitboard",
    "board",
    "destinations",
    "explain_bitboards",
    "sq",
    "squares",
]


class Bitboard(int):
    """An integer that prints as its squares, and that pytest draws when a comparison fails."""

    def __repr__(self) -> str:
        return f"squares({', '.join(repr(name) for name in _names(self))})"

    def __or__(self, other: int) -> "Bitboard":
        return Bitboard(int(self) | int(other))

    def __and__(self, other: int) -> "Bitboard":
        return Bitboard(int(self) & int(other))

    def __xor__(self, other: int) -> "Bitboard":
        return Bitboard(int(self) ^ int(other))

    def __invert__(self) -> "Bitboard":
        return self ^ ALL

    __ror__, __rand__, __rxor__ = __or__, __and__, __xor__


def sq(name: str) -> Square:
    """A square's number: ``sq("e4")`` is 28."""
    return parse_square(name)


def bb(name: str) -> Bitboard:
    """The bitboard of one square."""
    return squares(name)


def squares(*names: str) -> Bitboard:
    """The bitboard of the named squares."""
    return Bitboard(sum({BIT[sq(name)] for name in names}))


def destinations(moves: Iterable[Move]) -> Bitboard:
    """The bitboard of the squares that moves go to."""
    return Bitboard(sum({BIT[move.destination] for move in moves}))


def bitboard(diagram: str) -> Bitboard:
    """The squares of a drawn board that hold anything but ``.`` or ``-``."""
    cells = _cells(diagram)
    return Bitboard(sum(BIT[index ^ 56] for index, cell in enumerate(cells) if cell != "."))


def board(
    diagram: str,
    *,
    dice: DiceLike | None = None,
    side_to_move: Color = WHITE,
    castling: str = "-",
    en_passant: str = "-",
    clock: int = 0,
    number: int = 1,
    chess960: bool = False,
) -> Position:
    """A position drawn with FEN letters, rank 8 first.

    ``.`` and ``-`` are empty squares, and white space is ignored.
    """
    cells = _cells(diagram)
    rows = "/".join(cells[start : start + 8] for start in range(0, 64, 8))
    placement = re.sub(r"\.+", lambda gap: str(len(gap[0])), rows)
    side = "w" if side_to_move else "b"
    fen = f"{placement} {side} {castling or '-'} {en_passant or '-'} {clock} {number}"
    position = Position.from_dfen(fen, chess960)
    return position if dice is None else position.with_dice(dice)


def _cells(diagram: str) -> str:
    cells = "".join(diagram.split()).replace("-", ".")
    if len(cells) != 64 or any(cell.isdigit() for cell in cells):
        hint = "draw 8 ranks of 8, with . or - for each empty square and no coordinates"
        raise DfenError(f"the {len(cells)} marks are not a board's 64 squares", hint, "diagram")
    return cells


def explain_bitboards(left: object, right: object) -> list[str] | None:
    """Two bitboards side by side with their difference, for ``pytest_assertrepr_compare``.

    None unless one of them came from this module and the other is a bitboard too.
    """
    if not (isinstance(left, int) and isinstance(right, int)):
        return None
    if Bitboard not in (type(left), type(right)) or not (0 <= left <= ALL and 0 <= right <= ALL):
        return None
    boards = zip(
        draw(lambda square: ".x"[left >> square & 1]),
        draw(lambda square: ".x"[right >> square & 1]),
        draw(lambda square: ".LR."[(left >> square & 1) + 2 * (right >> square & 1)]),
        strict=True,
    )
    return [
        "the bitboards differ",
        f"   {'left':<22}{'right':<22}difference",
        *("    ".join(row) for row in boards),
        f"L, only on the left: {' '.join(_names(left & ~right)) or 'none'}",
        f"R, only on the right: {' '.join(_names(right & ~left)) or 'none'}",
    ]


def _names(bits: int) -> list[str]:
    return sorted(SQUARE_NAMES[square] for square in squares_of(bits & ALL))
