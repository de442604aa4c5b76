"""``dicechess engine``, and the examples that pin the protocol from outside Python."""

import io
import json
import shlex
import subprocess

import pytest

from dicechess import Position
from dicechess_scenarios import bundled_dir
from dicechess_scenarios._protocol.limits import MAX_REQUEST_BYTES
from dicechess_scenarios._protocol.server import reply_lines
from tests.scenarios.protocol.engines import EXAMPLES, LONE_PAWN, OURS, needs
from tests.scenarios.samples import CASTLING, DROPPED_RIGHT, KING_HUNT, START, write_suite
from tests.studio.command_line import PROCESS, dicechess

ADAPTER = shlex.join(["node", str(EXAMPLES / "javascript/adapter.mjs")])
NINE_QUEENS = "k7/8/2Q2Q2/Q6Q/3Q4/1Q4Q1/4Q3/2Q4K w - - 0 1 QQQ"


def answers(*lines):
    return [json.loads(reply) for reply in reply_lines(io.BytesIO(b"\n".join(lines)))]


def ask(op, dfen, **more):
    (reply,) = answers(json.dumps({"id": "x", "op": op, "dfen": dfen, **more}).encode())
    assert reply.pop("id") == "x"
    return reply


def test_it_passes_every_bundled_scenario_through_the_protocol():
    status, out, _ = dicechess("check", bundled_dir(), "--engine", OURS, "--format", "json")
    report = json.loads(out)
    assert (status, report["passed"]) == (0, len(report["scenarios"]))


def test_parse_gives_the_normal_form_the_colour_and_the_dice():
    assert ask("parse", "4k3/8/8/8/8/8/8/4K3 b - - KPB") == {
        "dfen": "4k3/8/8/8/8/8/8/4K3 b - - 0 1 pbk",
        "activeColor": "black",
        "dice": [1, 3, 6],
        "warnings": [],
    }
    assert "dropped" in ask("parse", DROPPED_RIGHT["fen"])["warnings"][0]


def test_results_pairs_each_turn_with_what_apply_gives():
    results = ask("results", KING_HUNT)["results"]
    assert [result["turn"] for result in results] == ask("turns", KING_HUNT)["turns"]
    assert len(results) == ask("count", KING_HUNT)["count"] == 16
    assert all(ask("apply", KING_HUNT, turn=r["turn"]) == {"dfen": r["dfen"]} for r in results)


def test_a_pass_has_no_turns_and_is_the_best_one():
    passed = {"dfen": START.replace(" w ", " b ")}
    assert ask("turns", f"{START} BQK") == {"turns": []}
    assert ask("apply", f"{START} BQK", turn=[]) == passed
    assert ask("best", f"{START} BQK") == {"turn": [], "score": None, **passed}


def test_a_client_follows_a_turn_by_its_tree_and_its_dice():
    assert ask("tree", f"{START} PR")["tree"]["a2a4"] == {"a1a2": {}, "a1a3": {}}
    assert ask("tree", KING_HUNT, turn=["f2f4"])["tree"].keys() == {"g3f5"}
    after_the_pawn = {"spendable": [4], "dice": [4, 5], "moves": ["a1a2"], "complete": False}
    assert ask("spendable", f"{START} PRQ", turn=["a2a3"]) == after_the_pawn
    assert "e2e4" in ask("spendable", f"{START} PR", turn=["e2e4"])["error"]


def test_it_counts_whole_turns_and_capturing_throws():
    assert ask("perft", f"{START} PR", depth=2) == {"perft": 67456}
    assert ask("perft", START, depth=1) == {"perft": 11245}
    assert ask("captureRolls", "k7/1P6/8/8/8/8/8/7K w - - 0 1") == {"captureRolls": 216 - 5**3}


def test_it_castles_as_in_chess960():
    after = ask("apply", "4k3/8/8/8/8/8/8/1K3R1R w F - 0 1 RK", variant="dice960", turn=["b1f1"])
    assert after == {"dfen": "4k3/8/8/8/8/8/8/5RKR b - - 1 1"}


def test_the_best_turn_takes_the_king():
    best = ask("best", KING_HUNT, bot="greedy")
    assert (best["turn"], best["score"]) == (["g3f5"], 2**31 - 1)


@pytest.mark.parametrize("bot", ["random", "greedy", "expectimax"])
def test_a_seed_and_a_budget_give_the_same_legal_turn(bot):
    first, second = (ask("best", f"{START} PPN", bot=bot, seed=5, nodes=500) for _ in range(2))
    assert first == second
    assert Position.from_dfen(f"{START} PPN").play(first["turn"]).dfen() == first["dfen"]


