"""Whether some moves are a legal turn, or the beginning of one, and why."""

from operator import attrgetter
from typing import NamedTuple

from dicechess._core.board import dice_spent
from dicechess._core.maximum import MaximumSearch
from dicechess._explain.moves import why_unplayable
from dicechess._notation import Moves, Sentence, color_name
from dicechess._partial_turn import PartialTurn


class Verdict(NamedTuple):
    """The fields of an ``Explanation``."""

    code: str
    message: str
    witness: PartialTurn | None
    reason: str = ""


def judge(start: PartialTurn, moves: list[str], *, whole: bool) -> Verdict:
    """Judge moves as a whole turn, or as the beginning of one."""
    turn = viable = start  # viable is the longest beginning that some legal turn shares
    for uci in moves:
        if viable is turn and (following := turn._follow([uci], enforce_maximum=True)):
            turn = viable = following
        elif following := turn._follow([uci]):
            turn = following
        else:
            code, cause = why_unplayable(turn, uci)
            after = Sentence(" after ", _moves(turn)) if turn.moves else ""
            message = Sentence(Moves(uci, turn._uci()), " cannot be played", after, f": {cause}")
            return Verdict(code, message, _witness(viable), cause)

    witness = _witness(viable)
    if witness is None:
        why = "no die has a move" if start._dice else "it has no dice"
        return Verdict("forced-pass", f"{_side(start)} must pass: {why}", None)
    if viable is not turn:
        return _spends_too_few(turn, witness)
    if whole and not turn.is_complete:
        return _stops_early(turn, witness)
    return _legal(turn, witness)


def _witness(turn: PartialTurn) -> PartialTurn | None:
    """A legal turn that begins this way, and spends the maximum if any such turn does."""
    if not turn._maximum:
        return None
    while not turn.is_complete:
        turn = _one_move_on(turn)
    return turn


def _one_move_on(turn: PartialTurn) -> PartialTurn:
    moves = sorted(turn.legal_moves(), key=attrgetter("_uci"))
    for move in moves:
        if _max_dice(option := turn._then(move)) == turn._maximum:
            return option
    return turn._then(moves[0])


def _max_dice(turn: PartialTurn) -> int:
    """The most dice that a sequence beginning this way spends."""
    if turn.is_complete:
        return dice_spent(turn._packed)
    return turn._resume(MaximumSearch).maximum()


def _spends_too_few(turn: PartialTurn, witness: PartialTurn) -> Verdict:
    share = f"{_max_dice(turn)} of {len(turn._dice)} dice"
    fault = Sentence(f" can spend only {share}; ", _example(witness))
    return Verdict("maximum", Sentence(_moves(turn), fault), witness, Sentence("it", fault))


def _stops_early(turn: PartialTurn, witness: PartialTurn) -> Verdict:
    if not turn.moves:
        message = Sentence(f"{_side(turn)} may not pass while there is a move; ", _example(witness))
        return Verdict("cannot-pass", message, witness)
    share = f"{dice_spent(turn._packed)} of {len(turn._dice)} dice"
    reason = Sentence(f"it stops after {share}; ", _example(witness))
    message = Sentence(_moves(turn), " is unfinished: ", reason)
    return Verdict("unfinished", message, witness, reason)


def _legal(turn: PartialTurn, witness: PartialTurn) -> Verdict:
    if turn.is_complete:
        message = Sentence(_moves(witness), f" is legal: it {_effect(witness)}")
    elif turn._packed:
        message = Sentence(_moves(turn), " is legal: ", _example(witness))
    else:
        message = _example(witness)
    if witness._captured_king():
        return Verdict("king-capture", message, witness)
    if dice_spent(witness._packed) < len(turn._dice):
        message = Sentence(message, ", and no turn spends more")
    return Verdict("legal", message, witness)


def _side(turn: PartialTurn) -> str:
    return color_name(turn._board.white_to_move)


def _moves(turn: PartialTurn) -> Moves:
    return Moves(turn._uci())


def _example(turn: PartialTurn) -> Sentence:
    """``a2a3 a1a2 spends both``."""
    return Sentence(_moves(turn), f" {_effect(turn).removesuffix(' dice')}")


def _effect(turn: PartialTurn) -> str:
    """``spends both dice and captures the king``."""
    rolled, spent = len(turn._dice), dice_spent(turn._packed)
    if turn._captured_king() and spent < turn._maximum:
        return "captures the king, which ends the turn"
    if spent == rolled:
        effect = "spends " + ("the die", "both dice", "all 3 dice")[rolled - 1]
    else:
        effect = f"spends {spent} of {rolled} dice"
    return f"{effect} and captures the king" if turn._captured_king() else effect
