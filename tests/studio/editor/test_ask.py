"""The ask page's questions."""

import pytest

from tests.docgen.suites import FREE_A_ROOK, START, lone_pawn, write_suite
from tests.studio.editor_api import EditorApi

KING_IN_REACH = "8/8/8/5k2/8/6N1/5P2/7K w - - 0 1 PPN"
PINNED = "4r1k1/8/8/8/8/8/4B3/4K3 w - - 0 1"


@pytest.fixture
def api(tmp_path):
    castles = {"id": "castles", "tags": ["castling"], "fen": "r3k3/8/8/8/8/8/8/4K3 b q - 0 1 rk"}
    castles |= {"legalTurns": ["e8c8"]}
    write_suite(tmp_path / "suite.json", lone_pawn("lone"), castles, FREE_A_ROOK)
    return EditorApi(tmp_path)


def ask(api, dfen, turn=None, variant="dice"):
    return api.ask("ask", setup=api.setup(dfen, variant), turn=turn)


def test_a_position_has_legal_moves_and_those_that_the_maximum_rule_forbids(api):
    moves = ask(api, f"{START} PR")["moves"]
    assert moves["legal"] == ["a2a3", "a2a4", "h2h3", "h2h4"]
    [forbidden] = moves["forbidden"]
    assert (forbidden["rule"]["anchor"], len(forbidden["moves"])) == ("maximum", 12)


@pytest.mark.parametrize(
    ("dfen", "turn", "legal", "rule", "witness"),
    [
        (f"{START} PR", "e2e4", False, "maximum", "a2a3 a1a2"),
        (f"{START} PR", "Nf3", False, "dice", "a2a3 a1a2"),
        (f"{START} PR", "", False, "pass", "a2a3 a1a2"),
        (f"{START} BQK", "pass", True, "pass", None),
        ("r3k3/8/8/8/8/8/8/4K3 b q - 3 9 rk", "O-O-O", True, "castling", "e8c8"),
        (KING_IN_REACH, "f2f4, g3f5", True, "king-capture", "f2f4 g3f5"),
    ],
)
def test_a_turn_gets_its_verdict_rule_and_witness(api, dfen, turn, legal, rule, witness):
    tried = ask(api, dfen, turn)["tried"]
    assert (tried["legal"], tried["rule"]["id"], tried["witness"]) == (legal, rule, witness)
    assert ("result" in tried) == legal


def test_the_next_moves_follow_the_turn_as_a_whole(api):
    tried = ask(api, KING_IN_REACH, "f2f4")["tried"]
    assert not tried["legal"]
    assert tried["next"]["legal"] == ["g3f5"]
    assert "g3e2" in tried["next"]["forbidden"][0]["moves"]


def test_classical_chess_has_its_own_rules(api):
    reply = ask(api, PINNED, "e2d3", "classic")
    assert reply["tried"]["rule"]["anchor"] == "classic-pin"
    assert reply["moves"]["legal"] == ["e1d1", "e1d2", "e1f1", "e1f2"]
    assert ask(api, PINNED, "Kd1", "classic")["tried"]["result"].startswith(
        "4r1k1/8/8/8/8/8/4B3/3K4"
    )
    assert "one move" in ask(api, PINNED, "e1d1 d1c1", "classic")["unread"]


def test_in_chess960_the_king_takes_its_rook(api):
    tried = ask(api, "4k3/8/8/8/8/8/8/4K1RR w G - 0 1 RK", "e1g1", "dice960")["tried"]
    assert tried["result"] == "4k3/8/8/8/8/8/8/5RKR b - - 1 1"


def test_what_is_missing_or_unreadable_is_said_beside_what_is_known(api):
    assert "dice" in ask(api, START, "e2e4")["unfinished"]
    reply = ask(api, f"{START} PR", "<b>")
    assert "<b>" in reply["unread"]
    assert reply["moves"]["legal"]
    two_kings = api.setup(START) | {"pieces": {"a1": "K", "b1": "K"}}
    assert "king" in api.ask("ask", setup=two_kings)["problem"]


def test_the_nearest_are_the_same_position_and_then_those_about_the_rule(api):
    setup = api.setup(f"{START.replace('0 1', '7 30')} PR")
    found = api.ask("nearest", setup=setup, rule="castling")["scenarios"]
    assert [(s["id"], s["same"]) for s in found] == [
        ("free-a-rook", True),
        ("castles", False),
        ("lone", False),
    ]
    assert api.ask("nearest", setup=api.setup(PINNED, "classic"))["scenarios"] == []
