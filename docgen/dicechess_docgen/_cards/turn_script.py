"""A card's turns as data, so that its page can play them without knowing any rule.

The data is a script, not JSON: a page opened from disk may load scripts but may not fetch.
`static/card-player.js` reads it.
"""

import json
from collections.abc import Iterable
from dataclasses import dataclass

from dicechess import square_name
from dicechess_scenarios._view import PositionView, ScenarioView

from .._text import fingerprint


@dataclass(frozen=True)
class TurnScript:
    """The script's path in the catalog, its content, and how many of the turns it holds."""

    path: str
    content: bytes
    kept: int
    total: int | None  # None if they are too many to count
    special_moves: frozenset[str]  # those that occur in the turns that it holds


def turn_script(view: ScenarioView) -> TurnScript | None:
    """None if there is no move to try."""
    if not view.legal_moves and not view.forbidden_moves:
        return None
    position, sample = view.position, view.turn_sample
    # Many turns differ only in the order of their moves, so each result is written once too.
    results = _places(sample.results.values())
    turns = [[results[dfen], *sample.places[turn]] for turn, dfen in sample.results.items()]
    refusals = _refusals(view)
    reasons = _places(refusals.values())
    endings = {at: view.game.ending_at(dfen) for dfen, at in results.items()}
    data = {
        "white": position.side_to_move,
        "pieces": view.pieces,
        "targets": [square_name(square) for square in position.en_passant_targets],
        "dice": position.dice,
        "refused": {
            turn: [view.san(turn).split()[-1], reasons[reason]] for turn, reason in refusals.items()
        },
        "reasons": [view.wording(reason) for reason in reasons],
        "endings": {at: ending for at, ending in endings.items() if ending},
        "results": list(results),
        "steps": [(san, *step) for step, san in sample.steps],
        "turns": turns,
        "total": sample.total or len(turns) + (sample.total is None),
    }
    script = f"dicechessTurns({json.dumps(data, separators=(',', ':'))});\n"
    special = frozenset(step.special for step, _ in sample.steps if step.special)
    path = f"turns/{fingerprint(script)}.js"
    return TurnScript(path, script.encode(), len(turns), sample.total, special)


def _places(texts: Iterable[str]) -> dict[str, int]:
    return {text: place for place, text in enumerate(dict.fromkeys(texts))}


def _refusals(view: ScenarioView) -> dict[str, str]:
    """The reason against each move that looks playable, by the moves up to and including it.

    Of a sample, only the first two moves are covered. The scenario's illegal turns always are.
    """
    game, position, sample = view.game, view.position, view.turn_sample
    refusals = {move: why.reason for move, why in view.forbidden_moves.items()}
    depths = (1, 2) if len(sample.results) == sample.total else (1,)
    turns = [tuple(turn.split()) for turn in sample.results]
    for played in sorted({turn[:depth] for turn in turns for depth in depths if turn[depth:]}):
        for move, why in PositionView(game, position, played).forbidden_moves.items():
            refusals[" ".join((*played, move))] = why.reason
    for turn in view.scenario.illegal_turns:
        moves, accepted = turn.split(), view.accepted_moves(turn)
        if moves[len(accepted) :]:
            refused = " ".join(moves[: len(accepted) + 1])
            refusals[refused] = game.explain_move(position, refused).reason
    return refusals
