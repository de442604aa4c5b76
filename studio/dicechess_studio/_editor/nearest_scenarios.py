"""The stored scenarios that are most like the ask page's position."""

import heapq
from collections import Counter

from dicechess import Position
from dicechess_scenarios import Scenario

from . import setups
from .requests import Json, field
from .storage import Storage

_MAX_LISTED = 4
# Weights. The same position counts most, then a shared rule, then similar pieces and dice.
_SAME, _RULE, _PIECES, _DICE, _SIDE = 8.0, 2.0, 1.0, 0.6, 0.2


def nearest(storage: Storage, body: Json) -> Json:
    """Scenarios of the ``setup``'s game: the same position first, then those about the ``rule``."""
    setup, rule = field(body, "setup", dict), field(body, "rule", str, "")
    position, variant = setups.read_setup(setup), setups.variant_in(setup)
    pieces, dice = position.piece_map().items(), Counter(position.dice)

    def is_same(other: Position) -> bool:
        return other.piece_map().items() == pieces and _state(other) == _state(position)

    def similarity(scenario: Scenario) -> float:
        other = scenario.position
        theirs, their_dice = other.piece_map().items(), Counter(other.dice)
        return (
            _SAME * is_same(other)
            + _RULE * (rule in scenario.tags)
            + _PIECES * len(pieces & theirs) / max(1, len(pieces | theirs))
            + _DICE * (dice & their_dice).total() / max(1, (dice | their_dice).total())
            + _SIDE * (other.side_to_move == position.side_to_move)
        )

    stored = [
        (key, scenario)
        for key, suite in storage.suites().items()
        for scenario in suite.scenarios
        if scenario.variant == variant
    ]
    best = heapq.nlargest(_MAX_LISTED, stored, key=lambda entry: similarity(entry[1]))
    return {
        "scenarios": [
            {"suite": key, "id": s.id, "title": s.title, "same": is_same(s.position)}
            for key, s in best
        ]
    }


def _state(position: Position) -> tuple[object, ...]:
    """Everything except the pieces that affects the moves."""
    rights = (position.castling_rights, position.en_passant_targets)
    return (position.side_to_move, position.dice, *rights)
