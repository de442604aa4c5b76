"""Addresses of lichess boards, wherever a position is taken."""

import json

import pytest

from dicechess import DfenError, Position
from dicechess.classic import tidy_fen
from dicechess_scenarios import SuiteError, check_scenario, load_suite, scenario_from_dict
from dicechess_scenarios._suites import plan_rewrite

FEN = "k7/5P2/8/8/8/8/8/6K1 w - - 0 1"
IN_PATH = FEN.replace(" ", "_")
CHESS960 = "https://lichess.org/analysis/chess960/7k/8/8/8/8/8/1P6/1R3K2_w_B_-_0_1"
LINKS = [
    f"https://lichess.org/analysis/fromPosition/{IN_PATH}#0",
    "https://lichess.org/editor?fen=k7%2F5P2%2F8%2F8%2F8%2F8%2F8%2F6K1+w+-+-+0+1",
    f"https://lichess.org/analysis/standard/{FEN.replace(' ', '%20')}?color=white",
    f"lichess.org/editor/{IN_PATH}?color=black&variant=fromPosition",
    f"https://lichess.org/analysis/{FEN}?color=white",
    f"https://lichess.org/analysis?fen={IN_PATH}&color=white",
]


@pytest.mark.parametrize("link", LINKS)
def test_an_address_gives_its_position_and_dice_may_follow(link):
    assert tidy_fen(link) == FEN
    assert Position.from_dfen(f'"{link}"').dfen() == FEN
    assert [str(move) for move in Position.from_dfen(f"{link} PB").legal_moves()] == ["f7f8b"]


def test_a_chess960_address_chooses_that_game():
    assert Position.from_dfen(f"{CHESS960} RK").explain("f1b1").legal
    scenario = scenario_from_dict({"fen": CHESS960, "dice": "RK", "legalTurns": ["f1b1"]})
    assert (scenario.variant, check_scenario(scenario).status) == ("dice960", "passed")


@pytest.mark.parametrize("game", [{"variant": "classic"}, {"variant": "dice", "dice": "RK"}])
def test_a_chess960_address_is_refused_in_another_game(game):
    with pytest.raises(SuiteError, match="Chess960"):
        scenario_from_dict({"fen": CHESS960, "expectedMoves": [], **game})


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("https://lichess.org/abcd1234", "holds no position"),
        ("https://lichess.org/analysis", "holds no position"),
        ("https://lichess.org/analysis/pgn/e4_e5", "holds no position"),
        (f"https://lichess.org/analysis/atomic/{IN_PATH}", "another game, 'atomic'"),
        ("https://[lichess.org/editor", "not a valid address"),
    ],
)
def test_any_other_address_is_refused_with_its_true_cause(link, cause):
    with pytest.raises(DfenError, match=cause):
        Position.from_dfen(link)


def test_formatting_a_suite_keeps_the_game_of_a_chess960_address(tmp_path):
    path = tmp_path / "suite.json"
    path.write_text(json.dumps([{"fen": CHESS960, "dice": "RK", "legalTurns": ["f1b1"]}]))
    plan_rewrite(path).save()
    assert load_suite(path).scenarios[0].variant == "dice960"
