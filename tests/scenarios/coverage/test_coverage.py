"""The bundled suites catch every known fault, and coverage says what other suites miss."""

import json

import pytest

from dicechess_scenarios import check_scenario, load_suite, scenario
from dicechess_scenarios._checking import BOOKKEEPING, check_against
from dicechess_scenarios._coverage import FaultCoverage, catches, coverage
from dicechess_scenarios._faults.fault import FAULTS, side_to_move
from dicechess_scenarios._house_rules import HouseRules, games_of
from dicechess_scenarios._suites import scenario_in
from tests.engine.strategies import start
from tests.scenarios.faults.bundled import bundled, faulty_engine
from tests.studio.command_line import dicechess

FORCED_KNIGHT = scenario("7k/1P6/8/8/8/8/8/K7 w - - 0 1 PN").with_id("forced-knight")
PLAYED = [*bundled(), *bundled("chess960")]


@pytest.fixture(scope="module")
def of_bundled():
    return coverage(PLAYED)


def test_every_fault_is_caught_twice_and_for_each_side(of_bundled):
    assert len(FAULTS) >= 100
    assert [e.fault.name for e in of_bundled if len(e.scenarios) < 2 or e.sides_missed] == []
    assert of_bundled.wrong == of_bundled.partial == ()


def test_first_moves_alone_catch_for_each_side_whatever_they_can(of_bundled):
    for entry in of_bundled:
        catchers = [s for s in entry.by_first_moves if s.variant == entry.fault.variant]
        sides = {side_to_move(s.dfen) for s in catchers}
        wanted = entry.fault.sides if entry.fault.shows_in_first_moves else ()
        assert sides == set(wanted), entry.fault.name


def test_no_fault_of_play_hides_behind_ignored_bookkeeping(of_bundled):
    for entry in of_bundled:
        engine = faulty_engine(entry.fault.name)
        games = games_of(HouseRules(ignore=tuple(BOOKKEEPING)))
        results = (check_against(engine, scenario_in(games, s)) for s in entry.scenarios)
        is_caught = any(result.status == "failed" for result in results)
        assert is_caught != entry.fault.is_bookkeeping, entry.fault.name


def test_a_one_sided_fault_is_never_caught_with_the_other_side_to_move(of_bundled):
    for entry in of_bundled:
        assert {side_to_move(s.dfen) for s in entry.scenarios} == set(entry.fault.sides)


@pytest.mark.parametrize(
    "name", ["en-passant-by-replacement", "wrong-die-spent", "king-step-castles"]
)
def test_the_catchers_are_just_the_scenarios_that_such_an_engine_fails(of_bundled, name):
    engine = faulty_engine(name)
    failed = [s for s in PLAYED if check_against(engine, s).status == "failed"]
    assert failed == list(of_bundled.faults[name].scenarios)


def test_the_suggested_core_is_small_and_catches_every_fault(of_bundled):
    assert coverage(of_bundled.core).uncaught == ()
    assert len(of_bundled.core) <= 60


def test_the_suggestion_for_any_suite_catches_what_it_does_and_leaves_out_wrong_scenarios():
    wrong = FORCED_KNIGHT.should_yield("b7b8q").tagged("dfen").build()
    large = scenario(start("N")).should_yield("b1a3", "b1c3", "g1f3", "g1h3").build()
    some = [wrong, large, *bundled()[7::40]]
    chosen = coverage(some).core
    assert coverage(reversed(some)).core == chosen
    assert large in chosen
    assert wrong not in chosen
    missed = [[entry.fault for entry in coverage(each).uncaught] for each in (some, chosen)]
    assert missed[0] == missed[1]


def test_every_proposal_is_small_right_and_catches_its_fault():
    for entry in (FaultCoverage(fault, (), ()) for fault in FAULTS.values()):
        proposal, name = entry.proposal, entry.fault.name
        result = check_against(faulty_engine(name), proposal)
        assert (check_scenario(proposal).status, result.status) == ("passed", "failed"), name
        in_moves = any(difference.field == "expectedMoves" for difference in result.differences)
        assert in_moves == entry.fault.shows_in_first_moves, name
        assert len(proposal.position.piece_map()) <= 8, name


def test_a_scenario_catches_only_what_it_asks_about():
    by_moves = FORCED_KNIGHT.should_yield("b7b8n")
    by_result = by_moves.should_reach("7k/3N4/8/8/8/8/8/K7 b - - 1 1", after="b7b8n b8d7")
    assert "promoted-piece-must-wait" in catches(by_moves.build()).by_first_moves
    assert "clock-counts-turns" not in catches(by_moves.build()).faults
    found = catches(by_result.build())
    assert "clock-counts-turns" in found.faults - found.by_first_moves


def test_a_wrong_scenario_catches_nothing():
    found = catches(FORCED_KNIGHT.should_yield("b7b8q").build())
    assert (found.is_wrong, found.faults) == (True, frozenset())


def test_a_huge_tree_is_tried_in_part_and_says_so():
    queens = scenario("7k/8/8/1Q6/4Q3/2Q5/5Q2/K7 w - - 0 1 QQQ")
    huge = queens.should_count_turns(queens.should_pass().build().position.count_turns())
    found = catches(huge.should_forbid("b5b6").build())
    assert found.is_partial
    assert "turn-may-stop-early" in found.faults


@pytest.fixture
def suite(tmp_path):
    FORCED_KNIGHT.should_yield("b7b8n").save(tmp_path / "mine.json")
    return tmp_path / "mine.json"


def test_the_command_names_catchers_gaps_and_proposals(suite):
    status, out, _ = dicechess("coverage", suite)
    assert status == 0
    assert (
        "  promotion-to-queen-only: a pawn promotes only to a queen\n"
        "    Caught by 1 (1 by first moves): forced-knight\n"
        "    No scenario catches it with Black to move.\n"
    ) in out
    assert "  no-en-passant: there is no en passant\n    Not caught. Proposed: " in out


def test_the_json_report_has_every_fault_and_strict_fails_on_a_gap(suite):
    status, out, _ = dicechess("coverage", suite, "--json", "--strict")
    faults = {fault["name"]: fault for fault in json.loads(out)["faults"]}
    assert (status, list(faults)) == (1, [name for name in FAULTS if not FAULTS[name].chess960])
    assert json.loads(out)["core"] == ["forced-knight"]
    assert faults["promotion-to-queen-only"]["caughtByFirstMoves"] == ["forced-knight"]
    assert faults["no-en-passant"]["proposal"]["answerSource"] == "engine"


def test_saved_proposals_close_every_gap_and_keep_what_was_there(suite):
    assert dicechess("coverage", suite, "--out", suite).status == 0
    assert load_suite(suite).scenarios[0].id == "forced-knight"
    assert dicechess("coverage", suite, "--strict").status == 0


def test_a_wrong_scenario_is_named_and_fails_the_command(suite):
    scenario(start("N")).with_id("stuck").should_pass().save(suite)
    status, out, _ = dicechess("coverage", suite)
    assert status == 1
    assert "Not counted, since `dicechess check` fails them: stuck" in out


def test_a_missing_suite_is_bad_input(tmp_path):
    status, out, err = dicechess("coverage", tmp_path / "nothing.json")
    assert (status, out) == (2, "")
    assert "no such file" in err
