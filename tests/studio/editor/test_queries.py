"""What the editor asks of the engine."""

import asyncio
import threading

import pytest

from dicechess import STARTING_DFEN
from dicechess_studio._editor.operations import OPERATIONS
from tests.docgen.suites import lone_pawn, write_suite
from tests.studio.editor_api import LONE_PAWN, EditorApi

FREE_A_ROOK = f"{STARTING_DFEN} PR"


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


def test_acting_out_does_not_betray_that_castling_is_illegal(api):
    def changes(dfen):
        return api.ask("act-out", setup=api.setup(dfen), turn="e1g1")["steps"][-1]["changes"]

    with_right, without = (f"4k3/8/8/8/8/8/8/4K2R w {right} - 0 1 RK" for right in "K-")
    assert changes(with_right) == changes(without) == {"e1": "", "h1": "", "f1": "R", "g1": "K"}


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
        "expectedCaptureRolls": None,
        "answerSource": "engine",
        "correctedAfterEngine": None,
    }


@pytest.mark.parametrize(
    ("source", "corrected"), [("person", True), ("model", True), ("engine", None)]
)
def test_accepting_one_difference_keeps_the_author_and_is_recorded(api, source, corrected):
    draft = api.draft(expectedMoves=["a2a5"], answerSource=source)
    only = {"field": "expectedMoves", "subject": "a2a3"}
    answer = api.ask("correct", draft=draft, only=only)["answer"]
    assert (answer["expectedMoves"], answer["answerSource"]) == (["a2a3", "a2a5"], source)
    saved = api.ask("save", draft=draft | {"answer": answer}, suite="suite.json")
    assert saved["draft"]["answer"]["correctedAfterEngine"] is corrected


def test_accepting_a_clock_does_not_relabel_the_moves(api):
    results = {"a2a3": "4k3/8/8/8/8/P7/8/4K3 b - - 7 1"}
    draft = api.draft(
        expectedMoves=["a2a3", "a2a4"], expectedResults=results, answerSource="person"
    )
    answer = api.ask("correct", draft=draft)["answer"]
    assert api.ask("correct", draft=draft | {"answer": answer})["answer"] == answer
    assert answer["expectedResults"]["a2a3"].endswith(" 0 1")
    assert (answer["answerSource"], answer["correctedAfterEngine"]) == ("person", True)


def test_thousands_of_turns_are_taken_as_a_count(api):
    answer = api.ask("correct", draft=api.draft(f"{STARTING_DFEN} PPP", expectedTurns=[]))["answer"]
    assert (answer["expectedTurns"], answer["expectedTurnCount"]) == (None, 3376)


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

    monkeypatch.setitem(OPERATIONS, "compare", long_question)
    assert asyncio.run(both()) == {"overtaken": True}


@pytest.mark.parametrize(
    ("dfen", "typed", "moves"),
    [
        (STARTING_DFEN, "Nf3 e4 nc3 E2-E3 Ng1h3 O-O 0-0-0", "g1f3 e2e4 b1c3 e2e3 g1h3 e1g1 e1c1"),
        ("4k3/8/8/8/2p1p3/3P4/8/4K3 b - - 0 1", "exd3 c3 Kd7+", "e4d3 c4c3 e8d7"),
        ("4k3/1P6/8/8/8/8/8/R3K2R w - - 0 1", "b8=N Rd1 Rhd1", "b7b8n a1d1 h1d1"),
        (STARTING_DFEN, "Bc4 Qh5 Ke8 a6", "f1c4 d1h5 e1e8 a2a6"),  # none is legal
    ],
)
def test_moves_are_typed_as_players_write_them_legal_or_not(api, dfen, typed, moves):
    assert (
        api.ask("read-moves", setup=api.setup(dfen), moves=typed.split())["moves"] == moves.split()
    )


def test_a_typed_turn_follows_its_own_moves(api):
    body = {"setup": api.setup(STARTING_DFEN), "moves": ["Nf3", "Ne5", "Nxf7"], "inTurn": True}
    assert api.ask("read-moves", **body)["moves"] == ["g1f3", "f3e5", "e5f7"]


@pytest.mark.parametrize(
    ("typed", "words"),
    [("Nd2", "could be b1d2 or f3d2"), ("Qd4", "fits no white queen"), ("e9", "is not a move")],
)
def test_a_move_that_cannot_be_read_is_refused_in_plain_words(api, typed, words):
    setup = api.setup("4k3/8/8/8/8/5N2/8/1N2K3 w - - 0 1 N")
    assert words in api.ask("read-moves", 422, setup=setup, moves=[typed])["error"]


def test_chess960_starts_by_number_or_at_random(api):
    start = api.ask("chess960-start", number=" 0")["setup"]
    assert api.ask("position", setup=start)["dfen"].startswith("bbqnnrkr/")
    assert api.ask("read-moves", setup=start, moves=["O-O", "O-O-O"])["moves"] == ["g1h1", "g1f1"]
    assert len({api.ask("chess960-start")["number"] for _ in range(8)}) > 1
    assert "0 to 959" in api.ask("chess960-start", 422, number="960")["error"]


def test_a_chess960_right_stays_with_its_rook_as_the_board_is_set_up(api):
    setup = api.setup("4k3/8/8/8/8/8/8/1K3R2 w K - 0 1 RK", "dice960")
    position = api.ask("position", setup=setup | {"pieces": setup["pieces"] | {"h1": "R"}})
    assert position["dfen"] == "4k3/8/8/8/8/8/8/1K3R1R w F - 0 1 RK"
    rights = position["choices"]["rights"]
    assert [right["label"] for right in rights] == ["White rook f1", "White rook h1"]
    # The king steps past one of two rooks that have a right, which puts both on one side of it.
    crossed = setup | {"pieces": {"a1": "K", "c1": "R", "f1": "R"}, "castling": ["F", "C"]}
    assert api.ask("position", setup=crossed)["dfen"].split()[2] == "K"


def test_perft_and_capture_odds_need_no_dice(api):
    draft = api.draft("8/8/8/8/8/8/8/K6r b - - 0 1", expectedCaptureRolls=1, expectedPerft={"1": 1})
    draft |= api.ask("correct", draft=draft)
    assert draft["answer"]["expectedCaptureRolls"] == 216 - 5**3
    view = api.ask("scenario-view", **api.ask("save", draft=draft, suite="suite.json"))
    assert not view["fails"]
    assert sum(roll["throws"] for roll in view["captures"]) == 216 - 5**3
