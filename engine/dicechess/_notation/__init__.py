"""Reading and writing names, dice, moves, DFENs and diagrams."""

from dicechess._notation.chess960 import start_fen
from dicechess._notation.dfen import (
    STARTING_DFEN,
    DfenFields,
    dfen_fields,
    dfen_warnings,
    is_chess960_link,
    parse_dfen,
    split_words,
)
from dicechess._notation.diagram import draw
from dicechess._notation.dice import ROLLS, Dice, DiceLike, parse_dice
from dicechess._notation.moves import (
    MoveLike,
    TurnLike,
    mirror_turn,
    normalize_move,
    normalize_turn,
    split_turn,
)
from dicechess._notation.names import (
    BLACK,
    PIECE_LETTERS,
    PIECE_NAMES,
    SQUARES_BY_NAME,
    WHITE,
    Color,
    checked_square,
    color_name,
    parse_square,
    square_name,
)
from dicechess._notation.sentence import Moves, Sentence, parts_of

__all__ = [
    "BLACK",
    "PIECE_LETTERS",
    "PIECE_NAMES",
    "ROLLS",
    "SQUARES_BY_NAME",
    "STARTING_DFEN",
    "WHITE",
    "Color",
    "DfenFields",
    "Dice",
    "DiceLike",
    "MoveLike",
    "Moves",
    "Sentence",
    "TurnLike",
    "checked_square",
    "color_name",
    "dfen_fields",
    "dfen_warnings",
    "draw",
    "is_chess960_link",
    "mirror_turn",
    "normalize_move",
    "normalize_turn",
    "parse_dfen",
    "parse_dice",
    "parse_square",
    "parts_of",
    "split_turn",
    "split_words",
    "square_name",
    "start_fen",
]
