"""Faults in castling from Chess960 layouts. None of this is a rule."""

from .board import EMPTY, Square, file_of, put
from .state import Right, State
from .switches import Switches


def is_refused(state: State, right: Right, fault: Switches) -> bool:
    corner = state.side.corner
    usual_gap = {corner + file for file in ((5, 6) if right.is_short else (1, 2, 3))}
    in_gap = any(state.board[square] != EMPTY for square in usual_gap - {right.king, right.rook})
    return (
        (right.king == right.king_to and fault("no-castling-if-king-stays"))
        or (right.rook == right.rook_to and fault("no-castling-if-rook-stays"))
        or (right.rook in right.king_path and fault("castling-blocked-by-own-rook"))
        or (right.king in right.rook_path and fault("castling-blocked-by-own-king"))
        or (file_of(right.king) != 4 and fault("castling-needs-king-on-e-file"))
        or (in_gap and fault("castling-needs-usual-gap"))
    )


def is_overlooked(state: State, right: Right, square: Square, fault: Switches) -> bool:
    """Whether a piece in the way goes unnoticed."""
    is_between = min(right.king, right.rook) < square < max(right.king, right.rook)
    return (
        (not is_between and fault("castling-checks-only-between"))
        or (square not in right.king_path and fault("castling-checks-only-king-path"))
        or (state.board[square] == state.side.letter("R") and fault("castling-passes-other-rook"))
    )


def written_destination(right: Right, fault: Switches) -> Square:
    if len(right.king_path) > 1 and fault("castling-written-as-king-move"):
        return right.king_to
    return right.rook


def with_pieces_lost(board: str, right: Right, fault: Switches) -> str:
    """After castling: an engine may clear a piece's old square when another is already on it."""
    for origin, destination in ((right.king, right.king_to), (right.rook, right.rook_to)):
        if origin == destination and fault("castling-loses-staying-piece"):
            board = put(board, origin, EMPTY)
    if right.king_to == right.rook and fault("castling-loses-king-on-rook-square"):
        board = put(board, right.king_to, EMPTY)
    if right.rook_to == right.king and fault("castling-loses-rook-on-king-square"):
        board = put(board, right.rook_to, EMPTY)
    return board
