"""An approval is bound to the position and the expectations, and to nothing else."""

import hashlib
import json
from pathlib import Path

import pytest

from dicechess_scenarios import Review, SuiteFile, scenario_from_dict
from dicechess_scenarios._model import reviews as review_rules
from dicechess_scenarios._model import stale_reviews, standing_reviews, threads, why_unvetted

VECTORS = json.loads((Path(__file__).parents[2] / "vectors/reviews.txt").read_bytes())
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


def vectors(name):
    return pytest.mark.parametrize("case", VECTORS[name], ids=lambda case: case["why"])


def is_one_reviewer(first, second):
    return Review(by=first, on="2026-01-01", verdict="approved").is_by(second)


@vectors("sameReviewer")
def test_two_spellings_of_a_name_are_one_reviewer(case):
    assert is_one_reviewer(*case["names"])


@vectors("differentReviewers")
def test_different_names_are_different_reviewers(case):
    assert not is_one_reviewer(*case["names"])


@vectors("states")
def test_each_reviewers_latest_current_review_counts_and_a_dispute_wins(case):
    digests = {VECTORS["digest"]: digest(), "old": digest(dice=[2]), None: None}
    written = [
        review | {"digest": digests[review.get("digest")], "note": str(index)}
        for index, review in enumerate(case["reviews"])
    ]
    scenario = scenario_from_dict(PUSH | {"reviews": written})
    assert scenario.review_state == case["state"]
    assert sorted(int(review.note) for review in standing_reviews(scenario)) == case["standing"]
    assert sorted(int(review.note) for review in stale_reviews(scenario)) == case["stale"]
    if "threads" in case:
        found = [[t.by, t.state, [int(m.note) for m in t.messages]] for t in threads(scenario)]
        assert found == case["threads"]


def test_a_review_without_a_digest_is_stale_and_says_what_to_add():
    review = {"by": "Test reviewer", "on": "2026-01-01T10:00:00Z", "verdict": "Approved"}
    scenario = scenario_from_dict(PUSH | {"reviews": [review]})
    assert scenario.review_state == "stale"
    assert digest() in scenario.warnings[0]


def reviewed(*reviews):
    written = [dict(zip(("by", "on", "verdict", "note"), r, strict=False)) for r in reviews]
    return scenario_from_dict(PUSH | {"reviews": [r | {"digest": digest()} for r in written]})


def test_a_verdict_given_after_one_dated_in_the_future_still_stands_on_that_day(monkeypatch):
    file, review = SuiteFile.create("unsaved.json"), {"by": "A", "digest": digest()}
    name = file.append(PUSH).id
    file.add_review(name, review | {"on": "2999-01-03", "verdict": "approved"})
    scenario = file.add_review(name, review | {"on": "2026-01-05", "verdict": "disputed"})
    monkeypatch.setattr(review_rules, "is_future_dated", lambda _: False)
    assert scenario.review_state == "disputed"


def test_a_date_in_the_future_gets_a_warning():
    (warning,) = reviewed(("A", "2999-01-03", "approved")).warnings
    assert "in the future, 2999-01-03" in warning


def test_a_dispute_that_its_reviewer_replaced_is_not_reported():
    scenario = reviewed(
        ("Reviewer A", "2026-01-01", "disputed", "taken back"),
        ("reviewer  a", "2026-01-02", "approved"),
        ("Reviewer B", "2026-01-02", "disputed", "stands"),
    )
    assert why_unvetted(scenario) == "disputed by Reviewer B: stands"
