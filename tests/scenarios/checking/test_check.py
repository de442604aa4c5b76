"""Checking finds every kind of wrong expectation, and explains each."""

import pytest

from dicechess_scenarios import check_scenario, scenario_from_dict
from dicechess_scenarios._checking.check import MAX_UNEXPECTED_TURNS, check_against
from dicechess_scenarios._model.answers import BuiltinAnswers, UnsupportedError
from dicechess_scenarios._reports.failure import MAX_SHOWN, failure_text
from tests.scenarios.samples import ABRIDGED, CASTLING, KING_HUNT, LEFT_OUT, START, WRONG

ROOK_TURNS = ["a2a3 a1a2", "a2a4 a1a2", "a2a4 a1a3", "h2h3 h1h2", "h2h4 h1h2", "h2h4 h1h3"]


def check(fen, **expectations):
    return check_scenario(scenario_from_dict({"fen": fen, **expectations}))


def test_right_expectations_of_every_kind_pass():
    result = check(
        f"{START} PR",
        expectedMoves=["h2h4", "a2a3", "a2a4", "h2h3"],
        expectedTurns=ROOK_TURNS,
        expectedTurnCount=6,
        legalTurns=["a2a4 a1a3"],
        illegalTurns=["e2e4", "a2a3"],
        expectedResults={"a2a4 a1a3": "rnbqkbnr/pppppppp/8/8/P7/R7/1PPPPPPP/1NBQKBNR b Kkq a3 1 1"},
    )
    assert (result.status, result.differences) == ("passed", ())


def test_the_abridged_entry_fails_on_the_seven_moves_it_leaves_out():
    result = check_scenario(scenario_from_dict(ABRIDGED))
    assert (result.status, result.missing, result.unexpected) == ("failed", (), LEFT_OUT)


def test_each_wrong_move_carries_its_rule_and_a_witness():
    missing, unexpected = check_scenario(scenario_from_dict(WRONG)).differences
    assert (missing.kind, missing.subject, missing.rule) == ("missing", "e2e3", "maximum")
    assert missing.witness in ROOK_TURNS
    assert (unexpected.kind, unexpected.subject) == ("unexpected", "h2h4")
    assert unexpected.witness in ("h2h4 h1h2", "h2h4 h1h3")


@pytest.mark.parametrize(
    "nothing", [{"expectedMoves": []}, {"expectedTurns": []}, {"expectedTurnCount": 0}]
)
def test_expecting_nothing_holds_only_on_a_pass(nothing):
    assert check(f"{START} BQK", **nothing).status == "passed"
    assert check(f"{START} N", **nothing).status == "failed"


def test_the_empty_turn_is_legal_only_on_a_pass():
    assert check(f"{START} BQK", legalTurns=[""]).status == "passed"
    assert check(f"{START} BQK", illegalTurns=[""]).unexpected == ("",)
    assert "(pass)" in failure_text(check(f"{START} N", legalTurns=[""]))


def test_a_list_of_turns_is_compared_both_ways():
    result = check(f"{START} PR", expectedTurns=[*ROOK_TURNS[1:], "e2e4"])
    assert (result.missing, result.unexpected) == (("e2e4",), ("a2a3 a1a2",))


def test_a_wrong_count_gives_both_numbers():
    (difference,) = check(KING_HUNT, expectedTurnCount=15).differences
    assert (difference.kind, difference.expected, difference.actual) == ("wrong", 15, 16)


def test_chosen_turns_are_judged_whole():
    result = check(KING_HUNT, legalTurns=["f2f4 g3e2"], illegalTurns=["f2f4 g3f5"])
    assert (result.missing, result.unexpected) == (("f2f4 g3e2",), ("f2f4 g3f5",))


def test_a_wrong_result_names_the_field_that_differs():
    result = check(CASTLING, expectedResults={"e1g1": "4k3/8/8/8/8/8/8/5RK1 b - - 2 1"})
    (difference,) = result.differences
    assert difference.actual == "4k3/8/8/8/8/8/8/5RK1 b - - 1 1"
    assert difference.rule == "clocks"
    assert "half-move clock 1 where the scenario has 2" in failure_text(result)


def test_an_illegal_turn_has_no_result():
    result = check(CASTLING, expectedResults={"e1d1": "4k3/8/8/8/8/8/8/3K3R b - - 1 1"})
    assert result.missing == ("e1d1",)


def test_thousands_of_unexpected_turns_are_counted_and_not_all_listed():
    result = check(f"{START} PPP", expectedTurns=["h2h4 h4h5 h5h6", "a2a3 a3a4 a4a5", "e2e4"])
    assert result.missing == ("e2e4",)
    assert len(result.unexpected) == MAX_UNEXPECTED_TURNS
    assert len(result.unexpected) + result.omitted == 3376 - 2
    assert f"and {3374 - MAX_SHOWN:,} more, not shown" in failure_text(result)


def test_a_failure_shows_the_board_the_dice_and_each_explanation():
    result = check_scenario(scenario_from_dict(WRONG))
    text = failure_text(result)
    assert all(rank in text for rank in result.scenario.position.diagram().splitlines())
    assert "White to move with dice: pawn, rook" in text
    missing, unexpected = text.split("Missing")[1].split("Unexpected")
    assert result.differences[0].message in missing
    assert result.differences[1].message in unexpected


class NeverListsTurns(BuiltinAnswers):
    def __init__(self, scenario):
        super().__init__(scenario.position)

    def turns(self):
        raise UnsupportedError("no turns here")


def test_counts_and_chosen_turns_do_not_list_the_turns():
    data = {"expectedTurnCount": 16, "legalTurns": ["g3f5"], "illegalTurns": ["f2f4"]}
    result = check_against(NeverListsTurns, scenario_from_dict({"fen": KING_HUNT, **data}))
    assert result.status == "passed"


@pytest.mark.parametrize(("count", "status"), [(6, "skipped"), (7, "failed")])
def test_an_unanswered_question_is_no_pass_and_hides_no_failure(count, status):
    data = {"fen": f"{START} PR", "expectedTurns": ROOK_TURNS, "expectedTurnCount": count}
    result = check_against(NeverListsTurns, scenario_from_dict(data))
    assert (result.status, result.skip_reason) == (status, "no turns here")
