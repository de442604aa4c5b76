"""The hunt in classical chess, against a generator with planted bugs."""

from itertools import islice
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import chess
import pytest

from benchmarks import buggy_chess
from benchmarks.classic_hunt import command_for, hunt_for
from dicechess import Position
from dicechess.classic import Board
from dicechess_scenarios import scenario_from_dict
from dicechess_scenarios._checking import check_against
from dicechess_scenarios._diagnosis import Descent
from dicechess_scenarios._house_rules import HouseRules
from dicechess_scenarios._hunt import Hunt, drafts_for
from dicechess_scenarios._hunt.classical import ClassicalComparer
from dicechess_scenarios._hunt.positions import positions
from dicechess_scenarios._protocol import EngineClient
from dicechess_scenarios._variants import VARIANTS
from tests.scenarios.protocol.engines import python
from tests.studio.command_line import dicechess


def test_python_chess_finds_every_position_valid():
    fens = islice(positions(1, VARIANTS["classic"]), 1_000)
    assert [fen for fen in fens if not chess.Board(fen).is_valid()] == []


@pytest.mark.parametrize(
    "bug", ["no-en-passant-in-check", "rook-move-keeps-right", "unmake-forgets-target"]
)
def test_a_bug_becomes_small_drafts_that_the_engine_fails(bug):
    outcome = hunt_for(command_for(bug), seed=0)
    assert outcome.pieces <= 6
    assert outcome.failed_drafts == outcome.drafts


def test_a_right_that_a_harmless_move_costs_is_found():
    engine = command_for("any-h-file-rook-costs-right")
    with EngineClient.for_command(engine, speaks="uci") as client:
        assert any(Hunt(client, 13, variant="classic").run(1_000))


def test_an_engine_that_has_castled_is_made_to_move_again():
    """Or one that still looks for its king on e1 would pass."""
    with (
        EngineClient.for_command(command_for("none"), speaks="uci") as client,
        patch.object(Descent, "find", return_value=None) as find,
    ):
        list(Hunt(client, variant="classic").run(300))
    counts = (call.args for call in find.call_args_list)
    castled = [
        depth
        for position, depth, path in counts
        if len(path) == 1 and chess.Board(position.dfen()).is_castling(chess.Move.from_uci(*path))
    ]
    assert len(castled) >= 5
    assert min(castled) >= 2


def test_a_target_on_each_edge_meets_pawns_on_the_other():
    boards = map(chess.Board, islice(positions(0, VARIANTS["classic"]), 300))
    files = {
        chess.square_file(board.ep_square)
        for board in boards
        if board.ep_square
        and board.pieces(chess.PAWN, board.turn) & chess.BB_SQUARES[board.ep_square ^ 15]
    }
    assert files >= {0, 7}


def test_a_right_engine_gets_at_most_one_request_for_each_position():
    with EngineClient.for_command(command_for("none"), speaks="uci") as client:
        assert not any(Hunt(client, variant="classic").run(100))
    assert 90 < sum(counts.total() for counts in client.log.counts.values()) <= 100


def test_once_time_is_up_one_finding_ends_the_hunt(monkeypatch):
    monkeypatch.setattr("dicechess_scenarios._hunt.hunt.CLASSICAL_SECONDS", -1)
    with EngineClient.for_command(command_for("kings-may-touch"), speaks="uci") as client:
        hunt = Hunt(client, variant="classic")
        *agreed, last = hunt.run(1_000)
    assert (any(agreed), last, hunt.has_seen_enough) == (False, True, True)


def test_known_failures_do_not_end_a_hunt(monkeypatch, tmp_path):
    monkeypatch.setattr("dicechess_scenarios._hunt.hunt.MAX_CLASSICAL_FINDS", 1)
    hunt = ("hunt", "--uci", command_for("kings-may-touch"), "--out", tmp_path / "found.json")
    known = ("--known-failures", tmp_path / "known.txt", "--update-known")
    assert "of 60 positions" not in dicechess(*hunt, "--positions", 60).out
    assert "of 60 positions" in dicechess(*hunt, "--positions", 60, *known).out


def test_the_command_writes_drafts_that_check_fails(tmp_path):
    out, engine = tmp_path / "found.json", command_for("kings-may-touch")
    status, text, _ = dicechess("hunt", "--uci", engine, "--out", out)
    assert status == 1
    assert "the engine allows the king to move into check" in text
    assert dicechess("check", out).status == 0
    assert dicechess("check", out, "--uci", engine).status == 1
    assert dicechess("check", out, "--uci", command_for("none")).status == 0


def wrapped(tmp_path, change):
    """The right generator, with a change to its `Game`."""
    folder = str(Path(buggy_chess.__file__).parent)
    start = f"import sys; sys.path.insert(0, {folder!r}); import buggy_chess as b\n"
    (tmp_path / "engine.py").write_text(f"{start}{change}\nb.main('none')")
    return python(tmp_path / "engine.py")


def test_a_crash_is_found_and_drafted(tmp_path):
    engine = wrapped(tmp_path, "b.Game.promotions = lambda self, at: [''] if 7 < at < 112 else 1/0")
    out = tmp_path / "found.json"
    status, text, _ = dicechess("hunt", "--uci", engine, "--out", out, "--positions", 40)
    assert status == 1
    assert "ZeroDivisionError" in text
    assert dicechess("check", out, "--uci", engine).status == 1


def test_a_walk_ends_where_no_quiet_move_is_left():
    stalemates_soon = Board("7k/7p/7P/8/8/p6p/P6P/R3K2R w KQ - 0 1")
    comparer = ClassicalComparer(EngineClient.for_command("unused", speaks="uci"), HouseRules())
    walks = {comparer.at(str(seed))._walk(stalemates_soon.copy()) for seed in range(200)}
    assert ("h1g1",) in walks


def test_a_path_is_cut_to_the_moves_that_matter():
    start = Position.from_dfen("3k4/8/8/8/8/8/8/R3K2R w KQ - 0 1")
    path = ("a1a2", "d8c8", "a2a1", "c8d8")
    with EngineClient.for_command(command_for("rook-move-costs-both-rights"), 10, "uci") as client:
        found = Descent(client, VARIANTS["classic"]).find(start, 1, path)
    assert (found.example.path, found.example.subject) == (path[:2], "e1g1")


def test_state_left_over_from_an_earlier_position_is_called_that(tmp_path):
    change = (
        "set_up, seen = b.Game.__init__, set()\n"
        "def careless(self, fen, bugs, moves):\n"
        "    set_up(self, fen, bugs, moves); seen.update(self.rights)\n"
        "    self.rights = ''.join(seen)\n"
        "b.Game.__init__ = careless"
    )
    engine, out = wrapped(tmp_path, change), tmp_path / "found.json"
    assert "newly started" in dicechess("hunt", "--uci", engine, "--out", out).out


def test_an_engine_on_the_protocol_has_its_results_compared():
    def apply(fen, turn):
        board = chess.Board(fen)
        rights = board.castling_rights
        board.push_uci(turn[0])
        board.castling_rights = 0 if board.castling_rights != rights else rights
        return board.fen()

    client = EngineClient.for_object(SimpleNamespace(classic=SimpleNamespace(apply=apply)))
    hunt = Hunt(client, variant="classic")
    assert any(list(hunt.run(60)))
    (draft,) = drafts_for(hunt.diagnose())
    assert draft["title"] == "The engine gets the castling rights wrong"
    assert check_against(client, scenario_from_dict(draft)).status == "failed"
