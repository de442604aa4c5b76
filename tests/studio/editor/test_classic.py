"""Classical scenarios, from the editor's server's side."""

import json

import pytest

from dicechess import STARTING_DFEN
from dicechess_scenarios import bundled_dir, load_suite, load_suites
from dicechess_scenarios._model import answers as _answers
from dicechess_scenarios._variants import VARIANTS
from dicechess_studio._editor.comparison import compare
from dicechess_studio._editor.drafts import draft_of
from tests.docgen.suites import lone_pawn, write_suite
from tests.studio.editor_api import EditorApi

PINNED_BISHOP = "k3r3/8/8/8/8/8/4B3/4K3 w - - 0 1"
KINGS_MOVES = ["e1d1", "e1d2", "e1f1", "e1f2"]
STALEMATE = "k7/2Q5/8/8/8/8/8/4K3 b - - 0 1"


@pytest.fixture
def file(tmp_path):
    pin = {"id": "pin", "variant": "classic", "fen": PINNED_BISHOP, "expectedPerft": [4]}
    return write_suite(tmp_path / "suite.json", lone_pawn("a", variant="dice"), pin)


@pytest.fixture
def api(file):
    return EditorApi(file.parent)


def described(api, fen, variant="classic"):
    return api.ask("position", setup=api.setup(fen, variant))


def compared(api, fen, **answer):
    return api.ask("compare", draft=api.draft(fen, variant="classic", **answer))


@pytest.mark.parametrize(
    ("fen", "reason"),
    [
        ("8/8/8/8/8/8/8/4K3 w - - 0 1", "Black has no king"),
        ("k3r3/8/8/8/8/8/8/4K3 b - - 0 1", "White is in check although Black is to move"),
    ],
)
def test_a_board_that_classical_chess_cannot_judge_says_why_and_keeps_its_fen(api, fen, reason):
    position = described(api, fen)
    assert reason in position["unfinished"]
    assert position["dfen"] == fen


def test_a_square_is_on_offer_only_if_a_pawn_can_just_have_passed_it(api):
    fen = "4k3/3n4/8/1p1p4/8/8/8/4K3 w - - 0 1"
    assert described(api, fen)["choices"]["enPassant"] == ["b6"]
    assert described(api, fen, "dice")["choices"]["enPassant"] == ["b6", "d6"]


def test_a_duplicate_is_of_the_same_game(api):
    assert [other["id"] for other in described(api, PINNED_BISHOP)["duplicates"]] == ["pin"]
    assert described(api, PINNED_BISHOP, "dice")["duplicates"] == []


def test_a_pinned_piece_is_explained_in_classical_terms(api):
    comparison = compared(api, PINNED_BISHOP, expectedMoves=[*KINGS_MOVES, "e2d3"])
    (difference,) = comparison["differences"]
    assert "the bishop is pinned to the king by the rook on e8" in difference["message"]
    assert [agreement["subject"] for agreement in comparison["agreements"]] == KINGS_MOVES


def test_no_move_an_outcome_and_a_count_are_each_agreed(api):
    answer = {"expectedMoves": [], "expectedPerft": {"1": 0}, "expectedOutcome": "stalemate"}
    assert [item["wording"] for item in compared(api, STALEMATE, **answer)["agreements"]] == [
        ["the engine finds none either"],
        ["the engine also counts 0"],
        ["the engine also finds stalemate"],
    ]


def test_a_count_that_the_engine_gives_up_on_is_no_agreement(api, monkeypatch):
    monkeypatch.setattr(_answers, "MAX_PERFT_NODES", 100)
    comparison = compared(api, STARTING_DFEN, expectedPerft={"2": 99})
    assert "above the limit" in comparison["unanswered"]
    assert comparison["agreements"] == []


def test_taking_the_engines_answer_settles_the_outcome_and_the_counts(api):
    wrong = {"expectedOutcome": "checkmate", "expectedPerft": {"1": 20, "2": 40}}
    draft = api.draft(STARTING_DFEN, variant="classic", **wrong)
    answer = api.ask("correct", draft=draft)["answer"]
    assert (answer["expectedOutcome"], answer["expectedPerft"]) == ("none", {"1": 20, "2": 400})


@pytest.mark.parametrize("scenario_id", ["a", "pin"])
def test_rewording_changes_only_the_words(api, file, scenario_id):
    before = json.loads(file.read_text())
    api.save(api.open(scenario_id), title="Reworded")
    for scenario in before["scenarios"]:
        if scenario["id"] == scenario_id:
            scenario["title"] = "Reworded"
    assert json.loads(file.read_text()) == before


def test_scenarios_can_change_their_game(api, file):
    dice, classical = api.open("a"), api.open("pin")
    api.save(dice, **classical["draft"])
    api.save(classical, **dice["draft"])
    digests = [scenario.digest for scenario in load_suite(file).scenarios]
    assert digests == [classical["digest"], dice["digest"]]


def test_every_bundled_scenario_opens_as_it_is_and_is_agreed():
    for suite in load_suites([bundled_dir() / "classic"]).suites:
        for scenario in suite.scenarios:
            comparison = compare(VARIANTS, draft_of(scenario))
            assert comparison["status"] == "passed", scenario.id
            assert comparison["agreements"], scenario.id
