"""When a side may castle, what it costs, and how the rights are lost."""

from collections.abc import Iterator
from typing import NamedTuple

from .board import BLACK, EMPTY, WHITE, Side, Square, file_of, is_attacked, put
from .state import Move, State
from .switches import Switches


class Wing(NamedTuple):
    """The files that castling on one wing involves."""

    king: int
    king_to: int
    rook: int
    rook_to: int
    between: tuple[int, ...]


SHORT = Wing(king=4, king_to=6, rook=7, rook_to=5, between=(5, 6))
LONG = Wing(king=4, king_to=2, rook=0, rook_to=3, between=(1, 2, 3))
WINGS = {"K": SHORT, "Q": LONG}


def castling_moves(state: State, fault: Switches) -> Iterator[Move]:
    if "K" not in state.dice and "R" not in state.dice:
        return
    corner = state.side.corner
    for right, wing in WINGS.items():
        if (
            _has_right(state, right, fault)
            and _is_clear(state, wing, fault)
            and (dice := _cost(state.dice, fault))
            and not _is_refused(state, wing, fault)
        ):
            yield Move("K", corner + wing.king, corner + wing.king_to, dice, special="castling")


def _has_right(state: State, right: str, fault: Switches) -> bool:
    side = state.side
    if not all(_at_home(state.board, side.letter(right))):
        trusted = side.letter(right) in state.rights
        return trusted and may_hold(state.board, side.letter(right), fault)
    if not side.is_white and fault("black-uses-white-rights"):
        return right in state.rights
    if fault("castling-rights-swapped"):
        return side.letter("Q" if right == "K" else "K") in state.rights
    return side.letter(right) in state.rights or fault("castling-without-right")


def may_hold(board: str, right: str, fault: Switches) -> bool:
    """A right needs its king and its rook at home."""
    king_home, rook_home = _at_home(board, right)
    return (king_home or fault("castling-right-without-king")) and (
        rook_home or fault("castling-right-without-rook")
    )


def _at_home(board: str, right: str) -> tuple[bool, bool]:
    side, wing = WHITE if right.isupper() else BLACK, WINGS[right.upper()]
    king, rook = board[side.corner + wing.king], board[side.corner + wing.rook]
    return king == side.letter("K"), rook == side.letter("R")


def _is_clear(state: State, wing: Wing, fault: Switches) -> bool:
    for file in wing.between:
        piece = state.board[state.side.corner + file]
        overlooked = piece == EMPTY or (
            (file == 1 and fault("long-castling-ignores-b-file"))
            or (file == wing.rook_to and fault("castling-jumps-a-piece"))
            or (piece not in state.side.pieces and fault("castling-ignores-enemy-pieces"))
        )
        if not overlooked:
            return False
    return True


def _cost(dice: str, fault: Switches) -> str:
    """The dice that castling would spend, or none if the roll does not allow it."""
    if "R" not in dice:
        return "K" if fault("castling-without-rook-die") else ""
    if "K" not in dice:
        return "R" if fault("castling-without-king-die") else ""
    return "K" if fault("castling-keeps-rook-die") else "KR"


def _is_refused(state: State, wing: Wing, fault: Switches) -> bool:
    """The true rules have no further condition."""

    def attacked(*files: int) -> bool:
        side = state.side
        return any(is_attacked(state.board, side.corner + file, side.enemy) for file in files)

    return (
        (wing is LONG and fault("no-long-castling"))
        or (not state.side.is_white and fault("black-cannot-castle"))
        or (bool(state.moves) and fault("castling-first-move-only"))
        or (fault("no-castling-out-of-check") and attacked(wing.king))
        or (fault("no-castling-through-check") and attacked(wing.rook_to))
        or (fault("no-castling-into-check") and attacked(wing.king_to))
        or (fault("classical-castling") and attacked(wing.king, wing.rook_to, wing.king_to))
    )


def with_rook_moved(board: str, side: Side, move: Move, fault: Switches) -> str:
    """The board with the rook's half of castling done, if the move is castling."""
    wing = SHORT if move.destination > move.origin else LONG
    if move.special != "castling":
        path = (side.corner + wing.king, side.corner + wing.king_to)
        alike = (move.origin, move.destination) == path
        has_rook = board[side.corner + wing.rook] == side.letter("R")
        if not (alike and has_rook and fault("any-move-e1g1-castles")):
            return board
    if fault("castling-leaves-rook"):
        return board
    rook_to = 1 if wing is LONG and fault("long-castling-rook-on-b-file") else wing.rook_to
    return put(put(board, side.corner + wing.rook, EMPTY), side.corner + rook_to, side.letter("R"))


def is_castled_rook(state: State, square: Square) -> bool:
    """Whether the king crossed this square in castling, earlier in the turn."""
    for move in state.moves:
        if move.special == "castling":
            return square == (move.origin + move.destination) // 2
    return False


def rights_after(state: State, move: Move, fault: Switches) -> str:
    return "".join([right for right in state.rights if not _loses(state, move, right, fault)])


def _loses(state: State, move: Move, right: str, fault: Switches) -> bool:
    owner = WHITE if right.isupper() else BLACK
    rook = owner.corner + WINGS[right.upper()].rook
    if owner is not state.side:
        if move.captured == owner.letter("K"):
            return not fault("captured-king-keeps-rights")
        if move.destination != rook:
            return move.kind == "K" and fault("king-move-clears-all-rights")
        if move.promotion and fault("rook-taken-by-promotion-keeps-right"):
            return False
        return not fault("captured-rook-keeps-right")
    if move.special == "castling":
        same_wing = (rook > move.origin) == (move.destination > move.origin)
        return same_wing or not fault("castling-keeps-other-right")
    if move.kind == "K":
        return not fault("king-move-keeps-rights")
    if move.origin == rook:
        return not fault("rook-move-keeps-right")
    if move.kind == "R" and file_of(move.origin) == file_of(rook):
        return fault("rook-on-same-file-loses-right")
    return move.kind == "R" and fault("rook-move-loses-both-rights")
