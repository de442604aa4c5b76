"""Chess960 layouts, and the expectations that need no dice."""

import pytest

from dicechess_scenarios import SuiteError, check_scenario, scenario, scenario_from_dict
from dicechess_scenarios._variants import mirrored_fields
from tests.scenarios.samples import KING_HUNT, START

INNER_ROOK = "7k/8/8/8/8/8/8/1K2R2R w E - 0 1 RK"
NEXT_TO_THE_KING = "8/8/8/8/8/8/k7/K7 w - - 0 1"


def test_chess960_castling_is_read_checked_and_mirrored():
    castling = scenario(INNER_ROOK).in_chess960()
    castling = castling.should_reach("7k/8/8/8/8/8/8/5RKR b - - 1 1", after="b1e1")
    twin = scenario_from_dict(mirrored_fields(castling.check().scenario))
    assert twin.dfen == "1k2r2r/8/8/8/8/8/8/7K b e - 0 1 rk"
    assert check_scenario(twin).status == "passed"


def test_a_void_chess960_right_is_kept_as_written_beside_the_normal_form_of_the_others():
    read = scenario(INNER_ROOK.replace(" E ", " CHa ")).in_chess960().should_allow("b1b2").build()
    assert (read.dfen.split()[2], read.fen_as_written.split()[2]) == ("K", "KCa")
    assert len(read.warnings) == 2


def test_perft_counts_whole_turns_with_or_without_dice():
    scenario(KING_HUNT).should_count_perft(16, depth=1).should_count_perft(11_520, depth=2).check()
    assert scenario(START).should_count_perft(11_245, depth=1).check().scenario.dice == ()


def test_capture_rolls_need_no_dice_and_ignore_them():
    with_a_king = 216 - 5**3
    scenario(NEXT_TO_THE_KING).should_capture_with(with_a_king).check()
    scenario(NEXT_TO_THE_KING).with_dice("P").should_capture_with(with_a_king).check()
    wrong = scenario(NEXT_TO_THE_KING).should_capture_with(0).build()
    (difference,) = check_scenario(wrong).differences
    assert (difference.actual, difference.rule) == (with_a_king, "capture-odds")


def test_any_expectation_about_one_roll_still_needs_dice():
    with pytest.raises(SuiteError, match="has no dice"):
        scenario(START).should_capture_with(0).should_pass().build()
