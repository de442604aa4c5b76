"""A card's turns as data, so that its page can play them without knowing any rule.

The data is a script, not JSON: a page opened from disk may load scripts but may not fetch.
`static/card-player.js` reads it.
"""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeVar

from dicechess import square_name
from dicechess.algebraic import Step
from dicechess_scenarios._view import PositionView, ScenarioView, TurnSample

from .._text import fingerprint

_Value = TypeVar("_Value")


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
    ends = {dfen: _end(view, dfen) for dfen in set(sample.results.values())}
    places = _places(ends[dfen] for dfen in sample.results.values())
    turns = [[places[ends[dfen]], *sample.places[turn]] for turn, dfen in sample.results.items()]
    refusals = _refusals(view, sample)
    reasons = _places(refusals.values())
    data = {
        "white": position.side_to_move,
        "pieces": view.pieces,
        "targets": [square_name(square) for square in position.en_passant_targets],
        "dice": position.dice,
        "refused": {
            turn: [view.san(turn).split()[-1], reasons[reason]] for turn, reason in refusals.items()
        },
        "reasons": [view.wording(reason) for reason in reasons],
        "ends": list(places),
        "steps": sample.steps,
        "turns": turns,
        "total": sample.total or len(turns) + (sample.total is None),
    }
    script = f"dicechessTurns({json.dumps(data, separators=(',', ':'), check_circular=False)});\n"
    special = frozenset(filter(None, (Step(*step[1:]).special for step in sample.steps)))
    path = f"turns/{fingerprint(script)}.js"
    return TurnScript(path, script.encode(), len(turns), sample.total, special)


def _places(values: Iterable[_Value]) -> dict[_Value, int]:
    return {value: place for place, value in enumerate(dict.fromkeys(values))}


def _end(view: ScenarioView, dfen: str) -> tuple[str, str, str]:
    """A result's placement, its other fields, and how the game has ended there.

    The placement is left out where the steps give it, and then most turns share their end. House
    rules may leave pieces where a hand would not.
    """
    placement, _, fields = dfen.partition(" ")
    return "" if view.game.plays_as_our_engine else placement, fields, view.game.ending_at(dfen)


def _refusals(view: ScenarioView, sample: TurnSample) -> dict[str, str]:
    """The reason against each move that looks playable, by the moves up to and including it.

    Of a sample, only the first two moves are covered. The scenario's illegal turns always are.
    """
    game, position = view.game, view.position
    refusals = {move: why.reason for move, why in view.forbidden_moves.items()}
    # By our rules a third move spends the last die, so none that looks playable is refused.
    is_deep = len(sample.results) == sample.total and not game.plays_as_our_engine
    depths = (1, 2) if is_deep else (1,)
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
