"""When a side may castle, what it costs, and where king and rook end."""

from collections.abc import Iterator
from functools import cache

from . import chess960
from .board import EMPTY, Square, file_of, is_attacked, put
from .rights import CLASSICAL, may_hold
from .state import Move, Right, State
from .switches import Switches


def castling_moves(state: State, fault: Switches) -> Iterator[Move]:
    if "K" not in state.dice and "R" not in state.dice:
        return
    if not state.rights and state.board[state.side.corner + 4] != state.side.king:
        return
    for right in _usable_rights(state, fault):
        if (
            _is_clear(state, right, fault)
            and (dice := _cost(state.dice, fault))
            and not _is_refused(state, right, fault)
        ):
            to = chess960.written_destination(right, fault) if state.chess960 else None
            yield Move("K", right.king, right.king_to, dice, EMPTY, "", "castling", right, to)


def _usable_rights(state: State, fault: Switches) -> list[Right]:
    side = state.side
    if state.chess960:
        return [r for r in state.rights if r.side is side and may_hold(state.board, r, fault)]
    return [CLASSICAL[side.letter(wing)] for wing in "KQ" if _has_right(state, wing, fault)]


def _has_right(state: State, wing: str, fault: Switches) -> bool:
    board, side = state.board, state.side
    right = CLASSICAL[side.letter(wing)]
    if board[right.king] != side.king or board[right.rook] != side.letter("R"):
        return right in state.rights and may_hold(board, right, fault)
    if not side.is_white and fault("black-uses-white-rights"):
        return CLASSICAL[wing] in state.rights
    if fault("castling-rights-swapped"):
        return CLASSICAL[side.letter("Q" if wing == "K" else "K")] in state.rights
    return right in state.rights or fault("castling-without-right")


def _is_clear(state: State, right: Right, fault: Switches) -> bool:
    """Every square that king or rook crosses or ends on is empty, but for those two."""
    return all(
        state.board[square] == EMPTY or _is_overlooked(state, right, square, fault)
        for square in _needed(right)
    )


@cache
def _needed(right: Right) -> list[Square]:
    crossed = {*right.king_path, *right.rook_path}
    return sorted(crossed - {right.king, right.rook})


def _is_overlooked(state: State, right: Right, square: Square, fault: Switches) -> bool:
    piece = state.board[square]
    return (
        (file_of(square) == 1 and fault("long-castling-ignores-b-file"))
        or (abs(square - right.king) == 1 and fault("castling-jumps-a-piece"))
        or (piece not in state.side.pieces and fault("castling-ignores-enemy-pieces"))
        or (state.chess960 and chess960.is_overlooked(state, right, square, fault))
    )


def _cost(dice: str, fault: Switches) -> str:
    """The dice that castling would spend, or none if the roll does not allow it."""
    if fault("castling-on-either-die"):
        return "K" if "K" in dice else "R"
    if "R" not in dice:
        return "K" if fault("castling-without-rook-die") else ""
    if "K" not in dice:
        return "R" if fault("castling-without-king-die") else ""
    return "K" if fault("castling-keeps-rook-die") else "KR"


def _is_refused(state: State, right: Right, fault: Switches) -> bool:
    """The true rules have no further condition."""

    def attacked(*squares: Square) -> bool:
        return any(is_attacked(state.board, square, state.side.enemy) for square in squares)

    out_of, into = attacked(right.king), attacked(right.king_to)
    through = attacked(*right.king_path[:-1])
    return (
        fault("no-castling")
        or (not right.is_short and fault("no-long-castling"))
        or (not state.side.is_white and fault("black-cannot-castle"))
        or (bool(state.moves) and fault("castling-first-move-only"))
        or (out_of and fault("no-castling-out-of-check"))
        or (through and fault("no-castling-through-check"))
        or (into and fault("no-castling-into-check"))
        or ((out_of or through or into) and fault("classical-castling"))
        or (state.chess960 and chess960.is_refused(state, right, fault))
    )


def right_used(state: State, move: Move, fault: Switches) -> Right | None:
    """The right by which the move castles, or is taken for castling."""
    side = state.side
    if move.right:
        return move.right
    if state.chess960:
        for right in state.rights:
            alike = (move.kind, move.origin, move.destination) == ("K", right.king, right.king_to)
            if alike and _is_clear(state, right, fault) and fault("king-step-castles"):
                return right
        return None
    if move.origin != side.corner + 4:
        return None
    right = CLASSICAL[side.letter("K" if move.destination > move.origin else "Q")]
    alike = move.destination == right.king_to and state.board[right.rook] == side.letter("R")
    return right if alike and fault("any-move-e1g1-castles") else None


def castled(board: str, right: Right, piece: str, fault: Switches) -> str:
    """Both pieces are lifted before either is put down, since each may land where the other was."""
    board = put(board, right.king, EMPTY)
    if not fault("castling-leaves-rook"):
        astray = not right.is_short and fault("long-castling-rook-on-b-file")
        rook_to = right.side.corner + 1 if astray else right.rook_to
        board = put(put(board, right.rook, EMPTY), rook_to, right.side.letter("R"))
    return chess960.with_pieces_lost(put(board, right.king_to, piece), right, fault)


def is_castled_rook(state: State, square: Square) -> bool:
    """Whether castling put a rook on this square, earlier in the turn."""
    for move in state.moves:
        if move.right:
            return square == move.right.rook_to
    return False
