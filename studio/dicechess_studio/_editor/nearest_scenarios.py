"""The stored scenarios that have a position, or are most like it."""

import heapq
from collections import Counter
from functools import cache
from operator import eq

from . import setups
from .requests import Json, field
from .storage import Storage
from .summaries import Summary

_MAX_LISTED = 4
# Weights. The same position counts most, then a shared rule, then similar pieces and dice.
_SAME, _RULE, _PIECES, _DICE, _SIDE = 8.0, 2.0, 1.0, 0.6, 0.2
_ONE_CHARACTER_A_SQUARE = str.maketrans({"/": "", **{str(n): "." * n for n in range(1, 9)}})


def duplicates(storage: Storage, variant: str, dfen: str) -> list[Json]:
    """Those with this position and dice, whatever their clocks."""
    wanted = _without_clocks(dfen)
    return [
        _link(other)
        for other in storage.summaries()
        if other.variant == variant and _without_clocks(other.dfen) == wanted
    ]


def nearest(storage: Storage, body: Json) -> Json:
    """Scenarios of the ``setup``'s game: the same position first, then those about the ``rule``."""
    setup, rule = field(body, "setup", dict), field(body, "rule", str, "")
    wanted, variant = _without_clocks(setups.read_setup(setup).dfen()), setups.variant_in(setup)
    placement, side, *_, dice = wanted
    # With another mark for an empty square, only pieces match.
    squares = placement.translate(_ONE_CHARACTER_A_SQUARE).replace(".", " ")
    piece_count = 64 - squares.count(" ")

    @cache
    def shared_dice(roll: str) -> float:
        ours, theirs = Counter(dice.upper()), Counter(roll.upper())
        return (ours & theirs).total() / max(1, (ours | theirs).total())

    def similarity(other: Summary) -> float:
        fields = _without_clocks(other.dfen)
        theirs = fields[0].translate(_ONE_CHARACTER_A_SQUARE)
        shared: int = sum(map(eq, squares, theirs))
        return (
            _SAME * (fields == wanted)
            + _RULE * (rule in other.tags)
            + _PIECES * shared / max(1, piece_count + 64 - theirs.count(".") - shared)
            + _DICE * shared_dice(fields[-1])
            + _SIDE * (fields[1] == side)
        )

    stored = (other for other in storage.summaries() if other.variant == variant)
    best = heapq.nlargest(_MAX_LISTED, stored, key=similarity)
    return {"scenarios": [_link(s) | {"same": _without_clocks(s.dfen) == wanted} for s in best]}


def _link(scenario: Summary) -> Json:
    return {"suite": scenario.suite, "id": scenario.id, "title": scenario.title}


def _without_clocks(dfen: str) -> list[str]:
    """The fields of a DFEN that the engine wrote. The last is the dice, and may be empty."""
    fields = f"{dfen} ".split(" ")
    return [*fields[:4], fields[6]]
