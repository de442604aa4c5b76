"""An approval is bound to the position and the expectations, and to nothing else."""

import hashlib

import pytest

from dicechess_scenarios import scenario_from_dict

FEN = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"
PUSH = {"fen": FEN, "dice": [1], "expectedMoves": ["e2e4", "e2e3"]}


def digest(**changes):
    return scenario_from_dict(PUSH | changes).digest


def test_the_recipes_of_digest_and_id_never_change():
    content = f'{{"expectedMoves":["e2e3","e2e4"],"fen":"{FEN} P","variant":"dice"}}'
    assert digest() == hashlib.sha256(content.encode()).hexdigest()[:16]
    suffix = hashlib.sha256(f"{digest()} Poussée!".encode()).hexdigest()[:10]
    assert scenario_from_dict(PUSH | {"title": "Poussée!"}).id == f"poussee-{suffix}"


def test_rewording_and_respelling_keep_the_digest():
    assert digest(title="x", description="y", tags=["z"], id="w", answerSource="model") == digest()
    assert digest(fen=f"{FEN} P", dice=None, expectedMoves=["E2-E3", "e2e4"]) == digest()
    assert digest(legalTurns=["e2e3", "e2e4"]) == digest(legalTurns=["e2e4", "e2e3"])


def test_each_change_of_position_or_expectation_gives_another_digest():
    changes = [
        {},
        {"dice": [1, 1]},
        {"fen": FEN.replace("0 1", "1 1")},
        {"expectedMoves": []},
        {"expectedTurns": []},
        {"expectedTurnCount": 0},
        {"legalTurns": ["e2e4"]},
        {"illegalTurns": ["e2e4"]},
        {"expectedResults": {"e2e4": FEN}},
    ]
    assert len({digest(**change) for change in changes}) == len(changes)


@pytest.mark.parametrize(
    ("reviews", "state"),
    [
        ([], "unreviewed"),
        (["A 1 approved current"], "vetted"),
        (["A 1 approved old"], "stale"),
        (["A 1 disputed old"], "stale"),
        (["A 1 disputed old", "B 2 approved current"], "vetted"),
        (["A 1 disputed current", "B 2 approved current"], "disputed"),
        (["A 1 disputed current", "a 1 approved current"], "vetted"),
        (["A 2 disputed current", "A 1 approved current"], "disputed"),
        (["A 1 approved current", "A 2 disputed old"], "vetted"),
    ],
    ids=str,
)
def test_each_reviewers_latest_current_review_counts_and_a_dispute_wins(reviews, state):
    digests = {"current": digest(), "old": digest(dice=[2])}
    written = [
        {"by": f"Reviewer {by}", "on": f"2026-01-0{day}", "verdict": verdict, "digest": digests[of]}
        for by, day, verdict, of in map(str.split, reviews)
    ]
    assert scenario_from_dict(PUSH | {"reviews": written}).review_state == state


def test_a_review_without_a_digest_is_stale_and_says_what_to_add():
    review = {"by": "Test reviewer", "on": "2026-01-01T10:00:00Z", "verdict": "Approved"}
    scenario = scenario_from_dict(PUSH | {"reviews": [review]})
    assert scenario.review_state == "stale"
    assert digest() in scenario.warnings[0]
