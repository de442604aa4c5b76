"""A scenario's view as JSON. It is complete, so that the review queue needs no running engine."""

from dataclasses import asdict
from itertools import islice

from dicechess_scenarios import Scenario
from dicechess_scenarios._view import ScenarioView

from .comparison import comparison_of
from .drafts import stored, version_of
from .replays import result_json, steps_json
from .requests import Json
from .suite_cache import unrenewed

_MAX_SHOWN = 200  # of each list of turns, as on the page


def view_for_review(suite: str, scenario: Scenario, reviewed: Scenario | None) -> Json:
    """`reviewed` is the scenario as its stale reviews saw it, if that is known."""
    view = ScenarioView(scenario)
    comparison = comparison_of(view.result)
    counted = _counted_turns(view)
    replayable = _replayable(view, comparison)
    differing = (d["subject"] for d in comparison["differences"] if d["kind"] != "wrong")
    named = (*replayable, *view.forbidden_moves, *differing)
    replays = {turn: steps_json(view.steps(turn)) for turn in dict.fromkeys(replayable)}
    names = {turn: view.san(turn) for turn in named}
    for turn in counted:
        replays[turn] = steps_json(view.turn_sample.steps_of(turn))
        names[turn] = view.turn_sample.san(turn)
    return stored(suite, scenario) | {
        "fails": view.fails,
        "comparison": comparison,
        "forbidden": [
            {"move": move, "reason": view.wording(why.reason)}
            for move, why in view.forbidden_moves.items()
        ],
        "illegal": [
            {"turn": turn, "reason": view.wording(view.objection(turn))}
            for turn in scenario.illegal_turns
        ],
        "results": [result_json(view, result) for result in view.expected_results()],
        "captures": [
            {"dice": roll, "throws": view.game.rolls[roll], "turn": capture.turn}
            for capture in view.captures
            for roll in capture.rolls
        ],
        "counted": counted,
        "replays": replays,
        "names": names,
        "stale": [asdict(review) for review in unrenewed(scenario)],
        "reviewed": reviewed and version_of(reviewed),
    }


def _counted_turns(view: ScenarioView) -> list[str]:
    """The engine's turns, if the scenario counts its turns but does not list them."""
    scenario = view.scenario
    if scenario.expected_turn_count is None or scenario.expected_turns is not None:
        return []
    return sorted(view.turn_sample.results)


def _replayable(view: ScenarioView, comparison: Json) -> list[str]:
    """Every turn that the queue offers to replay."""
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
    ]
