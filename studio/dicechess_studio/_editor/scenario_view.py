"""A scenario's view as JSON. It is complete, so that the review queue needs no running engine.

`named` and `counted` hold turns as a `StepTable` does: each is a list of places in their `steps`.
"""

from dataclasses import asdict
from itertools import islice

from dicechess_scenarios import Scenario
from dicechess_scenarios._view import ScenarioView, StepTable, wording

from .comparison import comparison_of
from .drafts import stored, version_of
from .replays import result_json
from .requests import Json
from .suite_cache import unrenewed

_MAX_SHOWN = 200  # of each list of turns, as on the page


def view_for_review(suite: str, scenario: Scenario, reviewed: Scenario | None) -> Json:
    """`reviewed` is the scenario as its stale reviews saw it, if that is known."""
    view = ScenarioView(scenario)
    table = StepTable(view.game, view.position)
    comparison = comparison_of(view.result, table)
    turns = [table.places_of(turn) for turn in dict.fromkeys(_named_turns(view, comparison))]
    return stored(suite, scenario) | {
        "fails": view.fails,
        "comparison": comparison,
        "forbidden": [
            {"move": move, "reason": wording(table.san, why.reason)}
            for move, why in view.forbidden_moves.items()
        ],
        "illegal": [
            {"turn": turn, "reason": wording(table.san, view.objection(turn))}
            for turn in scenario.illegal_turns
        ],
        "results": [result_json(view, result) for result in view.expected_results()],
        "captures": [
            {"dice": roll, "throws": view.game.rolls[roll], "turn": capture.turn}
            for capture in view.captures
            for roll in capture.rolls
        ],
        "named": {"steps": table.steps, "turns": turns},
        "counted": _counted_turns(view),
        "stale": [asdict(review) for review in unrenewed(scenario)],
        "reviewed": reviewed and version_of(reviewed),
    }


def _counted_turns(view: ScenarioView) -> Json:
    """The engine's turns, if the scenario counts its turns but does not list them."""
    scenario = view.scenario
    if scenario.expected_turn_count is None or scenario.expected_turns is not None:
        return {"steps": [], "turns": []}
    sample = view.turn_sample
    return {"steps": sample.steps, "turns": [sample.places[turn] for turn in sorted(sample.places)]}


def _named_turns(view: ScenarioView, comparison: Json) -> list[str]:
    """Every other turn that the queue names or offers to replay."""
    scenario = view.scenario
    lists = (
        scenario.expected_moves,
        scenario.expected_turns,
        scenario.legal_turns,
        scenario.illegal_turns,
        scenario.expected_results,
    )
    findings = (*comparison["differences"], *comparison["agreements"])
    return [
        *(turn for listed in lists for turn in islice(listed or (), _MAX_SHOWN)),
        *(finding["witness"] for finding in findings if finding.get("witness")),
        *(capture.turn for capture in view.captures),
        *view.forbidden_moves,
        *(found["subject"] for found in comparison["differences"] if found["kind"] != "wrong"),
    ]
