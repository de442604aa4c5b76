"""The ways in which files spell dice, moves, sides and numbers."""

import re
from functools import lru_cache
from typing import Any

from dicechess import (
    BLACK,
    PIECE_LETTERS,
    PIECE_NAMES,
    WHITE,
    DiceChessError,
    normalize_move,
    parse_dice,
)

from ..._base import quoted
from ..record import RecordedResult

_WORD = re.compile(r"""[^\s,;|/+\[\](){}"']+""")  # a cell may hold a whole list, in any style
_PASSES = ("pass", "-", "--", "0000", "none", "null")
SIDES = {"w": WHITE, "white": WHITE, "b": BLACK, "black": BLACK}
_OUTCOMES = {
    **dict.fromkeys(("1-0", "w", "white", "1"), ("White",)),
    **dict.fromkeys(("0-1", "b", "black", "-1"), ("Black",)),
    **dict.fromkeys(("1/2-1/2", "½-½", "draw", "0.5"), ("draw",)),
    "0": ("Black", "draw"),  # on a scale from 0 to 1, or from -1 to 1
    "*": ("White", "Black", "draw"),
}
_PROMOTIONS = {name: PIECE_LETTERS[kind] for kind, name in enumerate(PIECE_NAMES)} | {"none": ""}


def read_dice(value: Any) -> tuple[int, ...]:
    if isinstance(value, list):
        value = " ".join([str(_plain(member(die, "value"))) for die in value])
    elif isinstance(value, dict):
        raise DiceChessError("an object stands where the dice should be", "give a list of them")
    return _dice_in(str(_plain(value)))


@lru_cache(maxsize=1024)
def _dice_in(text: str) -> tuple[int, ...]:
    words = _WORD.findall(re.sub(r"(?<=\w)-(?=\w)|(?<=\d)\.0\b", " ", text))
    if len(words) == 1 and len(words[0]) > 1:
        return parse_dice(words[0])
    return parse_dice([int(word) if word in "0789" else word for word in words])


def _plain(value: Any) -> Any:
    """Data frames export a whole number as 4.0."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


def read_moves(value: Any) -> str:
    """A turn in normal form. A pass is empty."""
    if isinstance(value, str):
        return _moves_in(value)
    if isinstance(value, list):
        return " ".join(filter(None, map(read_moves, value)))
    if isinstance(value, dict):
        return _move_of_object(value)
    raise DiceChessError(f"{quoted(value)} is not a move", "write both squares, as in e2e4")


@lru_cache(maxsize=8192)
def _moves_in(text: str) -> str:
    if text.strip().lower() in _PASSES:
        return ""
    return " ".join([normalize_move(word) for word in _WORD.findall(text)])


def _move_of_object(move: dict[str, Any]) -> str:
    origin = member(move, "from")
    destination = member(move, "to")
    if not (isinstance(origin, str) and isinstance(destination, str)):
        hint = 'a move is "e2e4", or has "from" and "to"'
        raise DiceChessError("an object stands where a move should be", hint)
    piece = member(move, "promotion")
    suffix = _PROMOTIONS.get(piece.lower(), piece) if isinstance(piece, str) else ""
    return normalize_move(origin + destination + suffix)


def member(value: Any, *names: str) -> Any:
    """What an object holds under one of these names. Failing that, the value itself."""
    if isinstance(value, dict):
        for key, held in value.items():
            if key.lower() in names:
                return held
    return value


def read_side(value: Any) -> bool:
    side = SIDES.get(value.strip().lower()) if isinstance(value, str) else None
    if side is None:
        raise DiceChessError(f"{quoted(value)} is not white or black")
    return side


def read_flag(value: Any) -> bool:
    text = str(value).strip().lower()
    if text not in ("true", "1", "false", "0"):
        raise DiceChessError(f"{quoted(value)} is not true or false")
    return text in ("true", "1")


def read_result(value: Any) -> RecordedResult:
    if isinstance(value, dict):  # {"Win": {"side": "White"}} or {"Draw": {}}
        value = "draw" if "Draw" in value else member(member(value, "win"), "side")
    text = str(value).strip().lower().removesuffix(".0")
    if text not in _OUTCOMES:
        raise DiceChessError(f"{quoted(value)} is not a result such as 1-0, black or draw")
    return RecordedResult(f'"{text}"', _OUTCOMES[text], text in ("1", "0", "-1"))


def whole_number(value: Any) -> int | None:
    if isinstance(value, str):
        return _number_in(value)
    return number if type(number := _plain(value)) is int else None


@lru_cache(maxsize=1024)
def _number_in(text: str) -> int | None:
    match = re.fullmatch(r"\s*([0-9]{1,9})(?:\.0*)?\s*", text)
    return int(match[1]) if match else None


def looks_like_position(value: Any) -> bool:
    return isinstance(value, str) and value.count("/") == 7 and "//" not in value
