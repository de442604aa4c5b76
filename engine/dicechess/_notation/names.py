"""The names of colours, pieces and squares."""

from dicechess._core.geometry import SQUARE_NAMES, Square
from dicechess._errors import DiceChessError, quoted

Color = bool
WHITE: Color = True
BLACK: Color = False

PIECE_NAMES = ("", "pawn", "knight", "bishop", "rook", "queen", "king")
PIECE_LETTERS = ("", "P", "N", "B", "R", "Q", "K")

SQUARES_BY_NAME = {name: square for square, name in enumerate(SQUARE_NAMES)}


def color_name(color: Color) -> str:
    """``WHITE`` is ``"White"``."""
    return "White" if color else "Black"


def checked_square(square: Square) -> Square:
    """The compiled code indexes arrays by square, so none may reach it unchecked."""
    if not 0 <= square < 64:
        raise DiceChessError(f"{quoted(square)} is not a square", "squares are 0 (a1) to 63 (h8)")
    return square


def square_name(square: Square) -> str:
    """``28`` is ``"e4"``."""
    return SQUARE_NAMES[checked_square(square)]


def parse_square(name: str) -> Square:
    """``"e4"`` is ``28``."""
    try:
        return SQUARES_BY_NAME[name.strip().lower()]
    except KeyError:
        raise DiceChessError(f"{quoted(name)} is not a square", "squares are a1 to h8") from None
