"""The turns that the build writes for a card, replayed as a page replays them."""

import json
from pathlib import Path
from unittest.mock import Mock

import pytest

from dicechess import Position, square_name
from dicechess_docgen import catalog_files
from dicechess_docgen._cards.turns import MOST_TURNS, turn_data
from tests.docgen.suites import FREE_A_ROOK, START, Page, library_of, lone_pawn

CONFORMANCE = Path(__file__).parents[2] / "engine/data/conformance.jsonl"
NINE_QUEENS = "7k/8/1Q3Q2/3Q4/Q5Q1/2Q1Q3/7Q/KQ6 w - - 0 1 QQQ"


def replayed(script):
    """For each turn: the pieces at its end, the dice that it spent, and the DFEN written for it."""
    data = json.loads(script.decode().removeprefix("dicechessTurns(").removesuffix(");\n"))
    turns = {}
    for dfen, *places in data["turns"]:
        moves, changes, spends = zip(*(data["steps"][place] for place in places), strict=True)
        board = data["pieces"] | {square: new for step in changes for square, new in step.items()}
        pieces = {square: letter for square, letter in board.items() if letter}
        turns[" ".join(moves)] = (pieces, [die for dice in spends for die in dice], dfen)
    return turns


def turns_of(dfen, *named):
    return replayed(turn_data(Position.from_dfen(dfen), named, {}).content)


def test_replaying_the_steps_reaches_the_position_that_the_engine_reaches():
    for line in CONFORMANCE.read_text().splitlines()[::12]:
        case = json.loads(line)
        if not case["moves"]:
            continue
        position, turns = Position.from_dfen(case["dfen"]), turns_of(case["dfen"])
        assert sorted({turn.split()[0] for turn in turns}) == case["moves"]
        assert len(turns) == min(case["turnCount"], MOST_TURNS)
        for turn, (pieces, _, dfen) in list(turns.items())[::7]:
            after = position.play(turn)
            assert dfen == after.dfen()
            assert pieces == {square_name(at): piece for at, piece in after.piece_map().items()}


@pytest.mark.parametrize(
    ("dfen", "turn", "pieces", "dice"),
    [
        ("8/8/8/8/8/8/8/4K2R w K - 0 1 RK", "e1g1", {"g1": "K", "f1": "R"}, [4, 6]),
        ("8/8/8/8/8/8/8/4R3 w - - 0 1 R", "e1g1", {"g1": "R"}, [4]),
        ("8/8/8/1pP5/8/8/8/8 w - b6 0 1 P", "c5b6", {"b6": "P"}, [1]),
        ("8/8/1n6/1pP5/8/8/8/8 w - - 0 1 P", "c5b6", {"b6": "P", "b5": "p"}, [1]),
        ("8/8/8/8/8/8/1p6/8 b - - 0 1 pn", "b2b1n b1c3", {"c3": "n"}, [1, 2]),
        ("2k5/1P6/8/8/8/8/8/8 w - - 0 1 PN", "b7c8", {"c8": "P"}, [1]),
    ],
)
def test_a_step_carries_all_that_its_move_does(dfen, turn, pieces, dice):
    assert turns_of(dfen)[turn][:2] == (pieces, dice)


def test_a_sample_holds_the_legal_turns_that_the_scenario_names():
    assert "b2b4 d2d4 g2g4" not in turns_of(f"{START} PPP")
    turns = turns_of(f"{START} PPP", "b2b4 d2d4 g2g4", "b2b5", "")
    assert "b2b4 d2d4 g2g4" in turns
    assert "b2b5" not in turns


def test_millions_of_turns_are_capped_without_being_listed(tmp_path):
    queens = {"fen": NINE_QUEENS, "legalTurns": ["h2h8"]}
    files = catalog_files(library_of(tmp_path, queens))
    page, position = Page(files["suites/suite.md"]), Position.from_dfen(NINE_QUEENS)
    assert f"Capped: 200 of {position.count_turns():,} turns" in page.text
    (script,) = page.values("data-turns")
    firsts = {turn.split()[0] for turn in replayed(files[script])}
    assert firsts == {move.uci() for move in position.legal_moves()}
    unlistable = Mock(wraps=position, dice=position.dice, chess960=False, side_to_move=True)
    unlistable.en_passant_targets = ()
    assert turn_data(unlistable, [], {}).kept == MOST_TURNS
    unlistable.legal_turns.assert_not_called()


def test_a_short_list_is_not_called_capped_and_a_pass_has_nothing_to_play(tmp_path):
    passing = lone_pawn("pass", fen=f"{START} BQK", expectedMoves=[])
    page = Page(catalog_files(library_of(tmp_path, FREE_A_ROOK, passing))["suites/suite.md"])
    assert len(page.values("data-turns")) == 1
    assert "6 legal turns" in page.text
    assert "Capped" not in page.text
