"""Reading the castling field of a DFEN. A right belongs to one rook, and a letter names it."""

from dicechess._core.board import Board
from dicechess._core.geometry import BIT, Bitboard
from dicechess._errors import DfenError, quoted
from dicechess._notation.names import BLACK, WHITE, color_name


def claimed_rooks(board: Board, text: str) -> dict[str, Bitboard]:
    """The square that each letter names, in the order of writing. Some may have no rook."""
    letters = "KHGFEDCBAQkhgfedcbaq" if board.chess960 else "KQkq"
    if text == "-":
        return {}
    if not set(letters) >= set(text) or len(set(text)) < len(text):
        hint = "write each of K, Q, k and q at most once, or -"
        if board.chess960:
            hint = "write K, Q, k, q or a rook's file, each at most once, or -"
        raise DfenError(f"{quoted(text)} is not a set of castling rights", hint, "castling")
    return {letter: _named_by(board, letter) for letter in letters if letter in text}


def _named_by(board: Board, letter: str) -> Bitboard:
    if letter in "KQkq":
        return board.outer_rook(letter.isupper(), letter in "Kk")
    return BIT["abcdefgh".index(letter.lower()) + (0 if letter.isupper() else 56)]


def check_wings(board: Board) -> None:
    """A king castles with one rook on each side, so a second right there is a mistake."""
    for color in WHITE, BLACK:
        for kingside, wing in (True, "h"), (False, "a"):
            if (board.rights & board.wing(color, kingside)).bit_count() > 1:
                cause = f"{color_name(color)} has more than one right on the king's {wing}-side"
                raise DfenError(cause, "only one rook on each side may castle", "castling")
