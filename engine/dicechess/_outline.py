"""A turn without its squares: which dice it spends, and which rules it calls on."""

from typing import NamedTuple

from dicechess._core.codes import EN_PASSANT, KINGSIDE, PROMOTION, QUEENSIDE, ROOK
from dicechess._dice import Dice


class Outline(NamedTuple):
    dice: Dice
    rules: frozenset[str]

    @classmethod
    def of_shape(cls, shape: int) -> "Outline":
        """Read one of the shapes that a ``Surveyor`` finds."""
        dice, rules = [], {"king-capture"} if shape & 1 else set()
        while shape:
            kind, flag = shape >> 16 & 15, shape >> 12 & 15
            dice += [kind, ROOK] if flag in (KINGSIDE, QUEENSIDE) else [kind]
            rules |= rules_of_flag(flag)
            shape >>= 20
        return cls(tuple(dice), frozenset(rules))


def rules_of_flag(flag: int) -> set[str]:
    """The special rule, if any, under which a move with this flag is made."""
    if flag & PROMOTION:
        return {"promotion"}
    if flag in (KINGSIDE, QUEENSIDE):
        return {"castling"}
    return {"en-passant"} if flag == EN_PASSANT else set()
