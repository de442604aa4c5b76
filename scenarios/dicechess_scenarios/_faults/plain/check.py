"""Faults carried over from classical chess. Dice Chess has no check, so none of this is a rule."""

from collections.abc import Iterator
from functools import cache

from .board import EMPTY, SLIDERS, STEPS, Square, in_check, line, put
from .state import Move, State
from .switches import Switches


def filter_for_check(state: State, moves: Iterator[Move], fault: Switches) -> Iterator[Move]:
    """All of the moves, unless a fault drops some to keep the king safe."""
    board, side, enemy = state.board, state.side, state.side.enemy
    if side.king not in board:
        return moves
    if "K" in state.dice or (
        "R" in state.dice and state.rights and fault("castling-on-either-die")
    ):
        if fault("king-avoids-attack"):
            moves = (move for move in moves if move.kind != "K" or not _exposes(state, move))
        moves = (
            move for move in moves if not (_meets_king(state, move) and fault("kings-keep-apart"))
        )
    has_slider = any(enemy.letter(kind) in board for kind in SLIDERS)
    if has_slider and fault("pinned-piece-stays") and not in_check(board, side):
        moves = (move for move in moves if move.kind == "K" or not _exposes(state, move))
    if not state.moves and in_check(board, side) and fault("check-must-be-answered"):
        moves = (move for move in moves if not _exposes(state, move))
    return moves


def _exposes(state: State, move: Move) -> bool:
    board = put(state.board, move.destination, state.side.letter(move.kind))
    if move.special == "en passant":
        board = put(board, move.destination - state.side.forward, EMPTY)
    return in_check(put(board, move.origin, EMPTY), state.side)


def _meets_king(state: State, move: Move) -> bool:
    return move.kind == "K" and state.board.find(state.side.enemy.king) in _around(move.destination)


@cache
def _around(square: Square) -> set[Square]:
    return {near for step in STEPS["K"] for near in line(square, step, 1)}
