"""A card's turns as data, so that its page can play them without knowing any rule.

The data is a script, not JSON: a page opened from disk may load scripts but may not fetch.
`static/card-player.js` reads it.
"""

import json
from dataclasses import dataclass

from dicechess import square_name
from dicechess_scenarios._view import ScenarioView, Step

from .._text import fingerprint


@dataclass(frozen=True)
class TurnScript:
    """The script's path in the catalog, its content, and how many of the turns it holds."""

    path: str
    content: bytes
    kept: int
    total: int
    special_moves: frozenset[str]  # those that occur in the turns that it holds


def turn_script(view: ScenarioView) -> TurnScript | None:
    """None if there is no move to try."""
    if not view.legal_moves and not view.forbidden_moves:
        return None
    position, sample = view.position, view.turn_sample
    # Turns share most of their steps, so each step is written once and turns give its index.
    steps: list[Step] = []
    indexes: dict[tuple[object, ...], int] = {}

    def index_of(step: Step) -> int:
        index = indexes.setdefault((step.move, *step.changes.items(), step.spends), len(steps))
        if index == len(steps):
            steps.append(step)
        return index

    turns = [[dfen, *map(index_of, view.steps(turn))] for turn, dfen in sample.results.items()]
    data = {
        "white": position.side_to_move,
        "pieces": view.pieces,
        "targets": [square_name(square) for square in position.en_passant_targets],
        "dice": position.dice,
        "forbidden": {move: why.message for move, why in view.forbidden_moves.items()},
        "steps": [step._asdict() for step in steps],
        "turns": turns,
        "total": sample.total,
    }
    script = f"dicechessTurns({json.dumps(data, separators=(',', ':'))});\n"
    special = frozenset(step.special for step in steps if step.special)
    path = f"turns/{fingerprint(script)}.js"
    return TurnScript(path, script.encode(), len(turns), sample.total, special)
