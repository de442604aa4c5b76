"""A colour mirror says the same about the other side."""

import pytest

from dicechess_scenarios import bundled_dir, check_scenario, load_suite, scenario_from_dict
from dicechess_scenarios._variants import mirror_pairs, mirrored_fields

VOID = {
    "fen": "4k3/8/8/8/8/8/8/4K2R w KQ d6 3 9 RK",
    "legalTurns": ["e1g1", "e1e2 h1h2"],
    "expectedResults": {"e1g1": "4k3/8/8/8/8/8/8/5RK1 b - - 4 9"},
}


def mirror(scenario, **changes):
    return scenario_from_dict(mirrored_fields(scenario) | changes)


def test_void_rights_and_targets_stay_and_blacks_turn_raises_the_move_number():
    assert mirrored_fields(scenario_from_dict(VOID)) == {
        "fen": "4k2r/8/8/8/8/8/8/4K3 b kq d3 3 9",
        "dice": [4, 6],
        "legalTurns": ["e8g8", "e8e7 h8h7"],
        "expectedResults": {"e8g8": "5rk1/8/8/8/8/8/8/4K3 w - - 4 10"},
    }


@pytest.mark.parametrize("name", ["movegen/results.json", "classic/classic_castling.json"])
def test_the_mirror_of_a_right_scenario_is_right_and_mirrors_back(name):
    for scenario in load_suite(bundled_dir() / name).scenarios:
        assert check_scenario(mirror(scenario)).status == "passed"
        back = mirror(mirror(scenario))
        assert (back.digest, back.fen_as_written) == (scenario.digest, scenario.fen_as_written)


def test_only_exact_mirrors_are_paired_and_each_once():
    white = scenario_from_dict(VOID)
    tidied = mirror(white, fen="4k2r/8/8/8/8/8/8/4K3 b k - 3 9")
    shorter = mirror(white, legalTurns=["e8g8"])
    black = mirror(white, legalTurns=["e8e7 h8h7", "e8g8"])
    assert mirror_pairs([white, tidied, shorter, black, mirror(white)]) == [(white, black)]
