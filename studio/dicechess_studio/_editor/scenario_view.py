"""A *sheet*: all that a reviewer is shown of one scenario, so that the queue asks nothing more."""

from dataclasses import asdict
from itertools import islice

from dicechess import ROLLS
from dicechess_scenarios import Scenario, check_scenario
from dicechess_scenarios._variants import variant_of

from .acting import MOST_MOVES, act_out
from .comparison import comparison_of
from .drafts import draft_of, stored
from .requests import Json
from .results import result_of
from .suite_cache import unrenewed

_MOST_SHOWN = 200  # of each list of turns, as on the page


def view_for_review(suite: str, scenario: Scenario, reviewed: Scenario | None) -> Json:
    """`reviewed` is the scenario as its stale reviews saw it, if that is known."""
    result = check_scenario(scenario)
    comparison = comparison_of(result)
    findings = [*comparison["differences"], *comparison["agreements"]]
    lists = (
        scenario.expected_moves,
        scenario.expected_turns,
        scenario.legal_turns,
        scenario.illegal_turns,
        scenario.expected_results,
    )
    turns = [turn for listed in lists for turn in islice(listed or (), _MOST_SHOWN)]
    turns += [finding["witness"] for finding in findings if finding.get("witness")]
    return stored(suite, scenario) | {
        "fails": result.status == "failed",
        "comparison": comparison,
        "forbidden": _forbidden(scenario),
        "results": [
            result_of(scenario.position, scenario.variant, turn, dfen)
            for turn, dfen in scenario.expected_results.items()
        ],
        "captures": _captures(scenario),
        "replays": {
            turn: act_out(scenario.position, turn)
            for turn in dict.fromkeys(turns)
            if len(turn.split()) <= MOST_MOVES
        },
        "stale": [asdict(review) for review in unrenewed(scenario)],
        "reviewed": reviewed and {"dfen": reviewed.dfen, "draft": draft_of(reviewed)},
    }


def _forbidden(scenario: Scenario) -> list[Json]:
    """The moves that look playable, and that neither the rules nor the scenario allow."""
    game, position = variant_of(scenario), scenario.position
    if game.has_dice and not scenario.dice:
        return []
    allowed = {*game.answers(position).moves(), *(scenario.expected_moves or ())}
    return [
        {"move": move, "reason": game.explain_move(position, move).reason}
        for move in sorted(set(game.candidate_moves(position)) - allowed)
    ]


def _captures(scenario: Scenario) -> list[Json]:
    """The rolls with which the engine takes the king, for a scenario that counts them."""
    if scenario.expected_capture_rolls is None:
        return []
    return [
        {
            "dice": list(dice),
            "throws": ROLLS[dice],
            "replay": act_out(scenario.position.with_dice(dice), turn.uci()),
        }
        for dice, turn in scenario.position.king_captures().items()
    ]
