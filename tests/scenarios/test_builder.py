"""The fluent builder says what a file would, and is checked or saved the same way."""

import pytest

from dicechess import STARTING_DFEN, Position
from dicechess_scenarios import (
    KING,
    PAWN,
    ROOK,
    SuiteError,
    SuiteFile,
    load_suite,
    scenario,
    scenario_from_dict,
)

OPENING = scenario(STARTING_DFEN).with_dice(PAWN, ROOK).titled("Only edge pawns free a rook")


def test_a_right_answer_passes():
    whole = OPENING.should_yield("a2a3", "a2a4").should_yield("h2h3", "h2h4").should_count_turns(6)
    assert whole.should_allow("a2a4 a1a3").should_forbid("e2e4").check().status == "passed"
    assert scenario(STARTING_DFEN).with_dice("BQK").should_pass().check().status == "passed"


def test_a_wrong_answer_fails_and_names_both_differences():
    with pytest.raises(AssertionError) as failure:
        OPENING.should_yield("a2a3", "a2a4", "h2h3", "e2e4").check()
    assert "e2e4" in str(failure.value)
    assert "h2h4" in str(failure.value)


def test_every_step_sets_the_field_that_a_file_would():
    before, after = "r3k3/8/8/8/8/8/8/4K3 b q - 3 9", "2kr4/8/8/8/8/8/8/4K3 w - - 4 10"
    built = (
        scenario(Position.from_dfen(before))
        .with_dice([KING, ROOK])
        .with_id("long")
        .described_as("Castling spends both dice.")
        .tagged("castling")
        .answered_by("model")
        .should_yield_turns("e8c8")
        .should_reach(after, after="e8c8")
        .build()
    )
    assert built == scenario_from_dict(
        {
            "id": "long",
            "description": "Castling spends both dice.",
            "tags": ["castling"],
            "fen": f"{before} rk",
            "expectedTurns": ["e8c8"],
            "expectedResults": {"e8c8": after},
            "answerSource": "model",
        }
    )


def test_a_builder_without_an_expectation_cannot_pass():
    OPENING.should_count_turns(6)  # a new builder; OPENING stays as it was
    with pytest.raises(SuiteError, match="no expectation"):
        OPENING.check()


def test_saving_twice_adds_nothing_twice(tmp_path):
    path = tmp_path / "mine.json"
    builders = [OPENING.should_count_turns(6), OPENING.with_dice(KING).should_pass()]
    for builder in builders * 2:
        builder.save(path)
    assert load_suite(path).scenarios == tuple(builder.build() for builder in builders)


def test_saving_a_new_answer_under_an_old_id_keeps_the_reviews_as_stale(tmp_path):
    path, named = tmp_path / "mine.json", OPENING.with_id("edge")
    digest = named.should_count_turns(6).save(path).digest
    review = {"by": "Test reviewer", "on": "2026-01-01", "verdict": "approved", "digest": digest}
    file = SuiteFile.open(path)
    file.replace("edge", file.data("edge") | {"reviews": [review]})
    file.save()
    assert named.should_count_turns(6).save(path).review_state == "vetted"
    saved = named.should_allow("a2a3 a1a2").save(path)
    assert (saved.review_state, saved.expected_turn_count) == ("stale", None)
