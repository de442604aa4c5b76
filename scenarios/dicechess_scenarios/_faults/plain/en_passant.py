"""Who may capture en passant, and how targets come and go."""

from collections.abc import Iterator

from .board import EMPTY, Square, file_of, line
from .state import Move, State
from .switches import Switches


def en_passant_moves(state: State, origin: Square, fault: Switches) -> Iterator[Move]:
    if not (state.targets or state.new_targets or state.side.rank(origin) == 5):
        return
    for sideways in (-1, 1):
        for square in line(origin, (sideways, state.side.forward // 8), 1, wraps=True):
            if (
                _is_target(state, square, fault)
                and (0 <= file_of(origin) + sideways < 8 or fault("en-passant-wraps"))
                and _is_free(state, square, fault)
                and _may_capture(state, origin, square, fault)
            ):
                victim = state.board[square - state.side.forward]
                yield Move("P", origin, square, "P", victim, special="en passant")


def _is_target(state: State, square: Square, fault: Switches) -> bool:
    if square in state.targets:
        return not fault("no-en-passant")
    if square in state.new_targets:
        return fault("en-passant-on-own-target")
    side = state.side
    passed = side.rank(square) == 6 and state.board[square - side.forward] == side.enemy.letter("P")
    return passed and fault("en-passant-without-target")


def _is_free(state: State, target: Square, fault: Switches) -> bool:
    piece = state.board[target]
    return piece == EMPTY or (piece in state.side.pieces and fault("en-passant-onto-own-piece"))


def _may_capture(state: State, origin: Square, target: Square, fault: Switches) -> bool:
    pawn = state.side.letter("P")
    if state.moves and fault("en-passant-first-move-only"):
        return False
    has_rival = file_of(target) > 0 and state.board[origin - 2] == pawn
    if file_of(origin) > file_of(target) and has_rival and fault("en-passant-one-capturer"):
        return False
    if not state.arrival(origin) or fault("en-passant-by-latecomer"):
        return True
    return state.start.board[origin] == pawn and fault("en-passant-by-replacement")


def passed_pawn(state: State, move: Move, fault: Switches) -> Square | None:
    """The square that the move empties besides its origin, if there is one."""
    if move.special == "en passant":
        taken = not fault("en-passant-victim-stays")
    elif move.destination not in state.targets:
        taken = False
    elif move.kind == "P":
        taken = move.captured != EMPTY and fault("capture-on-target-takes-both")
    else:
        taken = move.captured == EMPTY and fault("any-piece-captures-en-passant")
    return move.destination - state.side.forward if taken else None


def targets_after(state: State, move: Move, fault: Switches) -> tuple[Square, ...]:
    """The opponent's targets that still stand."""
    if not state.targets:
        return ()
    if move.special == "double step" and fault("double-step-clears-targets"):
        return ()
    if move.special == "en passant" and fault("en-passant-once-a-turn"):
        return ()
    if move.kind == "P" and fault("pawn-move-clears-targets"):
        return ()
    return tuple(target for target in state.targets if _survives(state, target, move, fault))


def _survives(state: State, target: Square, move: Move, fault: Switches) -> bool:
    if move.destination == target:
        return move.special != "en passant" and not fault("landing-removes-target")
    if move.destination == target - state.side.forward:
        return fault("target-outlives-captured-pawn")
    if move.kind == "P" and move.origin == target + state.side.forward:
        return not fault("pawn-beyond-target-removes-it")
    return True


def new_targets_after(state: State, move: Move, fault: Switches) -> tuple[Square, ...]:
    """The targets that the mover will leave for the opponent."""
    forward = state.side.forward
    kept = state.new_targets and tuple(
        target
        for target in state.new_targets
        if (move.origin != target + forward or _outlasts_pawn(state, target, fault))
        and (move.destination != target or not fault("landing-removes-own-target"))
        and not fault("next-move-clears-own-target")
    )
    return (*kept, move.origin + forward) if move.special == "double step" else kept


def _outlasts_pawn(state: State, target: Square, fault: Switches) -> bool:
    return fault("target-stays-when-pawn-moves-on") or (
        has_capturer(state, target) and fault("target-stays-beside-enemy-pawn")
    )


def has_capturer(state: State, target: Square) -> bool:
    """Whether an enemy pawn stands ready to capture on one of the mover's targets."""
    pawn = target + state.side.forward
    beside = (*line(pawn, (-1, 0), 1), *line(pawn, (1, 0), 1))
    return any(state.board[square] == state.side.enemy.letter("P") for square in beside)
