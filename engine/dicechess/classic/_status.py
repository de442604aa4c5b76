"""What is wrong with a position that was set up by hand."""

from __future__ import annotations

from enum import IntFlag
from typing import TYPE_CHECKING

from dicechess._core.geometry import BIT
from dicechess.classic._bitboards import BB_BACKRANKS, BB_DARK_SQUARES, ray
from dicechess.classic._piece import BISHOP, COLORS, KING, KNIGHT, PAWN, QUEEN, ROOK, Color

if TYPE_CHECKING:
    from dicechess.classic._board import Board

# fmt: off
__all__ = [  # noqa: RUF022
    "Status", "STATUS_VALID", "STATUS_EMPTY_BOARD", "STATUS_MISSING_KING", "STATUS_TOO_MANY_KINGS",
    "STATUS_PAWNS_ON_BACKRANK", "STATUS_INVALID_CASTLING_RIGHTS", "STATUS_INVALID_EP_SQUARE",
    "STATUS_OPPOSITE_CHECK", "STATUS_IMPOSSIBLE_CHECK", "STATUS_TOO_MUCH_MATERIAL",
    "STATUS_VARIANT", "STATUS_EMPTY", "STATUS_NO_WHITE_KING", "STATUS_NO_BLACK_KING",
    "STATUS_BAD_CASTLING_RIGHTS", "STATUS_TOO_MANY_CHECKERS", "STATUS_TOO_MANY_WHITE_PAWNS",
    "STATUS_TOO_MANY_BLACK_PAWNS", "STATUS_TOO_MANY_WHITE_PIECES", "STATUS_TOO_MANY_BLACK_PIECES",
]
# fmt: on


class Status(IntFlag):
    """The faults of a position, with python-chess 2's names and values."""

    VALID = 0
    EMPTY_BOARD = 1
    MISSING_KING = 2
    TOO_MANY_KINGS = 4
    PAWNS_ON_BACKRANK = 8
    INVALID_CASTLING_RIGHTS = 16
    INVALID_EP_SQUARE = 32
    OPPOSITE_CHECK = 64
    IMPOSSIBLE_CHECK = 128
    TOO_MUCH_MATERIAL = 256
    VARIANT = 512

    # The names of python-chess 1 and anima-chess, each an alias of the flag that covers it.
    EMPTY = EMPTY_BOARD
    NO_WHITE_KING = NO_BLACK_KING = MISSING_KING
    BAD_CASTLING_RIGHTS = INVALID_CASTLING_RIGHTS
    TOO_MANY_CHECKERS = IMPOSSIBLE_CHECK
    TOO_MANY_WHITE_PAWNS = TOO_MANY_BLACK_PAWNS = TOO_MUCH_MATERIAL
    TOO_MANY_WHITE_PIECES = TOO_MANY_BLACK_PIECES = TOO_MUCH_MATERIAL

    @staticmethod
    def describe(value: int) -> str:
        """``MISSING_KING|PAWNS_ON_BACKRANK``, or ``VALID``."""
        return "|".join(str(flag.name) for flag in Status if flag & value) or "VALID"


STATUS_VALID = Status.VALID
STATUS_EMPTY_BOARD = Status.EMPTY_BOARD
STATUS_MISSING_KING = Status.MISSING_KING
STATUS_TOO_MANY_KINGS = Status.TOO_MANY_KINGS
STATUS_PAWNS_ON_BACKRANK = Status.PAWNS_ON_BACKRANK
STATUS_INVALID_CASTLING_RIGHTS = Status.INVALID_CASTLING_RIGHTS
STATUS_INVALID_EP_SQUARE = Status.INVALID_EP_SQUARE
STATUS_OPPOSITE_CHECK = Status.OPPOSITE_CHECK
STATUS_IMPOSSIBLE_CHECK = Status.IMPOSSIBLE_CHECK
STATUS_TOO_MUCH_MATERIAL = Status.TOO_MUCH_MATERIAL
STATUS_VARIANT = Status.VARIANT
STATUS_EMPTY = Status.EMPTY
STATUS_NO_WHITE_KING = Status.NO_WHITE_KING
STATUS_NO_BLACK_KING = Status.NO_BLACK_KING
STATUS_BAD_CASTLING_RIGHTS = Status.BAD_CASTLING_RIGHTS
STATUS_TOO_MANY_CHECKERS = Status.TOO_MANY_CHECKERS
STATUS_TOO_MANY_WHITE_PAWNS = Status.TOO_MANY_WHITE_PAWNS
STATUS_TOO_MANY_BLACK_PAWNS = Status.TOO_MANY_BLACK_PAWNS
STATUS_TOO_MANY_WHITE_PIECES = Status.TOO_MANY_WHITE_PIECES
STATUS_TOO_MANY_BLACK_PIECES = Status.TOO_MANY_BLACK_PIECES


def status_of(board: Board) -> Status:
    kings = [board.pieces_mask(KING, color).bit_count() for color in COLORS]
    faults = {
        Status.EMPTY_BOARD: not board.occupied,
        Status.MISSING_KING: min(kings) == 0,
        Status.TOO_MANY_KINGS: max(kings) > 1,
        Status.PAWNS_ON_BACKRANK: board.pawns & BB_BACKRANKS,
        Status.INVALID_CASTLING_RIGHTS: board.castling_rights != board.clean_castling_rights(),
        Status.INVALID_EP_SQUARE: board.ep_square is not None and not _follows_double_step(board),
        Status.OPPOSITE_CHECK: board.was_into_check(),
        Status.IMPOSSIBLE_CHECK: _no_move_gives_this_check(board),
        Status.TOO_MUCH_MATERIAL: any(_pawns_needed(board, color) > 8 for color in COLORS),
    }
    return Status(sum(flag for flag, found in faults.items() if found))


def _pawns_needed(board: Board, color: Color) -> int:
    """A side's pawns, and one more for each piece that only a promotion can have brought."""
    bishops = board.pieces_mask(BISHOP, color)
    allowances = (
        (board.pieces_mask(PAWN, color), 0),
        (board.pieces_mask(KNIGHT, color), 2),
        (bishops & BB_DARK_SQUARES, 1),
        (bishops & ~BB_DARK_SQUARES, 1),
        (board.pieces_mask(ROOK, color), 2),
        (board.pieces_mask(QUEEN, color), 1),
        (board.pieces_mask(KING, color), 1),
    )
    return sum(max(pieces.bit_count() - original, 0) for pieces, original in allowances)


def _follows_double_step(board: Board) -> bool:
    target = board.ep_square
    if target is None or target >> 3 != (5 if board.turn else 2):
        return False
    pawn, start = BIT[target ^ 8], BIT[target ^ 24]
    vacated = not board.occupied & (BIT[target] | start)
    return vacated and bool(board.pieces_mask(PAWN, not board.turn) & pawn)


def _no_move_gives_this_check(board: Board) -> bool:
    checkers, king = list(board.checkers()), board.king(board.turn)
    if not checkers or king is None:
        return False
    if board.ep_square is not None and _follows_double_step(board):
        # The double step gave check itself, or uncovered one that was not there before it.
        pawn, start = board.ep_square ^ 8, board.ep_square ^ 24
        before = board.occupied & ~BIT[pawn] | BIT[start]
        already = board.is_attacked_by(not board.turn, king, before)
        return checkers != [pawn] and (len(checkers) > 1 or already)
    if len(checkers) != 2:
        return len(checkers) > 2
    # One of a double check's pieces is uncovered, so it slides, and on another line.
    sliders = board.bishops | board.rooks | board.queens
    return not board.checkers_mask() & sliders or bool(ray(*checkers) & BIT[king])
