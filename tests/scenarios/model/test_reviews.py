"""An approval is bound to the position and the expectations, and to nothing else."""

import hashlib

import pytest

from dicechess_scenarios import SuiteFile, scenario_from_dict
from dicechess_scenarios._model import reviews as review_rules
from dicechess_scenarios._model import standing_reviews, why_unvetted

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
        (["A 1 approved current", "A 1 withdrawn current"], "unreviewed"),
        (["A 1 approved old", "A 1 withdrawn old"], "unreviewed"),
        (["A 1 approved old", "A 2 approved current", "A 2 withdrawn current"], "stale"),
        (["A 1 disputed current", "B 2 withdrawn current"], "disputed"),
        (["A 1 disputed current", "B 1 approved current", "A 2 withdrawn current"], "vetted"),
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


def reviewed(*reviews):
    written = [dict(zip(("by", "on", "verdict", "note"), r, strict=False)) for r in reviews]
    return scenario_from_dict(PUSH | {"reviews": [r | {"digest": digest()} for r in written]})


@pytest.mark.parametrize(
    ("first", "second", "last_word"),
    [
        ("2026-01-05T10:00:00Z", "2026-01-05", "second"),
        ("2026-01-05", "2026-01-05T00:00:00+09:00", "second"),
        ("2026-01-06T01:00:00Z", "2026-01-05", "second"),  # still the 5th in America
        ("2026-01-07T01:00:00Z", "2026-01-05", "first"),
        ("2026-01-05T10:00:00Z", "2026-01-05T11:00:00+02:00", "first"),
        ("2999-01-03", "2026-01-05T15:30:00Z", "second"),
        ("9999-12-31", "0001-01-01T00:00:00+14:00", "second"),
    ],
)
@pytest.mark.parametrize("verdicts", [("approved", "disputed"), ("disputed", "approved")])
def test_the_later_review_in_the_list_decides_unless_the_dates_prove_it_older(
    first, second, last_word, verdicts
):
    scenario = reviewed(("A", first, verdicts[0], "first"), ("A", second, verdicts[1], "second"))
    (standing,) = standing_reviews(scenario)
    assert standing.note == last_word
    assert (scenario.review_state == "vetted") == (standing.verdict == "approved")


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
