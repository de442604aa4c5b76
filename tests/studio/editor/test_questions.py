"""What the editor asks of the engine."""

import asyncio
import json
import random
import threading
from pathlib import Path

import pytest

from dicechess import STARTING_DFEN, Position
from dicechess_scenarios import bundled_dir, check_scenario, load_suites, scenario_from_dict
from dicechess_studio._editor import acting as _acting
from dicechess_studio._editor import drafts as _drafts
from dicechess_studio._editor import operations as _api
from dicechess_studio._editor import setups as _setups
from tests.docgen.suites import lone_pawn, write_suite
from tests.studio.editor_api import LONE_PAWN, EditorApi

FREE_A_ROOK = f"{STARTING_DFEN} PR"
CONFORMANCE = Path(__file__).parents[2] / "engine/data/conformance.jsonl"


@pytest.fixture
def api(tmp_path):
    write_suite(tmp_path / "suite.json", lone_pawn("a"))
    return EditorApi(tmp_path)


def described(api, dfen, **changes):
    return api.ask("position", setup=api.setup(dfen) | changes)


def test_only_founded_rights_and_targets_are_on_offer(api):
    choices = described(api, "r3k3/8/8/1p1p4/4P3/8/8/4K2R w - - 0 1")["choices"]
    assert (choices["castling"], choices["enPassant"]) == (["K", "q"], ["b6", "d6"])


def test_there_is_no_fourth_target(api):
    choices = described(api, "4k3/8/8/8/PPPP4/8/8/4K3 b - a3b3d3 0 1")["choices"]
    assert choices["enPassant"] == ["a3", "b3", "d3"]


def test_a_board_that_is_no_position_says_why(api):
    position = described(api, LONE_PAWN, pieces={"a1": "K", "b1": "K"})
    assert "more than one king" in position["problem"]


def test_a_duplicate_is_found_whatever_the_clocks_but_not_with_other_dice(api):
    assert [other["id"] for other in described(api, LONE_PAWN, number=9)["duplicates"]] == ["a"]
    assert described(api, LONE_PAWN, dice=[6])["duplicates"] == []


def test_a_legal_turn_acted_out_by_hand_ends_as_the_engine_has_it():
    chance = random.Random(1)
    for line in CONFORMANCE.read_text().splitlines():
        position = Position.from_dfen(json.loads(line)["dfen"])
        turns = position.legal_turns()
        for turn in chance.sample(turns, min(len(turns), 4)):
            last = _acting.act_out(position, turn.uci())["frames"][-1]
            assert last["pieces"] == _setups.pieces_of(turn.position), (position, turn)
            assert len(last["spent"]) == turn.dice_spent


def test_acting_out_does_not_betray_that_castling_is_illegal(api):
    def last_board(dfen):
        return api.ask("act-out", setup=api.setup(dfen), turn="e1g1")["frames"][-1]["pieces"]

    with_right, without = (f"4k3/8/8/8/8/8/8/4K2R w {right} - 0 1 RK" for right in "K-")
    assert last_board(with_right) == last_board(without) == {"e8": "k", "f1": "R", "g1": "K"}


def test_a_comparison_explains_agreements_and_differences_with_witnesses(api):
    draft = api.draft(FREE_A_ROOK, expectedMoves=["a2a3", "a2a4", "e2e4", "h2h3"])
    comparison = api.ask("compare", draft=draft)
    assert [(d["kind"], d["subject"], d["witness"]) for d in comparison["differences"]] == [
        ("missing", "e2e4", "a2a3 a1a2"),
        ("unexpected", "h2h4", "h2h4 h1h2"),
    ]
    assert [a["witness"] for a in comparison["agreements"]] == [
        "a2a3 a1a2",
        "a2a4 a1a2",
        "h2h3 h1h2",
    ]


def test_taking_the_engines_answer_settles_every_kind_of_difference_in_its_name(api):
    draft = api.draft(
        expectedMoves=["a2a5"],
        expectedTurns=["a2a3", "e1e2"],
        expectedTurnCount=9,
        legalTurns=["e1e2"],
        illegalTurns=["a2a4"],
        expectedResults={"a2a3": STARTING_DFEN, "a2a6": STARTING_DFEN},
        answerSource="person",
    )
    assert api.ask("correct", draft=draft)["answer"] == {
        "expectedMoves": ["a2a3", "a2a4"],
        "expectedTurns": ["a2a3", "a2a4"],
        "expectedTurnCount": 2,
        "legalTurns": ["a2a4"],
        "illegalTurns": ["e1e2"],
        "expectedResults": {"a2a3": "4k3/8/8/8/8/P7/8/4K3 b - - 0 1"},
        "expectedPerft": {},
        "expectedOutcome": None,
        "answerSource": "engine",
    }


def test_accepting_one_difference_leaves_the_others_but_credits_the_engine(api):
    draft = api.draft(expectedMoves=["a2a5"], answerSource="person")
    only = {"field": "expectedMoves", "subject": "a2a3"}
    answer = api.ask("correct", draft=draft, only=only)["answer"]
    assert (answer["expectedMoves"], answer["answerSource"]) == (["a2a3", "a2a5"], "engine")


def test_thousands_of_turns_are_taken_as_a_count(api):
    answer = api.ask("correct", draft=api.draft(f"{STARTING_DFEN} PPP", expectedTurns=[]))["answer"]
    assert (answer["expectedTurns"], answer["expectedTurnCount"]) == (None, 3376)


def test_the_twin_of_every_bundled_scenario_passes():
    for suite in load_suites([bundled_dir()]).suites:
        for scenario in suite.scenarios:
            twin = scenario_from_dict(_drafts.fields_of(_drafts.twin_of(scenario)))
            assert check_scenario(twin).status == "passed", scenario.id


@pytest.mark.parametrize(
    ("dfen", "turn", "wins", "fatal_rolls"),
    [
        ("4k3/8/8/8/8/8/8/K3R3 w - - 0 1 R", "e1e8", True, 0),
        ("8/8/8/8/8/8/8/K6r w - - 0 1 P", "", False, 216 - 5**3),  # any rook die will do
    ],
)
def test_the_bot_suggests_a_turn_and_says_what_it_risks(api, dfen, turn, wins, fatal_rolls):
    advice = api.ask("advise", setup=api.setup(dfen))
    assert (advice["turn"], advice["capturesKing"]) == (turn, wins)
    assert advice["fatalRolls"] == fatal_rolls


def test_a_long_question_holds_up_no_other(api, monkeypatch):
    started, answered = threading.Event(), threading.Event()

    def long_question(*_):
        started.set()
        return {"overtaken": answered.wait(20)}

    async def both():
        async with api.client() as client:
            slow = asyncio.create_task(client.post("/studio/api/compare", json={}))
            await asyncio.to_thread(started.wait)
            await client.post("/studio/api/library", json={})
            answered.set()
            return (await slow).json()

    monkeypatch.setitem(_api.QUESTIONS, "compare", long_question)
    assert asyncio.run(both()) == {"overtaken": True}
