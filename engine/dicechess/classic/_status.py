"""What is wrong with a position that was set up by hand."""

from __future__ import annotations

from enum import IntFlag

from dicechess._core import bits, geometry
from dicechess._core.geometry import Bitboard
from dicechess.classic import _bitboards, _lines
from dicechess.classic._state import State

BIT = geometry.BIT
LINES = _lines.LINES
NO_SQUARE = -1
_BACK_RANKS = _bitboards.BB_BACKRANKS
_DARK_SQUARES = _bitboards.BB_DARK_SQUARES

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


def status_of(state: State) -> Status:
    our_kings = bits.popcount(state.kings & state.ours)
    their_kings = bits.popcount(state.kings & state.theirs)
    status = STATUS_VALID
    if not state.occupied:
        status |= STATUS_EMPTY_BOARD
    if not our_kings or not their_kings:
        status |= STATUS_MISSING_KING
    if our_kings > 1 or their_kings > 1:
        status |= STATUS_TOO_MANY_KINGS
    if state.pawns & _BACK_RANKS:
        status |= STATUS_PAWNS_ON_BACKRANK
    if state.rights != state.castling_rooks():
        status |= STATUS_INVALID_CASTLING_RIGHTS
    if state.target != NO_SQUARE and not _follows_double_step(state):
        status |= STATUS_INVALID_EP_SQUARE
    if can_take_king(state):
        status |= STATUS_OPPOSITE_CHECK
    if _no_move_gives_this_check(state):
        status |= STATUS_IMPOSSIBLE_CHECK
    if _pawns_needed(state, state.ours) > 8 or _pawns_needed(state, state.theirs) > 8:
        status |= STATUS_TOO_MUCH_MATERIAL
    return status


def can_take_king(state: State) -> bool:
    kings = state.kings & state.theirs
    while kings:
        if state.attackers(state.turn, bits.lsb(kings), state.occupied):
            return True
        kings &= kings - 1
    return False


def _pawns_needed(state: State, side: Bitboard) -> int:
    """A side's pawns, and one more for each piece that only a promotion can have brought."""
    return (
        bits.popcount(side & state.pawns)
        + _beyond(side & state.knights, 2)
        + _beyond(side & state.bishops & _DARK_SQUARES, 1)
        + _beyond(side & state.bishops & ~_DARK_SQUARES, 1)
        + _beyond(side & state.rooks, 2)
        + _beyond(side & state.queens, 1)
        + _beyond(side & state.kings, 1)
    )


def _beyond(pieces: Bitboard, original: int) -> int:
    return max(bits.popcount(pieces) - original, 0)


def _follows_double_step(state: State) -> bool:
    target = state.target
    return (
        target >> 3 == (5 if state.turn else 2)
        and state.occupied & (BIT[target] | BIT[target ^ 24]) == 0
        and state.pawns & state.theirs & BIT[target ^ 8] != 0
    )


def _no_move_gives_this_check(state: State) -> bool:
    if not state.in_check() or bits.popcount(state.kings & state.ours) != 1:
        return False
    checkers, count = state.checkers, bits.popcount(state.checkers)
    if _follows_double_step(state):
        # The double step gave check itself, or uncovered one that was not there before it.
        pawn = BIT[state.target ^ 8]
        before = state.occupied & ~pawn | BIT[state.target ^ 24]
        already = state.attackers(not state.turn, state.king, before) != 0
        return checkers != pawn and (count > 1 or already)
    if count != 2:
        return count > 2
    # One of a double check's pieces is uncovered, so it slides, and on another line.
    sliders = state.bishops | state.rooks | state.queens
    line = LINES[64 * bits.lsb(checkers) + bits.msb(checkers)]
    return checkers & sliders == 0 or line & BIT[state.king] != 0
