"""Why a move or turn is legal or not, in a player's words.

The generator alone decides what is legal. This module only finds words for its verdict.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from dicechess._core.maximum import Prober
from dicechess._explanation import Explanation
from dicechess._names import color_name
from dicechess._obstacles import obstacle
from dicechess._progress import TurnInProgress
from dicechess._turn import Turn

if TYPE_CHECKING:
    from dicechess._position import Position


def explain(position: Position, moves: list[str], *, whole: bool) -> Explanation:
    """Judge moves as a whole turn, or as the beginning of one."""
    progress = position.begin_turn()
    viable = progress  # the longest beginning that some legal turn shares
    for uci in moves:
        following = progress._follow([uci])
        if following is None:
            code, cause = obstacle(position, progress, uci)
            after = f" after {progress._so_far()}" if progress.moves else ""
            message = f"{uci} cannot be played{after}: {cause}"
            return Explanation(code, message, _witness(viable), cause)
        if viable is progress and following.moves[-1] in progress.legal_moves():
            viable = following
        progress = following

    witness = _witness(viable)
    if witness is None:
        side = color_name(position.side_to_move)
        why = "no die has a move" if position.dice else "it has no dice"
        return Explanation("forced-pass", f"{side} must pass: {why}", None)
    if viable is not progress:
        return _falls_short(position, progress, witness)
    if whole and not progress.is_complete:
        return _stops_early(position, progress, witness)
    return _approve(position, progress, witness)


def _witness(progress: TurnInProgress) -> Turn | None:
    """A legal turn that begins this way, and spends the maximum if any such turn does."""
    if not progress._maximum:
        return None
    while not progress.is_complete:
        options = [progress._then(move) for move in sorted(progress.legal_moves(), key=str)]
        longest = (option for option in options if _reach(option) == progress._maximum)
        progress = next(longest, options[0])
    return progress.finish()


def _reach(progress: TurnInProgress) -> int:
    """The most dice that a sequence beginning this way spends."""
    if progress._captured_king():
        return progress._so_far().dice_spent
    return progress._resume(Prober).maximum()


def _falls_short(position: Position, progress: TurnInProgress, witness: Turn) -> Explanation:
    share = f"{_reach(progress)} of {len(position.dice)} dice"
    fault = f"can spend only {share}; {_feat(position, witness)}"
    return Explanation("maximum", f"{progress._so_far()} {fault}", witness, f"it {fault}")


def _stops_early(position: Position, progress: TurnInProgress, witness: Turn) -> Explanation:
    if not progress.moves:
        side = color_name(position.side_to_move)
        message = f"{side} may not pass while there is a move; {_feat(position, witness)}"
        return Explanation("cannot-pass", message, witness)
    turn = progress._so_far()
    share = f"{turn.dice_spent} of {len(position.dice)} dice"
    reason = f"it stops after {share}; {_feat(position, witness)}"
    return Explanation("unfinished", f"{turn} is unfinished: {reason}", witness, reason)


def _approve(position: Position, progress: TurnInProgress, witness: Turn) -> Explanation:
    if progress.is_complete:
        message = f"{witness} is legal: it {_deed(position, witness)}"
    elif progress.moves:
        message = f"{progress._so_far()} is legal: {_feat(position, witness)}"
    else:
        message = _feat(position, witness)
    if witness.captures_king:
        return Explanation("king-capture", message, witness)
    if witness.dice_spent < len(position.dice):
        message += ", and no turn spends more"
    return Explanation("legal", message, witness)


def _feat(position: Position, turn: Turn) -> str:
    """``a2a3 a1a2 spends both``."""
    return f"{turn} {_deed(position, turn).removesuffix(' dice')}"


def _deed(position: Position, turn: Turn) -> str:
    rolled, spent = len(position.dice), turn.dice_spent
    if turn.captures_king and spent < position.max_dice():
        return "captures the king, which ends the turn"
    if spent == rolled:
        deed = "spends " + ("the die", "both dice", "all 3 dice")[rolled - 1]
    else:
        deed = f"spends {spent} of {rolled} dice"
    return f"{deed} and captures the king" if turn.captures_king else deed
