"""Which rule makes a legal move legal: the one to look up when an engine lacks the move."""

from __future__ import annotations

from typing import TYPE_CHECKING

from dicechess._core.threats import Hunter
from dicechess._outline import rules_of_flag

if TYPE_CHECKING:
    from dicechess._position import Position
    from dicechess._progress import TurnInProgress

_SPECIAL = ("en-passant", "castling", "promotion", "king-capture")  # the rarest first


def allowing_rule(start: Position, progress: TurnInProgress) -> str:
    """The most particular rule that these moves use, or that every turn beginning so needs."""
    maximum = start.max_dice()
    if not maximum:
        return "pass"
    used = {rule for move in progress.moves for rule in rules_of_flag(move._flag)}
    if progress._captured_king():
        used.add("king-capture")
    if not used and not progress.is_complete:
        used = set(_SPECIAL).intersection(*(outline.rules for outline in progress._outlines()))
    if used:
        return min(used, key=_SPECIAL.index)
    if Hunter(progress._so_far().position._board).hunt(0):  # the king is left under attack
        return "no-check"
    if maximum < len(start.dice):
        return "maximum"
    return "micro-moves" if len(progress.moves) > 1 else "movement"
