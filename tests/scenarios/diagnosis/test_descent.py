"""A wrong perft count leads to the move, on a small board."""

import json
from types import SimpleNamespace

import pytest

from benchmarks.buggy_chess import Game, uci
from benchmarks.classic_hunt import command_for
from dicechess import Position, perft
from dicechess_scenarios._diagnosis import trace_count
from dicechess_scenarios._protocol import EngineClient
from dicechess_scenarios._variants import VARIANTS
from tests.scenarios.samples import write_suite
from tests.studio.command_line import dicechess

KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
CORNERS = "r3k2r/p7/8/8/8/8/P5B1/4K3 w kq - 0 1"


def pieces(trace):
    return len(Position.from_dfen(trace.dfen).piece_map())


def traced(bug, fen, depth):
    with EngineClient.for_command(command_for(bug), speaks="uci") as client:
        return trace_count(client, VARIANTS["classic"], Position.from_dfen(fen), depth)


def test_perft_names_the_extra_move_and_the_rule():
    engine = command_for("black-castles-long-through-check")
    status, out, _ = dicechess("perft", KIWIPETE, 4, "--uci", engine)
    assert status == 1
    assert "depth 2: the engine counts 2,041, not 2,039" in out
    assert "r3k3/8/2N5/8/8/8/8/4K3 b q" in out
    assert "may not castle through check" in out


def test_perft_passes_a_right_engine():
    status, out, _ = dicechess("perft", "startpos", 2, "--perft-script", command_for("none"))
    assert (status, out.splitlines()[-1]) == (0, "depth 2: 400, as the engine counts")


def test_a_bug_in_making_a_move_keeps_the_shortest_path():
    trace = traced("target-outlives-its-move", "4k3/7p/8/8/8/8/PP6/4K3 w - - 0 1", 3)
    assert trace.observed == "After a2a4 e8f8, the engine allows b2a3."
    assert "afresh" in trace.note
    assert pieces(trace) == 4


def test_a_bug_in_unmaking_a_move_is_called_one():
    trace = traced("unmake-forgets-rights", CORNERS, 3)
    assert "unmaking" in trace.note
    assert pieces(trace) == 3


def test_a_report_holds_the_trace(tmp_path):
    scenario = {"variant": "classic", "fen": KIWIPETE, "expectedPerft": {"2": 2039}}
    suite = write_suite(tmp_path / "suite.json", scenario)
    engine = command_for("castles-through-check")
    assert "The engine allows e8" in dicechess("check", suite, "--uci", engine).out
    report = json.loads(dicechess("check", suite, "--uci", engine, "--format", "json").out)
    assert '"rule": "classic-castling"' in json.dumps(report)


@pytest.mark.parametrize(
    ("bug", "words"),
    [("castles-through-check", "allows e8"), ("unmake-leaves-castled-rook", "counts")],
)
def test_an_engine_that_cannot_divide_is_given_each_position_afresh(bug, words):
    classic = SimpleNamespace(
        moves=lambda fen: [uci(move) for move, _ in Game(fen, {bug}).divide(1)],
        perft=lambda fen, depth: Game(fen, {bug}).perft(depth),
    )
    client = EngineClient.for_object(SimpleNamespace(classic=classic))
    start = Position.from_dfen("r3k2r/8/8/8/8/8/P7/R3K2R w KQkq - 0 1")
    trace = trace_count(client, VARIANTS["classic"], start, 2 if "allows" in words else 3)
    assert words in trace.observed
    assert pieces(trace) <= 4


class NeverPromotesToAKnight:
    def turns(self, dfen):
        turns = Position.from_dfen(dfen).legal_turns()
        return [turn for turn in turns if "n" not in turn.uci()]

    def perft(self, dfen, depth):
        position = Position.from_dfen(dfen)
        if not position.dice:
            rolls = VARIANTS["dice"].rolls
            return sum(self.perft(position.with_dice(roll).dfen(), depth) for roll in rolls)
        after = [turn.position for turn in self.turns(dfen)] or [position.end_turn()]
        return len(after) if depth == 1 else sum(self.perft(p.dfen(), depth - 1) for p in after)


def test_dice_chess_descends_through_turns_and_rolls():
    start, engine = Position.from_dfen("k7/7p/8/8/8/8/p7/7K w - - 0 1 K"), NeverPromotesToAKnight()
    assert engine.perft(start.dfen(), 2) != perft(start, 2)
    methods = SimpleNamespace(
        turns=lambda d: [t.uci() for t in engine.turns(d)], perft=engine.perft
    )
    trace = trace_count(EngineClient.for_object(methods), VARIANTS["dice"], start, 2)
    assert trace.route == "h1g1 (ppp)"
    assert trace.observed == "The engine does not allow a2a1n."
    assert pieces(trace) <= 3
