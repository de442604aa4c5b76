"""A hunt groups by cause, under house rules and in Chess960 too."""

from benchmarks.adapter import client_for
from dicechess_scenarios import scenario_from_dict
from dicechess_scenarios._checking import check_against, check_scenario
from dicechess_scenarios._house_rules import HouseRules, games_of
from dicechess_scenarios._hunt import Hunt, drafts_for
from dicechess_scenarios._suites import scenario_in
from tests.scenarios.faults.bundled import faulty_engine


def found(faults, count, variant="dice", house_rules=None):
    hunt = Hunt(client_for(faulty_engine(*faults)), variant=variant, house_rules=house_rules)
    list(hunt.run(count))
    return hunt.diagnose()


def names(diagnosis):
    assert diagnosis.unexplained == ()
    return [fault.name for fault in diagnosis.faults]


def drafts(diagnosis):
    return list(map(scenario_from_dict, drafts_for(diagnosis)))


def test_one_difference_is_one_group_whichever_piece_moves_first():
    assert names(found(["en-passant-first-move-only"], 80)) == ["en-passant-first-move-only"]


def test_bookkeeping_hides_no_fault_of_play_and_comes_after_it():
    faults = [
        "king-capture-promotes",
        "move-number-counts-micro-moves",
        "only-capturable-targets-written",
    ]
    diagnosis = found(faults, 120)
    assert names(diagnosis) == faults
    for fault, draft in zip(faults, drafts(diagnosis), strict=True):
        assert check_against(faulty_engine(fault), draft).status == "failed"


def test_declared_differences_and_ignored_fields_are_no_finding():
    rules = HouseRules("", ("en-passant-by-latecomer", "no-maximum-rule"), ("clock",))
    assert found([*rules.differences, "clock-counts-turns"], 60, house_rules=rules).failures == 0


def test_a_new_bug_in_a_declared_area_is_found():
    rules = HouseRules("", ("castling-keeps-rook-die",))
    faults = [*rules.differences, "castling-leaves-rook"]
    diagnosis = found(faults, 60, house_rules=rules)
    assert names(diagnosis) == ["castling-leaves-rook"]
    (data,) = drafts_for(diagnosis, rules)
    draft = scenario_in(games_of(rules), scenario_from_dict(data))
    assert check_against(faulty_engine(*faults), draft).status == "failed"
    assert check_against(faulty_engine(*rules.differences), draft).status == "passed"


def test_a_fault_of_chess960_makes_a_draft_of_that_game():
    diagnosis = found(["castling-checks-only-between"], 60, "dice960")
    (draft,) = drafts(diagnosis)
    assert (names(diagnosis), draft.variant) == (["castling-checks-only-between"], "dice960")
    assert check_scenario(draft).status == "passed"
    assert check_against(faulty_engine(*names(diagnosis)), draft).status == "failed"
