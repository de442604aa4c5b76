"""Reading a roll."""

import re
from collections.abc import Iterable, Mapping
from types import MappingProxyType

from dicechess._core import rolls
from dicechess._errors import DiceError, quoted
from dicechess._notation.names import PIECE_LETTERS, PIECE_NAMES

Dice = tuple[int, ...]
DiceLike = int | str | Iterable[int | str]

ROLLS: Mapping[Dice, int] = MappingProxyType(dict(zip(rolls.ROLLS, rolls.WEIGHTS, strict=True)))
"""The 56 distinct rolls of three dice, and how many of the 216 throws give each."""

_FACES = {
    spelling: face
    for face in range(1, 7)
    for spelling in (str(face), PIECE_LETTERS[face].lower(), PIECE_NAMES[face])
}
_HINT = "a die is 1 to 6, one of the letters PNBRQK, or a piece's name"


def parse_dice(dice: DiceLike) -> Dice:
    """One to three dice, sorted, from ``[1, 4]``, ``"PR"``, ``["pawn", "rook"]`` and the like."""
    if isinstance(dice, str):
        words = re.findall(r"[^\s,]+", dice.lower())
        dice = [die for word in words for die in _split(word)]
    elif not isinstance(dice, Iterable):
        dice = [dice]
    faces = sorted(map(_face, dice))
    if not 1 <= len(faces) <= 3:
        raise DiceError(f"a roll has 1 to 3 dice, not {len(faces)}")
    return tuple(faces)


def _split(word: str) -> list[str]:
    """``"pr"`` is two dice, while ``"rook"`` is one and a misspelt word is reported whole."""
    return list(word) if all(letter in _FACES for letter in word) else [word]


def _face(die: object) -> int:
    if type(die) is int and 1 <= die <= 6:
        return die
    if isinstance(die, str) and (face := _FACES.get(die.strip().lower())):
        return face
    if isinstance(die, int) and not isinstance(die, bool) and 1 <= die <= 6:
        return int(die)
    raise DiceError(f"{quoted(die)} is not a die", _HINT)
