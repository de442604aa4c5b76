"""How pawns move, capture and promote."""

from collections.abc import Iterator

from .board import EMPTY, Square, file_of, line, squares_of
from .en_passant import en_passant_moves
from .state import Move, State
from .switches import Switches


def pawn_moves(state: State, origin: Square, fault: Switches) -> Iterator[Move]:
    if state.side.rank(origin) == 8:  # it took the king there
        return
    for move in (*_pushes(state, origin, fault), *_captures(state, origin, fault)):
        if state.side.rank(move.destination) == 8:
            yield from _promotions(state, move, fault)
        else:
            yield move
    yield from en_passant_moves(state, origin, fault)


def promotions_on_other_dice(state: State, fault: Switches) -> Iterator[Move]:
    """By the true rules there are none: only a pawn die moves a pawn."""
    side = state.side
    pawn, seventh = side.letter("P"), side.corner + 6 * side.forward
    if state.board.find(pawn, seventh, seventh + 8) < 0:
        return
    for die in dict.fromkeys(state.dice.replace("P", "")):
        is_free = fault("promotion-on-any-die")
        if is_free or (die != "K" and fault("promotion-chosen-by-die")):
            for file in squares_of(state.board[seventh : seventh + 8], pawn):
                for move in pawn_moves(state, seventh + file, fault):
                    if is_free or move.promotion in (die, ""):
                        yield move._replace(dice=die)


def _pushes(state: State, origin: Square, fault: Switches) -> Iterator[Move]:
    board, side = state.board, state.side
    one, two = origin + side.forward, origin + 2 * side.forward
    enemies = side.enemy.pieces
    if board[one] == EMPTY or (board[one] in enemies and fault("pawn-captures-ahead")):
        yield Move("P", origin, one, "P", board[one])
    if (
        _may_double_step(state, origin, fault)
        and (board[one] == EMPTY or fault("double-step-jumps"))
        and (board[two] == EMPTY or (board[two] in enemies and fault("double-step-captures")))
    ):
        yield Move("P", origin, two, "P", board[two], special="double step")


def _may_double_step(state: State, origin: Square, fault: Switches) -> bool:
    rank = state.side.rank(origin)
    if rank == 2:
        if state.moves and fault("double-step-first-move-only"):
            return False
        return state.side.is_white or not fault("black-no-double-step")
    if rank == 3 and state.arrival(origin) and fault("double-step-after-single-step"):
        return True
    return rank < 7 and fault("double-step-from-any-rank")


def _captures(state: State, origin: Square, fault: Switches) -> Iterator[Move]:
    side = state.side
    ahead = 1 if side.is_white or fault("black-pawn-captures-backwards") else -1
    for sideways in (-1, 1):
        for square in line(origin, (sideways, ahead), 1, wraps=True):
            piece = state.board[square]
            if piece == EMPTY:
                continue
            if not 0 <= file_of(origin) + sideways < 8 and not fault("pawn-capture-wraps"):
                continue
            if piece in side.pieces and not fault("pawn-takes-own-piece"):
                continue
            if file_of(square) in (0, 7) and fault("pawn-cannot-capture-onto-edge"):
                continue
            yield Move("P", origin, square, "P", piece)


def _promotions(state: State, move: Move, fault: Switches) -> Iterator[Move]:
    """What a move onto the last rank becomes."""
    if move.captured.upper() == "K":
        if fault("pawn-cannot-take-king-on-last-rank"):
            return
        promotes = fault("king-capture-promotes")
    else:
        promotes = move.captured == EMPTY or not fault("capture-does-not-promote")
    promotes = promotes and not fault("no-promotion")
    if not promotes or fault("promotion-optional"):
        yield move
    if promotes:
        for kind in _promotion_choices(state, fault):
            spends_both = kind in state.dice and fault("promotion-spends-two-dice")
            yield move._replace(promotion=kind, dice="P" + kind if spends_both else "P")


def _promotion_choices(state: State, fault: Switches) -> str:
    if fault("promotion-to-queen-only") or (state.moves and fault("later-promotion-to-queen-only")):
        choices = "Q"
    else:
        choices = "NRQ" if fault("no-promotion-to-bishop") else "NBRQ"
    if fault("promotion-needs-the-die"):
        return "".join(kind for kind in choices if kind in state.dice)
    return choices
