"""The castling field of a DFEN. A right belongs to one rook, and a letter names that rook."""

from dicechess._core.board import Board
from dicechess._core.codes import KING, ROOK
from dicechess._core.geometry import BIT, RANK_1, RANK_8, Bitboard, Square, squares_of
from dicechess._errors import DfenError, quoted
from dicechess._names import BLACK, WHITE, Color, color_name

_CORNERS = {"K": BIT[7], "Q": BIT[0], "k": BIT[63], "q": BIT[56]}
_FILES = {letter: BIT[file] for file, letter in enumerate("ABCDEFGH")} | {
    letter: BIT[56 + file] for file, letter in enumerate("abcdefgh")
}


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
    if not board.chess960:
        return _CORNERS[letter]
    if letter in _FILES:
        return _FILES[letter]
    rooks = _wing(board, letter.isupper(), letter in "Kk")
    return BIT[rooks[0]] if rooks else 0


def _wing(board: Board, color: Color, kingside: bool) -> list[Square]:
    """The rooks on one side of a king on its first rank, the outermost first."""
    rank = RANK_1 if color else RANK_8
    king, rooks = board.pieces(KING, color) & rank, squares_of(board.pieces(ROOK, color) & rank)
    wing = [rook for rook in rooks if king and (BIT[rook] > king) == kingside]
    return wing[::-1] if kingside else wing


def check_wings(board: Board) -> None:
    """A king castles with one rook on each side, so a second right there is a mistake."""
    for color in WHITE, BLACK:
        for kingside, wing in (True, "h"), (False, "a"):
            if sum(bool(board.rights & BIT[rook]) for rook in _wing(board, color, kingside)) > 1:
                cause = f"{color_name(color)} has more than one right on the king's {wing}-side"
                raise DfenError(cause, "only one rook on each side may castle", "castling")


def rights_letters(board: Board) -> str:
    letters = ""
    for letter in "KQkq":
        rooks = _wing(board, letter.isupper(), letter in "Kk")
        for rook in rooks:
            if board.rights & BIT[rook]:
                letters += letter if rook == rooks[0] else "ABCDEFGHabcdefgh"[rook & 15]
    return letters
