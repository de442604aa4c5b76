# cython: boundscheck=True, wraparound=True
"""Colours, piece types and pieces."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import product, starmap
from typing import Any, Literal, Self

from dicechess._core import bits
from dicechess._errors import quoted

# fmt: off
__all__ = [  # noqa: RUF022
    "Color", "PieceType", "WHITE", "BLACK", "COLORS", "COLOR_NAMES", "PIECE_TYPES", "PAWN",
    "KNIGHT", "BISHOP", "ROOK", "QUEEN", "KING", "PIECE_SYMBOLS", "PIECE_NAMES",
    "UNICODE_PIECE_SYMBOLS", "piece_symbol", "piece_name", "Piece", "ColorName",
]
# fmt: on

Color = bool
ColorName = Literal["white", "black"]
PieceType = int

WHITE: Color = True
BLACK: Color = False
COLORS = [WHITE, BLACK]
COLOR_NAMES = ["black", "white"]

PIECE_TYPES = list(range(1, 7))
PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING = PIECE_TYPES
PIECE_SYMBOLS = [None, *"pnbrqk"]
PIECE_NAMES = [None, "pawn", "knight", "bishop", "rook", "queen", "king"]
_NAMES = [name or "" for name in PIECE_NAMES]
_WHITE_SYMBOLS, _BLACK_SYMBOLS = ["", *"PNBRQK"], ["", *"pnbrqk"]
UNICODE_PIECE_SYMBOLS = dict(zip("RrNnBbQqKkPp", "♖♜♘♞♗♝♕♛♔♚♙♟", strict=True))


def piece_symbol(piece_type: PieceType) -> str:
    """``KNIGHT`` is ``"n"``."""
    return _BLACK_SYMBOLS[piece_type]


def piece_name(piece_type: PieceType) -> str:
    """``KNIGHT`` is ``"knight"``."""
    return _NAMES[piece_type]


def _letter(piece_type: PieceType, white: bool) -> str:
    return _WHITE_SYMBOLS[piece_type] if white else _BLACK_SYMBOLS[piece_type]


@dataclass(frozen=True, slots=True, init=False)
class Piece:
    """A piece type with a colour."""

    piece_type: PieceType
    color: Color

    def __init__(self, piece_type: PieceType, color: Color) -> None:
        # What the dataclass would write, but this is compiled.
        bits.set_field(self, "piece_type", piece_type)
        bits.set_field(self, "color", color)

    @classmethod
    def from_symbol(cls, symbol: str) -> Self:
        """``"N"`` is a white knight, and ``"n"`` a black one."""
        if cls is Piece and symbol in _PIECES:
            return _PIECES[symbol]  # type: ignore[return-value]
        if symbol not in UNICODE_PIECE_SYMBOLS:
            raise ValueError(f"{quoted(symbol)} is not a piece: the letters are PNBRQK and pnbrqk")
        return cls(PIECE_SYMBOLS.index(symbol.lower()), symbol.isupper())

    def symbol(self) -> str:
        return _letter(self.piece_type, self.color)

    def unicode_symbol(self, *, invert_color: bool = False) -> str:
        white = not self.color if invert_color else self.color
        return UNICODE_PIECE_SYMBOLS[_letter(self.piece_type, white)]

    def __eq__(self, other: Any) -> bool:
        """Another library's piece is equal too, if it has the same two fields."""
        try:
            return bool(self.piece_type == other.piece_type and self.color == other.color)
        except AttributeError:
            return NotImplemented

    def __hash__(self) -> int:
        return self.piece_type - 1 + (0 if self.color else 6)

    def __str__(self) -> str:
        return self.symbol()

    def __repr__(self) -> str:
        return f"Piece.from_symbol({self.symbol()!r})"


# A piece cannot be changed, so twelve serve everyone.
_PIECES = {str(piece): piece for piece in starmap(Piece, product(PIECE_TYPES, COLORS))}