@pytest.mark.parametrize(
    ("op", "dfen", "more", "cause"),
    [
        ("moves", "nonsense", {}, "ends too soon"),
        ("moves", 7, {}, '"dfen" must be text'),
        ("moves", START, {}, "no dice"),
        ("moves", CASTLING, {"variant": ["dice"]}, '"variant"'),
        (None, CASTLING, {}, '"op"'),
        ("apply", CASTLING, {}, '"turn" is required'),
        ("apply", CASTLING, {"turn": [{}]}, "not a move"),
        ("apply", CASTLING, {"turn": ["e1d1"]}, "e1d1"),
        ("turns", NINE_QUEENS, {}, "too many to list"),
        ("best", CASTLING, {"bot": "oracle"}, "oracle"),
        ("best", CASTLING, {"seed": "one"}, '"seed"'),
        ("best", CASTLING, {"seconds": float("nan")}, '"seconds"'),
        ("best", CASTLING, {"nodes": 5.0}, '"nodes" must be a whole number or null, not 5.0'),
        ("perft", START, {"variant": "classic", "depth": True}, '"depth" must be a whole number'),
        ("best", CASTLING, {"nodes": 0}, '"nodes"'),
    ],
)
def test_a_bad_request_gets_an_error_with_its_id(op, dfen, more, cause):
    assert cause in ask(op, dfen, **more)["error"]


def test_an_unknown_op_is_unsupported():
    assert ask("resign", CASTLING) == {"unsupported": True}


@pytest.mark.parametrize(
    "line",
    [b"{", b"\xff", b"[1]", b'{"id": NaN}', b"[" * 50_000, b"9" * 9_000, b"x" * 200_000],
    ids=lambda line: repr(line[:12]),
)
def test_an_unreadable_line_gets_one_error_and_the_next_is_answered(line):
    good = json.dumps({"id": 2, "op": "count", "dfen": KING_HUNT}).encode()
    refusal, answer = answers(line, b"", good.ljust(MAX_REQUEST_BYTES))
    assert (refusal.keys(), refusal["id"]) == ({"id", "error"}, None)
    assert answer == {"id": 2, "count": 16}


@needs("javac")
def test_the_java_client_takes_its_tour():
    command = ["java", EXAMPLES / "java/DiceChessClient.java", *PROCESS, "engine"]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    assert lines[:2] == [
        "Position[dfen=7k/1P6/8/8/8/8/8/K7 w - - 0 1 PN, activeColor=white, dice=[1, 2]]",
        "moves: [b7b8n]",
    ]
    assert "Turn[moves=[b7b8n, b8d7], dfen=7k/3N4/8/8/8/8/8/K7 b - - 1 1]" in lines[2:5]
    assert lines[5].startswith("refused: b7b8q")
    assert lines[6:] == [
        "after: 7k/3N4/8/8/8/8/8/K7 b - - 1 1",
        "best: Turn[moves=[h1h8], dfen=7R/8/8/8/8/8/8/K7 b - - 0 1]",
    ]


@needs("node")
def test_the_javascript_toy_is_right_as_far_as_it_goes():
    status, out, _ = dicechess("check", bundled_dir(), "--engine", ADAPTER, "--format", "json")
    report = json.loads(out)
    assert (status, report["failed"]) == (1, 0)  # it declines most positions
    assert report["passed"] + report["passedInPart"] > 20


@needs("node")
def test_the_javascript_adapter_carries_every_op_and_keeps_logs_out_of_the_way(tmp_path):
    after = "4k3/8/8/8/8/P7/8/4K3 b - - 0 1"
    (tmp_path / "engine.cjs").write_text(f"""
        exports.moves = async () => (console.log("thinking"), ["a2a3", "a2a4"]);
        exports.turns = () => [["a2a3"], ["a2a4"]];
        exports.apply = (dfen, [move]) => {{
            if (move !== "a2a3") throw new Error("too far");
            return "{after}";
        }};
    """)
    right = {**LONE_PAWN, "expectedTurnCount": 2, "expectedResults": {"a2a3": after}}
    refused = {**LONE_PAWN, "id": "far", "expectedResults": {"a2a4": after}}
    suite = write_suite(tmp_path / "suite.json", right, refused)
    out = dicechess("check", suite, "--engine", f"{ADAPTER} '{tmp_path}/engine.cjs'").out
    assert out.splitlines()[-1] == "1 passed, 1 failed"
    assert "the engine said: Error: too far" in out


def test_a_turn_to_apply_may_be_one_string():
    assert ask("apply", LONE_PAWN["fen"], turn="a2a3") == {"dfen": "4k3/8/8/8/8/P7/8/4K3 b - - 0 1"}
