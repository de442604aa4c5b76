"""What a record's fields are called: our own names, and those that ``--map`` adds.

Names are compared without case or punctuation, so ``fenAfter`` is ``FEN after`` and ``fen_after``.
"""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from dicechess import DiceChessError

from ..._base import quoted
from .item import Item

# Where two fields have one role, the earlier name is read. The other must then agree with it.
NAMES = {
    "games": "games scenarios positions items data records rows book test_cases",
    "details": "metadata state over",
    "turns": "turns history",
    "states": "states game_move_history_state_map",
    "start": "initial_fen initial_dfen start_fen start",
    "before": "fen_before position_fen",
    "position": "fen dfen",
    "after": "fen_after position_after_fen final_fen",
    "dice": "dice dices roll dice_roll dice_sorted",
    "offers": "offers",
    "choice": "selected_pair_index",
    "moves": "moves played_moves micro_moves uci move game_move_history_move",
    "side": "active_color active_seat side seat color",
    "result": "winner result",
    "termination": "termination",
    "tree": "legal_moves",
    "legal": "expected_turns",
    "pass": "expect_pass",
    "successors": "expected",
    "depth": "depth",
    "nodes": "nodes",
    "game": "game_id game",
    "number": "turn_number turn ply",
    "variant": "variant",
    "title": "chapter_name",
    # These look like claims, but say who is who, or why a bot lost.
    "ignore": "attacker_color streamer_color dice_pending forfeit",
}
_COLUMN = re.compile(r"(die|move)[1-3]")  # a column for each die or move
_COLUMN_ROLES = {"die": "dice", "move": "moves"}


class Fields(NamedTuple):
    """An object's fields by role, and those that have none or repeat one."""

    item: Item
    roles: dict[str, Item]
    others: list[Item]

    def given(self, *roles: str) -> Item | None:
        """The first of these that is there and not blank."""
        for role in roles:
            if (item := self.roles.get(role)) and not item.is_blank:
                return item
        return None

    def without(self, *roles: str) -> "Fields":
        return self._replace(roles={r: item for r, item in self.roles.items() if r not in roles})


class _Layout(NamedTuple):
    """What an object's keys mean. A file has few sets of keys, so this is cached."""

    named: list[tuple[str, str]]  # each role and key, the preferred key first
    columns: dict[str, list[str]]
    opened: list[str]  # of objects whose fields count as the record's own
    others: list[str]


@lru_cache(maxsize=1024)
def normalised_name(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower()) if not name.startswith(("_", "$", "x-")) else name


class FieldNames:
    """The role of each name.

    Attributes:
        unseen: The ``--map`` options whose field has not turned up, by its normalised name.
    """

    def __init__(self, mappings: Iterable[str] = ()) -> None:
        """Raises `DiceChessError` unless each mapping is ``ROLE=FIELD``, with a known role."""
        self._roles: dict[str, str] = {}
        self._opened: set[str] = set()
        self.unseen: dict[str, str] = {}
        for mapping in mappings:
            self._add(mapping)
        for role, names in NAMES.items():
            for name in names.split():
                self._roles.setdefault(normalised_name(name), role)
        self._layout = lru_cache(maxsize=256)(self._new_layout)

    def _add(self, mapping: str) -> None:
        role, _, field = (part.strip() for part in mapping.partition("="))
        if role not in NAMES or not field:
            cause = f"--map {quoted(mapping)} is not ROLE=FIELD"
            raise DiceChessError(cause, f"the roles are {', '.join(NAMES)}")
        if self._roles.setdefault(normalised_name(field), role) != role:
            raise DiceChessError(f"--map gives {quoted(field)} two roles")
        self._opened |= {normalised_name(field[: dot.start()]) for dot in re.finditer(r"\.", field)}
        if role != "ignore":
            self.unseen[normalised_name(field)] = mapping

    def role_of(self, key: str) -> str | None:
        """By the whole of a path such as ``state.dfen``, or else by its last part."""
        for name in map(normalised_name, (key, key.rpartition(".")[2])):
            if name in self._roles:
                self.unseen.pop(name, None)
                return self._roles[name]
        column = _COLUMN.fullmatch(normalised_name(key))
        return _COLUMN_ROLES[column[1]] if column else None

    def fields_of(self, item: Item) -> Fields:
        values = item.value
        layout = self._layout(tuple(values))
        while opened := [key for key in layout.opened if isinstance(values[key], dict)]:
            item = item.with_value(values := _opened(values, opened))
            layout = self._layout(tuple(values))
        roles: dict[str, Item] = {}
        others = [item[key] for key in layout.others]
        for role, key in layout.named:
            if role not in roles or roles[role].is_blank:
                roles[role] = item[key]
            elif values[key] != roles[role].value:
                others.append(item[key])
        for role, keys in layout.columns.items():
            given = [item[key] for key in keys if not item[key].is_blank]
            if role in roles:
                others += given
            else:
                roles[role] = item[keys[0]].with_value([each.value for each in given])
        return Fields(item, roles, others)

    def _new_layout(self, keys: tuple[str, ...]) -> _Layout:
        layout = _Layout([], {}, [], [])
        ranks = {name: rank for rank, name in enumerate(self._roles)}
        for key in sorted(keys, key=lambda key: ranks.get(normalised_name(key), len(ranks))):
            role, name = self.role_of(key), normalised_name(key)
            if role == "details" or name in self._opened:
                layout.opened.append(key)
            if role in (None, "details"):
                layout.others.append(key)
            elif role and _COLUMN.fullmatch(name) and name not in self._roles:
                layout.columns.setdefault(role, []).append(key)
                layout.columns[role].sort(key=normalised_name)
            elif role and role != "ignore":
                layout.named.append((role, key))
        return layout


def _opened(values: dict[str, Any], keys: list[str]) -> dict[str, Any]:
    """``{"state": {"dfen": ...}}`` becomes ``{"state.dfen": ...}``."""
    kept = {key: value for key, value in values.items() if key not in keys}
    return kept | {f"{key}.{name}": value for key in keys for name, value in values[key].items()}
