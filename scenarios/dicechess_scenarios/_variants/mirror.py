"""A scenario's colour mirror: the colours swapped and the ranks reversed."""

import json
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from dicechess import dfen_fields, mirror_turn

from .._model import Scenario, expectations_of
from .positions import sorted_rights
from .registry import variant_of

_OTHER_RANK = str.maketrans("36", "63")


def mirrored_fields(scenario: Scenario) -> dict[str, Any]:
    """The mirror's game, position, dice and expectations. Void rights and targets stay."""
    fields: dict[str, Any] = (
        {} if variant_of(scenario).is_default else {"variant": scenario.variant}
    )
    fields["fen"] = _mirrored_fen(scenario.fen_as_written)
    if scenario.dice:
        fields["dice"] = list(scenario.dice)
    # Only Black's turn raises the move number.
    step = 1 if scenario.position.side_to_move else -1
    for row in expectations_of(scenario):
        value = row.to_json(scenario)
        if isinstance(value, list):
            value = [mirror_turn(turn) for turn in value]
        elif row.reader == "results":
            value = {mirror_turn(turn): _mirrored_fen(after, step) for turn, after in value.items()}
        fields[row.name] = sorted(value) if row.comparison == "all" else value
    return fields


def mirror_pairs(scenarios: Iterable[Scenario]) -> list[tuple[Scenario, Scenario]]:
    """The scenarios that are each other's exact mirror, the earlier first. None is in two pairs."""
    by_mirror_key: defaultdict[str, list[Scenario]] = defaultdict(list)
    pairs = []
    for scenario in scenarios:
        own = {row.name: row.to_json(scenario) for row in expectations_of(scenario)}
        own["fen"] = dfen_fields(scenario.fen_as_written).fen()
        if waiting := by_mirror_key.get(_key(scenario, own)):
            pairs.append((waiting.pop(0), scenario))
        else:
            by_mirror_key[_key(scenario, mirrored_fields(scenario))].append(scenario)
    return pairs


def _key(scenario: Scenario, fields: dict[str, Any]) -> str:
    unordered = {name: sorted(v) if isinstance(v, list) else v for name, v in fields.items()}
    return json.dumps(
        unordered | {"variant": scenario.variant, "dice": scenario.dice}, sort_keys=True
    )


def _mirrored_fen(dfen: str, step: int = 0) -> str:
    """Works on the text, since a `Position` would drop the void rights and targets."""
    fields = dfen_fields(dfen)
    return fields._replace(
        placement="/".join(reversed(fields.placement.split("/"))).swapcase(),
        side="b" if fields.side == "w" else "w",
        castling=sorted_rights(fields.castling.swapcase()),
        en_passant=fields.en_passant.translate(_OTHER_RANK),
        number=str(max(1, int(fields.number) + step)),
    ).fen()
