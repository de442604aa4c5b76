"""Which unread fields look like claims about the game, and the role to suggest for each.

A guess here never decides how a field is read. It only fails the import and words the hint.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import Any

from ..._base import MAX_NESTING
from ..._model import misspelling_of
from .field_names import FieldNames
from .item import Item
from .values import SIDES, member

_POSITION = re.compile(r"(?:[1-8pnbrqk]{1,8}/){7}[1-8pnbrqk]", re.IGNORECASE)
_MOVE = re.compile(r"""[\s\[("']*[a-h][1-8][-x]?[a-h][1-8](?![\w-]{2})""", re.IGNORECASE)
_DICE = re.compile(r"[PNBRQK]{2,3}|[pnbrqk]{3}|[1-6]([-, ])[1-6]\1[1-6]")
_KING_CAPTURE = re.compile(r"king[ _-]?captured?", re.IGNORECASE)
_RESULTS = ("1-0", "0-1", "1/2-1/2", "draw")
_AFTER = re.compile("after|final|end|result|next|post|new", re.IGNORECASE)
_START = re.compile("start|init", re.IGNORECASE)
# The words in a name that make it a claim whatever its value, and the role that each suggests.
_WORDS = {
    **dict.fromkeys(("fen", "dfen"), "before"),
    **dict.fromkeys(("winner", "won", "result", "outcome"), "result"),
    **dict.fromkeys(("side", "stm", "mover", "tomove", "color", "colour"), "side"),
    **dict.fromkeys(("dice", "roll", "rolled"), "dice"),
    **dict.fromkeys(("moves", "san", "uci"), "moves"),
    **dict.fromkeys(("legal", "illegal", "expect", "expected", "perft"), "ignore"),
    **dict.fromkeys(("halfmove", "fullmove", "castling", "passant", "movetext"), "ignore"),
}


def claims_in(item: Item, path: str, names: FieldNames) -> Iterator[tuple[str, str]]:
    """The path of each claim in a field that was not read, and the role that it may have."""
    if item.is_blank or path.startswith(("_", "$", "x-")) or names.role_of(path) == "ignore":
        return
    if role := _likely_role(item.name, item.value):
        yield path, role
    elif isinstance(item.value, dict) and len(item.keys) < MAX_NESTING:
        for key, value in item.value.items():
            if not (isinstance(value, str) and value.lower() in SIDES and "color" in key):
                yield from claims_in(item[key], f"{path}.{key}", names)


def _likely_role(name: str, value: Any) -> str | None:
    role = _role_of_value(value) or _role_of_name(name)
    if role == "before":
        if _AFTER.search(name) or misspelling_of(name, ("fen_after",)):
            return "after"
        return "start" if _START.search(name) else role
    return "result" if role == "side" and _role_of_name(name) == "result" else role


@lru_cache(maxsize=1024)
def _role_of_name(name: str) -> str | None:
    words = re.findall("[a-z]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", name).lower())
    words += [first + second for first, second in pairwise(words)]  # half_move is halfmove
    by_word = next((_WORDS[word] for word in words if word in _WORDS), None)
    meant = misspelling_of(name, ("moves", "winner", "result"))
    return by_word or (meant and _WORDS[meant])


def _role_of_value(value: Any, depth: int = 0) -> str | None:
    if isinstance(value, str):
        return _role_of_text(value)
    if isinstance(value, dict):
        return "moves" if _is_move(value) else None
    if not (isinstance(value, list) and value and depth < 3):
        return None
    if len(value) <= 3 and all(type(each) is int and 1 <= each <= 6 for each in value):
        return "dice"
    if isinstance(first := value[0], dict) and not _is_move(first):
        held = {_role_of_value(each, depth + 1) for each in first.values()}
        if "turns" in held:
            return "games"
        return "turns" if held & {"dice", "moves", "before"} else None
    role = _role_of_value(first, depth + 1)
    return role if role in ("moves", "before") else None


def _is_move(value: object) -> bool:
    squares = member(value, "from"), member(value, "to")
    return bool(_MOVE.match("".join(each for each in squares if isinstance(each, str))))


def _role_of_text(text: str) -> str | None:
    if _POSITION.match(text):
        return "before"
    if _MOVE.match(text):
        return "moves"
    if _DICE.fullmatch(text):
        return "dice"
    if _KING_CAPTURE.fullmatch(text):
        return "termination"
    return "side" if text.lower() in SIDES else "result" if text.lower() in _RESULTS else None
