"""Phrases that messages, reports and the catalog share."""

from collections.abc import Iterable

from dicechess import PIECE_NAMES


def counted(number: int, noun: str, plural: str = "") -> str:
    """A number with its noun: ``1 move``, ``3,376 turns``."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def dice_names(dice: Iterable[int]) -> str:
    """``pawn, rook``."""
    return ", ".join(PIECE_NAMES[die] for die in dice)
