"""Moves and sentences as the pages show them, with every move in both notations."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypedDict

from dicechess import Position
from dicechess.algebraic import Moves, parts_of

from .._variants import Variant


class NamedMoves(TypedDict):
    uci: str
    san: str


Wording = list[str | NamedMoves]


@lru_cache(maxsize=512)  # a view names a turn in its lists, and again in its sentences
def name_of(game: Variant, position: Position, turn: str) -> str:
    return game.san(position, turn)


def _named(san: Callable[[str], str], uci: str, after: str = "") -> NamedMoves:
    """`after` holds the earlier moves of the same turn."""
    if not after:
        return {"uci": uci, "san": san(uci)}
    return {"uci": uci, "san": " ".join(san(f"{after} {uci}").split()[len(after.split()) :])}


def wording(san: Callable[[str], str], text: str) -> Wording:
    """A sentence whose turns `san` names. Plain text, such as a saved report's, stays as it is."""
    return [
        _named(san, *part) if isinstance(part, Moves) else part for part in parts_of(text) if part
    ]
