"""Classical scenarios over the protocol, and Dice Chess engines that meet them."""

import io
import json

import pytest

from dicechess.classic import STARTING_FEN, Board, perft
from dicechess_scenarios import scenario_from_dict
from dicechess_scenarios._checking.check import check_against
from dicechess_scenarios._protocol import EngineClient
from dicechess_scenarios._protocol.server import reply_lines
from tests.scenarios.protocol.engines import LONE_PAWN, OURS, python
from tests.scenarios.samples import write_suite
from tests.studio.command_line import dicechess

PIN = {
    "variant": "classic",
    "fen": "4r1k1/8/8/8/8/8/4B3/4K3 w - - 0 1",
    "expectedMoves": ["e1d1", "e1d2", "e1f1", "e1f2"],
}
PINS = [PIN | {"id": f"pin-{number}"} for number in range(5)]
MATE = {"variant": "classic", "fen": "R5k1/5ppp/8/8/8/8/8/4K3 b", "expectedMoves": []}
OPENING = {
    "variant": "classic",
    "fen": "startpos",
    "expectedResults": {"e2e4": "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1"},
    "expectedPerft": [20, 400],
    "expectedOutcome": "none",
}
DICE_ONLY = """
import json, sys
for line in sys.stdin:
    request = json.loads(line)
    reply = {{"moves": ["a2a3", "a2a4"]}} if request["dfen"].endswith("P") else {}
    print(json.dumps({{"id": request["id"], **reply}}), flush=True)
"""
WITHOUT_DICE = ['{"moves": []}', '{"error": "no dice"}', "sys.exit(1)"]


def ask(op, fen, **more):
    request = {"id": 1, "op": op, "dfen": fen, "variant": "classic", **more}
    (reply,) = reply_lines(io.BytesIO(json.dumps(request).encode()))
    return json.loads(reply)


def test_our_engine_passes_every_kind_of_expectation_as_an_outside_one(tmp_path):
    suite = write_suite(tmp_path / "a.json", PIN, MATE, OPENING, LONE_PAWN)
    assert dicechess("check", suite, "--engine", OURS).out.endswith("\n4 passed\n")


@pytest.mark.parametrize(
    ("op", "fen", "more", "words"),
    [
        ("apply", PIN["fen"], {"turn": ["e2d3"]}, "pinned to the king by the rook on e8"),
        ("apply", STARTING_FEN, {"turn": []}, "one move"),
        ("moves", f"{STARTING_FEN} P", {}, "no dice"),
        ("moves", "8/8/8/8/8/8/8/8 w - - 0 1", {}, "no king"),
        ("perft", STARTING_FEN, {}, '"depth"'),
        ("perft", STARTING_FEN, {"depth": 7}, "0 to 6"),
    ],
)
def test_a_bad_classical_request_gets_an_error(op, fen, more, words):
    assert words in ask(op, fen, **more)["error"]


@pytest.mark.parametrize("reply", WITHOUT_DICE)
def test_a_dice_chess_engine_is_told_once_how_to_leave_classical_chess_out(tmp_path, reply):
    suite = write_suite(tmp_path / "a.json", *PINS, MATE, LONE_PAWN)
    command = ("check", suite, "--engine", python("-c", DICE_ONLY.format(reply)))
    status, out, _ = dicechess(*command)
    assert status == 1
    assert out.count("--variant dice") == 1
    status, out, _ = dicechess(*command, "--variant", "dice")
    assert (status, out.splitlines()[-1]) == (0, "1 passed")
    assert "--variant dice" not in dicechess(*command, "--variant", "classic").out


def test_an_engine_that_plays_classical_chess_badly_sees_every_failure(tmp_path):
    engine = python("-c", DICE_ONLY.format('{"moves": ["e1d1", "e2d3"]}'))
    out = dicechess("check", write_suite(tmp_path / "a.json", *PINS), "--engine", engine).out
    assert out.count("pinned to the king") == len(PINS)


def test_selecting_a_game_that_is_absent_is_an_error(tmp_path):
    suite = write_suite(tmp_path / "a.json", LONE_PAWN)
    status, _, err = dicechess("check", suite, "--variant", "classic")
    assert status == 2
    assert "leaves no scenario" in err


class AlwaysNamesTheTarget:
    def apply(self, fen, turn):
        board = Board(fen)
        board.push_uci(*turn)
        return board.fen(en_passant="fen")

    def perft(self, fen, depth):
        return perft(Board(fen), depth)


class BothGames:
    classic = AlwaysNamesTheTarget()


def test_an_op_that_an_engine_lacks_is_skipped_and_an_idle_target_is_no_mistake():
    result = check_against(EngineClient.for_object(BothGames()), scenario_from_dict(OPENING))
    assert result.passed_in_part
    assert result.unchecked == ("expectedOutcome",)


def test_pytest_runs_classical_scenarios_and_can_leave_them_out(pytester, monkeypatch):
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    write_suite(pytester.path / "a.json", PIN, OPENING, LONE_PAWN)
    pytester.makepyfile(test_other="def test_other(): assert True")
    plugin = ("-p", "dicechess", "-W", "ignore::pytest.PytestAssertRewriteWarning")
    pytester.runpytest(*plugin).assert_outcomes(passed=4)
    engine = ("--dicechess-engine", python("-c", DICE_ONLY.format('{"moves": []}')))
    pytester.runpytest(*plugin, *engine).stdout.fnmatch_lines(["*--dicechess-variant dice*"])
    selected = pytester.runpytest(*plugin, *engine, "--dicechess-variant", "dice")
    selected.assert_outcomes(passed=2, deselected=2)
