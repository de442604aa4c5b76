"""The one table of field names: what servers and tools call each part of a record.

Names are compared without case or punctuation, so ``fenAfter`` is ``FEN after`` and ``fen_after``.
"""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

from .item import Item
from .values import looks_like_moves, looks_like_position, side_of, whole_number, winner_of

_POSITIONS = ("fen", "dfen", "position", "board", "state", "pos", "epd")


def _positions(*marks: str) -> str:
    """``after`` gives ``fenafter``, ``afterfen``, ``positionafterfen``, ``fenafterturn``..."""
    marks = (*marks, *(f"{mark}{what}" for mark in marks for what in ("turn", "move", "moves")))
    orders = [(m + p, p + m) for m in marks for p in _POSITIONS]
    ends = ("", "fen", "dfen")
    return " ".join(name + end for pair in orders for name in pair for end in ends)


# Where two fields have one role, the earlier name wins. A name with a ? has other meanings too,
# and has the role only if its value has the right form.
_NAMES = {
    "entries": """games scenarios positions records entries rows items data results cases tests
        testcases book openings openingbook matches content""",
    "details": "game? metadata meta header headers info summary",
    "turns": """turns turnhistory turnlist turnlog gameturns history? movehistory? moves? plies?
        rounds?""",
    "states": "gamemovehistorystatemap movehistorystatemap historystatemap statemap states",
    "start": _positions("initial", "start", "starting", "init") + " start? initial? setup?",
    "before": _positions("before", "pre", "prev", "previous", "from") + " before?",
    "after": _positions("after", "post", "next", "new", "result", "resulting", "end", "final")
    + " after? result?",
    "position": """fen dfen positionfen positiondfen boardfen normalizedfen epd position? board?
        state? key?""",
    "dice": """dice dices dicesorted sorteddice roll rolls diceroll dicerolls rolleddice dicerolled
        rolled dicevalues dicefaces dicepool selecteddice chosendice""",
    "offers": "offers diceoffers offereddice pairs",
    "choice": "selectedpairindex selectedindex selectedoffer chosenpairindex chosenindex choice",
    "moves": """moves playedmoves movesplayed micromoves ucimoves movesuci turnmoves movelist uci
        playedmovesuci gamemovehistorymove lastmove move? played? turn? bestmoves? bestturn?
        san movessan""",
    "side": """activecolor activecolour activeside sidetomove tomove stm side color? colour?
        playercolor? playercolour? player? mover? turn?""",
    "number": "turnnumber? turnno? turnnum? turnindex? ply? turn? movenumber? number? move?",
    "game": "gameid gameuuid matchid gamenumber gameno game?",
    "winner": "winner? winnercolor? result? outcome? gameresult?",
    "variant": "variant gamevariant chess960 ischess960",
}


def _holds_turns(value: Any) -> bool:
    first = value[0] if isinstance(value, list) and value else None
    return isinstance(first, dict) and any("dice" in roles_of(key) for key in first)


_LOOKS_THE_PART: dict[str, Callable[[Any], bool]] = {
    **dict.fromkeys(("start", "before", "after", "position"), looks_like_position),
    "details": lambda value: isinstance(value, dict),
    "turns": _holds_turns,
    "moves": looks_like_moves,
    "side": lambda value: side_of(value) is not None,
    "number": lambda value: whole_number(value) is not None,
    "game": lambda value: isinstance(value, str | int),
    "winner": lambda value: winner_of(value) is not None,
}
_PART = re.compile(r"(die|dice|d|roll)[1-3]|(move|micromove|m)[1-3]")  # a column for each


class _RoleMatch(NamedTuple):
    rank: int
    role: str
    is_certain: bool


def _role_matches() -> dict[str, list[_RoleMatch]]:
    meanings: dict[str, list[_RoleMatch]] = {}
    names = ((role, name) for role, text in _NAMES.items() for name in text.split())
    for rank, (role, name) in enumerate(names):
        meanings.setdefault(name.rstrip("?"), []).append(_RoleMatch(rank, role, name[-1] != "?"))
    return meanings


_MEANINGS = _role_matches()


def normalised_name(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower()) if not name.startswith(("_", "$", "x-")) else name


def roles_of(name: str) -> list[str]:
    """The roles that a field of this name can have."""
    if part := _PART.fullmatch(normalised_name(name)):
        return ["dice" if part[1] else "moves"]
    return [meaning.role for meaning in _MEANINGS.get(normalised_name(name), ())]


@lru_cache(maxsize=256)
def _layout(keys: tuple[str, ...]) -> tuple[list[tuple[_RoleMatch, str]], dict[str, list[str]]]:
    """Each key's meanings, the best first, and the keys that hold one die or move each."""
    named = sorted(
        (meaning, key) for key in keys for meaning in _MEANINGS.get(normalised_name(key), ())
    )
    parts: dict[str, list[str]] = {}
    for key in sorted(keys, key=normalised_name):
        if _PART.fullmatch(normalised_name(key)):
            parts.setdefault(roles_of(key)[0], []).append(key)
    return named, parts


class Fields(NamedTuple):
    """An object's fields by role, and the names of those that have none."""

    item: Item
    roles: dict[str, Item]
    others: list[str]

    def given(self, *roles: str) -> Item | None:
        """The first of these that is there and not blank."""
        for role in roles:
            if (item := self.roles.get(role)) and not item.is_blank:
                return item
        return None


def fields_of(item: Item) -> Fields:
    values = item.value
    named, parts = _layout(tuple(values))
    roles: dict[str, Item] = {}
    used: set[str] = set()
    for (_, role, is_certain), key in named:
        if key not in used and (is_certain or _LOOKS_THE_PART[role](values[key])):
            used.add(key)
            if role not in roles or roles[role].is_blank:
                roles[role] = item[key]
    for role, keys in parts.items():
        used.update(keys)
        given = [values[key] for key in keys if not item[key].is_blank]
        roles.setdefault(role, item[keys[0]].with_value(given))
    return Fields(item, roles, [key for key in values if key not in used])
