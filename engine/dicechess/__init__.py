"""The rules of Dice Chess. Start from ``Position.from_dfen``."""

from dicechess import _pure  # noqa: F401  (first: it decides how the rest is imported)
from dicechess._core.board import COMPILED
from dicechess._core.codes import BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK
from dicechess._dfen import STARTING_DFEN, DfenFields, dfen_fields, dfen_warnings
from dicechess._dice import ROLLS, parse_dice
from dicechess._errors import (
    DfenError,
    DiceChessError,
    DiceError,
    IllegalMoveError,
    InvalidMoveError,
)
from dicechess._explanation import Explanation
from dicechess._move import Move
from dicechess._names import (
    BLACK,
    PIECE_LETTERS,
    PIECE_NAMES,
    WHITE,
    color_name,
    parse_square,
    square_name,
)
from dicechess._notation import mirror_turn, normalize_move, normalize_turn
from dicechess._perft import MAX_PERFT_DEPTH, perft, perft_divide
from dicechess._position import Position
from dicechess._progress import TurnInProgress, TurnTree
from dicechess._turn import Turn, Turns

__version__ = "0.2.0"

__all__ = [
    "BISHOP",
    "BLACK",
    "COMPILED",
    "KING",
    "KNIGHT",
    "MAX_PERFT_DEPTH",
    "PAWN",
    "PIECE_LETTERS",
    "PIECE_NAMES",
    "QUEEN",
    "ROLLS",
    "ROOK",
    "STARTING_DFEN",
    "WHITE",
    "DfenError",
    "DfenFields",
    "DiceChessError",
    "DiceError",
    "Explanation",
    "IllegalMoveError",
    "InvalidMoveError",
    "Move",
    "Position",
    "Turn",
    "TurnInProgress",
    "TurnTree",
    "Turns",
    "__version__",
    "color_name",
    "dfen_fields",
    "dfen_warnings",
    "mirror_turn",
    "normalize_move",
    "normalize_turn",
    "parse_dice",
    "parse_square",
    "perft",
    "perft_divide",
    "square_name",
]
