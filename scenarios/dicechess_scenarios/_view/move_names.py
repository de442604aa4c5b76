"""Moves and sentences as the pages show them, with every move in both notations."""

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


def _named(game: Variant, position: Position, uci: str, after: str = "") -> NamedMoves:
    """`after` holds the earlier moves of the same turn."""
    names = name_of(game, position, f"{after} {uci}".strip()).split()
    return {"uci": uci, "san": " ".join(names[len(after.split()) :])}


def wording(game: Variant, position: Position, text: str) -> Wording:
    """A sentence about a position. Plain text, such as a saved report's, is left as it is."""
    return [
        _named(game, position, *part) if isinstance(part, Moves) else part
        for part in parts_of(text)
        if part
    ]
