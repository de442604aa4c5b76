"""UCI engines and perft scripts are checked with no adapter."""

import json
import os
import shlex
import shutil

import pytest

from benchmarks.classic_hunt import command_for
from dicechess_scenarios._model import EngineError
from dicechess_scenarios._protocol import EngineClient
from tests.scenarios.protocol.engines import EXAMPLES, needs, python
from tests.scenarios.samples import write_suite
from tests.studio.command_line import dicechess

STOCKFISH = shutil.which("stockfish", path=f"{os.environ['PATH']}{os.pathsep}/usr/games")
needs_stockfish = pytest.mark.skipif(not STOCKFISH, reason="stockfish is not installed")
CORNERED = "7k/8/8/8/8/8/8/K5R1 b - - 0 1"
ONE_MOVE = {"variant": "classic", "fen": CORNERED, "expectedMoves": ["h8h7"]}


def printing(tmp_path, text, *, uci=True, ending=""):
    """An engine that gives one answer to everything, and logs what it is sent."""
    source = f"import sys\nprint({text!r})\n{ending}"
    if uci:
        source = (
            "import sys\n"
            "for line in sys.stdin:\n"
            f"    print(line, end='', file=open({str(tmp_path / 'log')!r}, 'a'), flush=True)\n"
            "    if line.startswith('isready'): print('readyok', flush=True)\n"
            f"    if line.startswith('go'): print({text!r}, flush=True); {ending}\n"
        )
    (tmp_path / "engine.py").write_text(source)
    return python(tmp_path / "engine.py")


@needs_stockfish
def test_stockfish_passes_the_bundled_scenarios_and_a_hunt(tmp_path):
    checked = dicechess("check", "--uci", STOCKFISH, "--format", "json")
    assert checked.status == 0
    assert '"variant": "dice' not in checked.out
    hunted = dicechess("hunt", "--uci", STOCKFISH, "--out", tmp_path / "found.json")
    assert (hunted.status, hunted.out) == (0, "No disagreement at 1,000 positions with seed 0\n")


@needs("node")
@pytest.mark.skipif(
    not (EXAMPLES.parent / "node_modules/chess.js").exists(), reason="needs `npm ci`"
)
def test_chess_js_passes_the_bundled_scenarios_as_a_perft_script():
    script = shlex.join(["node", str(EXAMPLES / "javascript/perft.mjs")])
    assert dicechess("check", "--perft-script", script, "--timeout", 60).status == 0


def test_a_uci_engine_given_to_engine_gets_a_hint():
    status, _, err = dicechess("check", "--engine", command_for("none"), "--timeout", 1)
    assert status == 2
    assert "give it to --uci" in err


@pytest.mark.parametrize(
    "text",
    [
        "h8h7: 1\n\nNodes searched: 1\n",
        "option name Normalize score type check default true\nh8h7: 1\nTotal: 1",
        "h8h7 1\r\n\r\n1\r",
        "info string NNUE on\nH8H7 - 1\nTotal nodes: 1\nTime: 3 ms\ninfo nodes 77 nps 9",
        "h8g8: 0\nh8h7: 1\nNodes/second: 500\n1 nodes in 2 ms",
        "info string h8h7: 1\ninfo depth 1 nodes 1 time 0",
    ],
)
def test_the_usual_ways_to_print_a_divide_are_read(text, tmp_path):
    with EngineClient.for_command(printing(tmp_path, text), speaks="uci") as engine:
        answers = engine.about(CORNERED, "classic")
        assert (answers.moves(), answers.perft(1), answers.perft(2)) == (["h8h7"], 1, 1)


@pytest.mark.parametrize(
    ("text", "uci", "ending", "cause"),
    [
        ("Nodes searched: 1", True, "", "its moves add up to 0"),
        ("bestmove h8h7", True, "", "searched instead"),
        ("h8h7: 1", True, "", "timed out"),
        ("h8h7: 1", True, "sys.exit(3)", "exited with status 3"),
        ("h8h7: 1\nh8h7: 1\nTotal: 2", True, "", "duplicate: h8h7"),
        ("", False, "", "printed no total"),
        ("h8h7 1\n\n1", False, "sys.exit(4)", "exited with status 4"),
        ("h8h7 1\n\n1", False, "while True: pass", "timed out"),
    ],
)
def test_a_bad_answer_is_a_failure(text, uci, ending, cause, tmp_path):
    command = printing(tmp_path, text, uci=uci, ending=ending)
    timeout, speaks = 0.5 if cause == "timed out" else 10, "uci" if uci else "perft-script"
    with (
        EngineClient.for_command(command, timeout, speaks) as engine,
        pytest.raises(EngineError, match=cause),
    ):
        engine.about(CORNERED, "classic").moves()


def test_void_rights_are_dropped_and_an_impossible_position_fails_the_run_unsent(tmp_path):
    void = ONE_MOVE | {"id": "void", "fen": CORNERED.replace("b - -", "b KQ e3")}
    triple_check = {"variant": "classic", "fen": "4k3/2N3N1/3N4/8/8/8/8/K7 b - - 0 1"}
    impossible = triple_check | {"id": "impossible", "expectedPerft": {"1": 4}}
    suite = write_suite(tmp_path / "suite.json", void, impossible)
    status, out, _ = dicechess("check", suite, "--uci", printing(tmp_path, "h8h7: 1\nTotal: 1"))
    assert status == 1
    assert "a position that no game reaches" in out
    sent = (tmp_path / "log").read_text().splitlines()
    assert [line for line in sent if line.startswith("position")] == [f"position fen {CORNERED}"]


@pytest.mark.parametrize(
    "options", [("--engine", "x"), ("--perft-script", "x"), ("--variant", "dice")]
)
def test_options_that_contradict_uci_are_refused(options):
    status, _, err = dicechess("check", "--uci", "x", *options)
    assert status == 2
    assert "--uci" in err


@pytest.mark.parametrize("option", ["--dicechess-uci", "--dicechess-perft-script"])
def test_pytest_shows_the_move_behind_a_wrong_count(option, pytester):
    fen = "r3k3/8/8/8/8/8/7P/2R1K3 w q - 0 1"
    count = int(dicechess("perft", fen, 2).out)
    scenarios = [ONE_MOVE, {"variant": "classic", "fen": fen, "expectedPerft": {"2": count}}]
    pytester.mkdir("scenarios").joinpath("a.json").write_text(json.dumps({"scenarios": scenarios}))
    result = pytester.runpytest(option, command_for("black-castles-long-through-check"))
    result.assert_outcomes(passed=1, failed=1)
    assert "The engine allows e8c8." in result.stdout.str()
