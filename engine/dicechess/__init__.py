"""The rules of Dice Chess. Start from ``Position.from_dfen``."""

from dicechess import _pure  # noqa: F401  (first: it decides how the rest is imported)
from dicechess._core.board import COMPILED
from dicechess._core.codes import BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK
from dicechess._errors import (
    DfenError,
    DiceChessError,
    DiceError,
    InvalidMoveError,
)
from dicechess._move import Move
from dicechess._notation import (
    BLACK,
    PIECE_LETTERS,
    PIECE_NAMES,
    ROLLS,
    STARTING_DFEN,
    WHITE,
    DfenFields,
    color_name,
    dfen_fields,
    dfen_warnings,
    is_chess960_link,
    mirror_turn,
    normalize_move,
    normalize_turn,
    parse_dice,
    parse_square,
    split_words,
    square_name,
)
from dicechess._perft import MAX_PERFT_DEPTH, perft, perft_divide
from dicechess._position import (
    Explanation,
    IllegalMoveError,
    Position,
    Turn,
    TurnInProgress,
    Turns,
    TurnTree,
)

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
    "is_chess960_link",
    "mirror_turn",
    "normalize_move",
    "normalize_turn",
    "parse_dice",
    "parse_square",
    "perft",
    "perft_divide",
    "split_words",
    "square_name",
]
