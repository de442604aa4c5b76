"""Under house rules an engine passes with what it declares, and fails with anything more."""

import pytest

from benchmarks.adapter import client_for
from dicechess_scenarios import scenario, scenario_from_dict
from dicechess_scenarios._checking import check_against
from dicechess_scenarios._faults import FAULTS
from dicechess_scenarios._house_rules import HouseRules, derive, example_for, games_of
from dicechess_scenarios._model import UnsupportedError
from dicechess_scenarios._suites import scenario_in
from tests.scenarios.faults.bundled import bundled, faulty_engine

SHORT_CASTLING = "4k3/8/8/8/8/8/7P/4K2R w K - 0 1"
QUEENS_ONLY = HouseRules(differences=("promotion-to-queen-only",))
PROMOTION = {"fen": "7k/1P6/8/8/8/8/8/K7 w - - 0 1 P"}


def derived(rules, subject):
    """The scenario as the game has it if it is a bundled one."""
    return scenario_in(games_of(rules), subject, derive)


def result_of(subject, declared, *more, ignore=()):
    rules = HouseRules(differences=tuple(declared), ignore=ignore)
    return check_against(faulty_engine(*declared, *more), derived(rules, subject))


def test_an_engine_passes_every_bundled_scenario_with_its_own_differences():
    declared = [
        *("castling-without-rook-die", "castling-keeps-rook-die", "promotion-to-queen-only"),
        *("en-passant-by-latecomer", "only-immediate-king-capture-exempt", "clock-counts-turns"),
    ]
    assert [s.id for s in bundled() if result_of(s, declared).status != "passed"] == []


def test_every_kind_of_expectation_is_worked_out_again():
    moves = ["b7b8b", "b7b8n", "b7b8q", "b7b8r"]
    stored = scenario_from_dict(
        PROMOTION
        | {"expectedMoves": moves, "expectedTurns": moves, "expectedTurnCount": 4}
        | {"legalTurns": ["b7b8q", "b7b8r"], "expectedPerft": {"1": 4}}
        | {"expectedResults": {"b7b8n": "1N5k/8/8/8/8/8/8/K7 b - - 0 1"}}
    )
    theirs = derived(QUEENS_ONLY, stored)
    assert theirs.expected_moves == theirs.expected_turns == theirs.legal_turns == ("b7b8q",)
    assert (theirs.expected_turn_count, theirs.expected_perft) == (1, {1: 1})
    assert theirs.illegal_turns == ("b7b8r", "b7b8n")
    assert theirs.expected_results == {"b7b8q": "1Q5k/8/8/8/8/8/8/K7 b - - 0 1"}
    assert theirs.derivation[2:] == (8, 7, (), ("b7b8q",))


def test_capture_odds_are_worked_out_again():
    # A new knight takes the king with 30 throws, a new rook with 3 and a new queen with 3.
    stored = scenario_from_dict(
        {"fen": "8/1P1k4/8/8/8/8/8/8 w - - 0 1", "expectedCaptureRolls": 36}
    )
    assert derived(QUEENS_ONLY, stored).expected_capture_rolls == 3


def test_a_turn_that_is_no_longer_whole_gives_way_to_one_that_shows_a_new_bug():
    after = "4k3/8/8/8/8/8/7P/5RK1 b - - 1 1"
    stored = scenario(f"{SHORT_CASTLING} RK").should_reach(after, after="e1g1").build()
    declared = ["castling-keeps-rook-die"]
    assert result_of(stored, declared).status == "passed"
    assert result_of(stored, declared, "castling-resets-clock").status == "failed"


def test_the_result_of_a_turn_that_only_they_allow_is_checked():
    stored = scenario(f"{SHORT_CASTLING} K").should_forbid("e1g1").build()
    declared = ["castling-without-rook-die"]
    assert result_of(stored, declared).status == "passed"
    assert result_of(stored, declared, "castling-leaves-rook").status == "failed"


@pytest.mark.parametrize(("declined", "status"), [("apply", "failed"), ("apply results", "passed")])
def test_an_engine_may_decline_a_result_that_was_added(declined, status):
    def engine(subject):
        answers = faulty_engine(*rules.differences, "castling-leaves-rook")(subject)
        vars(answers).update(dict.fromkeys(declined.split(), decline))
        return answers

    def decline(*_):
        raise UnsupportedError

    rules = HouseRules(differences=("castling-without-rook-die",))
    stored = scenario(f"{SHORT_CASTLING} K").should_forbid("e1g1").build()
    result = check_against(client_for(engine), derived(rules, stored))
    assert result.status == status
    assert status == "failed" or result.declined == ()


def test_an_engine_that_lacks_a_declared_difference_is_told_whose_rule_it_breaks():
    stored = scenario_from_dict(PROMOTION | {"legalTurns": ["b7b8r"]})
    (difference,) = check_against(faulty_engine(), derived(QUEENS_ONLY, stored)).differences
    assert difference.message.endswith("in this game, a pawn promotes only to a queen")


def test_a_wrong_scenario_is_not_put_right_by_deriving():
    wrong = scenario_from_dict(PROMOTION | {"expectedMoves": ["b7b8n"]})
    assert result_of(wrong, QUEENS_ONLY.differences).status == "failed"


def test_a_review_does_not_vouch_for_a_derived_answer():
    fields = PROMOTION | {"legalTurns": ["b7b8r"]}
    review = {"by": "a test", "on": "2026-01-01", "verdict": "approved"}
    digest = scenario_from_dict(fields).digest
    vetted = scenario_from_dict(fields | {"reviews": [review | {"digest": digest}]})
    assert vetted.review_state == "vetted"
    assert derived(QUEENS_ONLY, vetted).review_state == "stale"


def test_an_answer_beyond_the_plain_rules_is_named_and_the_rest_is_checked():
    fen = "8/8/8/5k2/8/6N1/5P2/7K w - - 0 1 PPN"
    stored = scenario_from_dict({"fen": fen, "expectedPerft": {"1": 16, "3": 14605308}})
    result = result_of(stored, QUEENS_ONLY.differences)
    assert result.passed_in_part
    assert result.skip_reason == "too large to work out under house rules: perft at depth 3"
    assert result_of(stored, QUEENS_ONLY.differences, "no-maximum-rule").status == "failed"


@pytest.mark.parametrize(
    "fault", [f for f in FAULTS.values() if f.bookkeeping], ids=lambda f: f.name
)
def test_ignoring_a_field_excuses_its_faults_and_no_others_do(fault):
    example = example_for(fault)
    stored = scenario(example.dfen).should_reach(example.ours, after=example.turn).build()
    others = tuple({f.bookkeeping for f in FAULTS.values()} - {fault.bookkeeping, None})
    assert result_of(stored, [], fault.name, ignore=(fault.bookkeeping,)).status == "passed"
    assert result_of(stored, [], fault.name, ignore=others).status == "failed"


def test_each_difference_has_a_board_on_which_the_answers_differ():
    shown = [example_for(fault) for fault in FAULTS.values()]
    assert [example.fault.name for example in shown if example.ours != example.theirs] == [*FAULTS]
