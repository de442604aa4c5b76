"""The micro-moves that the dice allow, and playing one."""

from collections.abc import Iterator

from .board import EMPTY, Square, in_check, put, squares_of
from .castling import castled, castling_moves, is_castled_rook, right_used
from .check import filter_for_check
from .dice import FACES, paid_with, wild_face
from .en_passant import new_targets_after, passed_pawn, targets_after
from .pawns import pawn_moves, promotions_on_other_dice
from .pieces import piece_moves
from .rights import rights_after
from .state import Move, State
from .switches import Switches


def micro_moves(state: State, fault: Switches) -> Iterator[Move]:
    """Every move that an unspent die allows, ignoring the maximum rule."""
    if not state.dice or _is_over(state, fault):
        return iter(())
    if wild := wild_face(state, fault):
        return paid_with(wild, state.dice, _moves(state._replace(dice=FACES), fault))
    return _moves(state, fault)


def _moves(state: State, fault: Switches) -> Iterator[Move]:
    return filter_for_check(state, _moves_by_die(state, fault), fault)


def _is_over(state: State, fault: Switches) -> bool:
    if state.took_king:
        return not fault("play-goes-on-after-king-capture")
    if not state.moves:
        kingless = "K" not in state.board or "k" not in state.board
        return (kingless and fault("no-moves-without-kings")) or (
            state.clock >= 100 and fault("no-moves-at-clock-100")
        )
    last = state.moves[-1]
    return (
        fault("one-move-a-turn")
        or (last.special == "castling" and fault("castling-ends-turn"))
        or (last.promotion != "" and fault("promotion-ends-turn"))
        or (last.captured != EMPTY and fault("capture-ends-turn"))
        or (in_check(state.board, state.side.enemy) and fault("check-ends-turn"))
    )


def _moves_by_die(state: State, fault: Switches) -> Iterator[Move]:
    kinds = list(dict.fromkeys(state.dice))
    if len(kinds) > 1 and fault("dice-spent-in-order"):
        kinds = [kind for kind in kinds if any(_moves_of(state, kind, fault))][:1]
    for kind in kinds:
        yield from _moves_of(state, kind, fault)
    yield from castling_moves(state, fault)
    for move in promotions_on_other_dice(state, fault):
        is_barred = state.moves and _is_barred_by_fault(state, move.origin, fault)
        if not is_barred and not _is_overlooked(state, move, fault):
            yield move


def _moves_of(state: State, kind: str, fault: Switches) -> Iterator[Move]:
    for origin in squares_of(state.board, state.side.letter(kind)):
        if state.moves and _is_barred_by_fault(state, origin, fault):
            continue
        if kind == "P":
            moves = pawn_moves(state, origin, fault)
        else:
            moves = piece_moves(state, kind, origin, fault)
        for move in moves:
            if not _is_overlooked(state, move, fault):
                yield move


def _is_barred_by_fault(state: State, origin: Square, fault: Switches) -> bool:
    """The true rules let any piece move, any number of times."""
    arrival = state.arrival(origin)
    if arrival is None:
        return is_castled_rook(state, origin) and fault("castled-rook-must-wait")
    return fault("piece-moves-once") or (
        arrival.promotion != "" and fault("promoted-piece-must-wait")
    )


def _is_overlooked(state: State, move: Move, fault: Switches) -> bool:
    """The true rules let a piece go wherever its shape allows."""
    if move.captured in "Kk":
        return fault("king-cannot-be-captured")
    for earlier in state.moves:
        if earlier.origin == move.destination:
            returns = earlier.destination == move.origin
            return fault("vacated-square-stays-blocked") or (returns and fault("no-moving-back"))
    return False


def play(state: State, move: Move, fault: Switches) -> State:
    fault.count_step()
    return State(
        _board_after(state, move, fault),
        state.side,
        rights_after(state, move, fault),
        targets_after(state, move, fault),
        _dice_after(state.dice, move, fault),
        state.clock,
        state.number,
        state.chess960,
        new_targets_after(state, move, fault),
        (*state.moves, move),
        state.took_king or move.captured == state.side.enemy.king,
        state,
    )


def _board_after(state: State, move: Move, fault: Switches) -> str:
    board = state.board
    if right := right_used(state, move, fault):
        return castled(board, right, state.side.letter(move.kind), fault)
    if (passed := passed_pawn(state, move, fault)) is not None:
        board = put(board, passed, EMPTY)
    return put(put(board, move.origin, EMPTY), move.destination, _piece_after(state, move, fault))


def _piece_after(state: State, move: Move, fault: Switches) -> str:
    """The piece that stands on the destination afterwards."""
    side = state.side
    if move.promotion:
        if not side.is_white and fault("black-promotes-to-white-piece"):
            return move.promotion
        return side.letter("Q" if fault("promotion-always-places-queen") else move.promotion)
    on_last_rank = move.kind == "P" and side.rank(move.destination) == 8
    return side.letter("Q" if on_last_rank and fault("king-taker-becomes-queen") else move.kind)


def _dice_after(dice: str, move: Move, fault: Switches) -> str:
    if len(dice) > 1 and move.dice != dice[0] and fault("wrong-die-spent"):
        return dice[len(move.dice) :]
    for die in move.dice:
        dice = dice.replace(die, "", 1)
    return dice
