"""The positions that house rules put out of a game's reach."""

from dicechess import Position, dfen_fields

from .._base import counted
from .._faults import NEEDS
from .house_rules import HouseRules

_LEAVE_ONE_TARGET = {"one-move-a-turn", "only-last-target-kept", "next-move-clears-own-target"}
# In a game with check, only a pass can leave the king attacked.
_ALWAYS_ESCAPE_CHECK = {*NEEDS["checkmate-and-stalemate"], "one-move-a-turn", "no-pass"}


def why_out_of_reach(rules: HouseRules, position: Position, variant: str) -> str | None:
    most = 1 if _LEAVE_ONE_TARGET & rules.switches else rules.dice
    if len(position.en_passant_targets) > most:
        return f"a turn leaves at most {counted(most, 'en passant target')}"
    if "one-move-a-turn" in rules.differences:
        for target in position.en_passant_targets:
            start = target + (8 if position.side_to_move else -8)
            if position.piece_at(target) or position.piece_at(start):
                return "a piece stands where the last move's pawn has just been"
    if rules.switches >= _ALWAYS_ESCAPE_CHECK:
        side = "b" if position.side_to_move else "w"
        waiting = dfen_fields(position.dfen())._replace(side=side, en_passant="-", dice="")
        if rules.answers(waiting.dfen(), variant).in_check():
            return "the side that has just moved is in check"
    return None
