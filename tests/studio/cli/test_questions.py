"""``dicechess moves``, ``turns`` and ``explain``."""

import json
import subprocess

import pytest

from tests.scenarios.samples import CASTLING, KING_HUNT, START
from tests.studio.command_line import PROCESS, dicechess

EDGE_PAWNS = "a2a3\na2a4\nh2h3\nh2h4\n"


def test_a_pipe_gets_one_move_a_line():
    assert dicechess("moves", f"{START} PR") == (0, EDGE_PAWNS, "")


def test_a_dfen_may_be_pasted_without_quotes():
    assert dicechess("moves", *START.split(), "PR").out == EDGE_PAWNS


@pytest.mark.parametrize("dice", ["PR", "rp", "1,4", "pawn,rook", "4 1"])
def test_the_dice_may_come_as_an_option(dice):
    assert dicechess("moves", START, "--dice", dice).out == EDGE_PAWNS


def test_a_terminal_gets_the_board_and_the_moves_by_piece():
    out = dicechess("moves", f"{START} PR", terminal=True).out
    assert "White to move with dice: pawn, rook" in out
    assert "pawn h2    h2h3 h2h4" in out


def test_moves_as_json():
    answer = json.loads(dicechess("moves", f"{START} RP", "--json").out)
    assert answer == {"dfen": f"{START} PR", "moves": EDGE_PAWNS.split()}


@pytest.mark.parametrize("command", ["moves", "turns"])
def test_a_pass_lists_nothing(command):
    assert dicechess(command, f"{START} BQK") == (0, "", "")
    assert json.loads(dicechess(command, f"{START} BQK", "--json").out)[command] == []
    assert "passes" in dicechess(command, f"{START} BQK", terminal=True).out


def test_turns_agree_as_text_json_and_count():
    turns = dicechess("turns", KING_HUNT).out.splitlines()
    assert len(turns) == 16
    assert {"g3f5", "f2f4 g3f5"} < set(turns)
    answer = json.loads(dicechess("turns", KING_HUNT, "--json").out)
    assert answer == {"dfen": KING_HUNT, "count": 16, "turns": sorted(turns)}
    assert dicechess("turns", KING_HUNT, "--count").out == "16\n"
    assert json.loads(dicechess("turns", KING_HUNT, "--count", "--json").out)["count"] == 16


def test_turns_stops_quietly_when_its_reader_leaves():
    command = [*PROCESS, "turns", "8/8/8/3Q4/8/8/1Q6/8 w - - 0 1 QQQ"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert len(process.stdout.readline().split()) == 3
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_a_legal_turn_is_explained_with_its_result():
    status, out, _ = dicechess("explain", CASTLING, "e1g1")
    assert (status, out.split(":")[0]) == (0, "legal")
    assert "result: 4k3/8/8/8/8/8/8/5RK1 b - - 1 1" in out


@pytest.mark.parametrize("turn", [["f2f4 g3e2"], ["f2f4", "G3-E2"]])
def test_an_illegal_turn_is_an_answer_and_not_an_error(turn):
    status, out, _ = dicechess("explain", KING_HUNT, *turn)
    assert (status, out.split(":")[0]) == (0, "illegal")
    assert "witness: " in out


def test_an_explanation_as_json():
    answer = json.loads(dicechess("explain", f"{START} PR", "e2e3", "--json").out)
    assert (answer["legal"], answer["rule"], answer["result"]) == (False, "maximum", None)
    assert answer["witness"] in dicechess("turns", f"{START} PR").out.splitlines()


def test_the_empty_turn_asks_about_a_pass():
    assert dicechess("explain", f"{START} BQK", "").out.startswith("legal")
    assert dicechess("explain", f"{START} N", "").out.startswith("illegal")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["moves", "8/8/8 w - - 0 1 P"], "bad DFEN"),
        (["moves", "\x1b[2J w - - 0 1 P"], "bad DFEN"),
        (["moves", "--variant", "dice", START], "no dice"),
        (["turns", START, "--json"], "no dice"),
        (["explain", "--variant", "dice", START, "e2e4"], "no dice"),
        (["moves", START, "--dice", "7"], "bad --dice"),
        (["moves", f"{START} P", "--dice", "N"], "disagrees"),
        (["explain", f"{START} N", "Nf3"], "bad turn"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(arguments, cause):
    status, out, err = dicechess(*arguments)
    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert cause in err
    assert "\x1b" not in err


def test_a_dropped_right_warns_apart_from_the_answer():
    status, out, err = dicechess("turns", "4k3/8/8/8/8/8/8/4K3 w K - 0 1 K", "--count")
    assert (status, out) == (0, "5\n")
    assert err.startswith("warning: ")


@pytest.mark.parametrize("command", ["moves", "turns", "explain", "best"])
def test_every_question_can_be_about_chess960(command):
    turn = ["f1g1"] if command == "explain" else []
    status, out, err = dicechess(command, 3, *turn, "--chess960", "--dice", "RK")
    assert (status, err) == (0, "")
    assert out.startswith(("f1g1\n", "legal: f1g1"))


def test_a_position_without_dice_is_classical_chess():
    fen = "r3k3/p7/P7/8/8/8/8/3RK3 b q - 0 1"
    listed = dicechess("moves", fen)
    assert listed.out.split() == ["a8b8", "a8c8", "a8d8", "e8e7", "e8f7", "e8f8"]
    assert "classical chess; for Dice Chess, add them" in listed.err
    assert '"variant": "classic"' in dicechess("moves", fen, "--json").out
    assert '"variant": "classic"' in dicechess("explain", fen, "e8e7", "--json").out
    assert "game: classical chess" in dicechess("explain", fen, "e8e7").out
    assert "may not castle through check" in dicechess("explain", fen, "e8c8").out
    assert dicechess("explain", fen, "e8e7", "a8b8").status == 2
    assert dicechess("moves", fen, "--variant", "dice").status == 2
