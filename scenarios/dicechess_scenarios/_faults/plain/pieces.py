"""How knights, bishops, rooks, queens and kings move."""

from collections.abc import Iterator

from .board import EMPTY, SLIDERS, STEPS, Square, Step, file_of, line
from .state import Move, State
from .switches import Switches

_WRAPS = {
    "N": "knight-wraps",
    "B": "bishop-wraps",
    "R": "rook-wraps",
    "Q": "queen-wraps",
    "K": "king-wraps",
}


def piece_moves(state: State, kind: str, origin: Square, fault: Switches) -> Iterator[Move]:
    reach = _slide if kind in SLIDERS else _jump
    for step in _steps(kind, fault):
        for destination in reach(state, kind, origin, step, fault):
            yield Move(kind, origin, destination, kind, state.board[destination])


def _steps(kind: str, fault: Switches) -> tuple[Step, ...]:
    if kind == "N" and fault("knight-misses-a-jump"):
        return STEPS["N"][1:]
    if kind == "Q" and fault("queen-moves-as-rook"):
        return STEPS["R"]
    return STEPS[kind]


def _jump(state: State, kind: str, origin: Square, step: Step, fault: Switches) -> Iterator[Square]:
    wraps = not 0 <= file_of(origin) + step[0] < 8 and fault(_WRAPS[kind])
    for square in line(origin, step, 1, wraps):
        piece = state.board[square]
        if piece in state.side.pieces:
            if fault("knight-takes-own-piece" if kind == "N" else "king-takes-own-piece"):
                yield square
        elif kind == "N":
            leg = origin + int(step[0] / 2) + 8 * int(step[1] / 2)
            if wraps or state.board[leg] == EMPTY or not fault("knight-cannot-jump"):
                yield square
        elif piece == EMPTY or not fault("king-cannot-capture"):
            yield square


def _slide(
    state: State, kind: str, origin: Square, step: Step, fault: Switches
) -> Iterator[Square]:
    to_edge = len(line(origin, step, 7))
    for distance, square in enumerate(line(origin, step, 7, wraps=True), 1):
        if distance > to_edge and not fault(_WRAPS[kind]):
            return
        if distance == 7 and fault("slider-stops-at-six"):
            return
        piece = state.board[square]
        if piece == EMPTY:
            yield square
        elif piece in state.side.pieces:
            if fault("slider-takes-own-piece"):
                yield square
            if not fault("slider-passes-own-piece"):
                return
        else:
            if not fault("slider-cannot-capture"):
                yield square
            if not fault("slider-passes-enemy"):
                return
