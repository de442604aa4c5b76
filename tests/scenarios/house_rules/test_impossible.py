"""Positions that a game cannot reach, and engines that refuse them."""

import json
import shlex
from dataclasses import replace
from pathlib import Path

import pytest

from benchmarks.adapter import client_for
from dicechess_scenarios import load_suite
from dicechess_scenarios._house_rules import HouseRules, games_of
from dicechess_scenarios._hunt import Hunt
from tests.scenarios.faults.bundled import faulty_engine
from tests.scenarios.house_rules.test_two_dice import TWO_DICE
from tests.scenarios.protocol.engines import EXAMPLES, LONE_PAWN, needs
from tests.scenarios.samples import write_suite
from tests.studio.command_line import dicechess

CHESS_JS = shlex.join(["node", str(Path(__file__).parent / "data/two-dice-engine.mjs")])
needs_chess_js = pytest.mark.skipif(
    not (EXAMPLES.parent / "node_modules/chess.js").exists(), reason="needs `npm ci`"
)
NO_PASS = replace(TWO_DICE, differences=(*TWO_DICE.differences, "no-pass"))
KINGLESS = {"fen": "8/8/8/8/8/8/P7/8 w - - 0 1 P", "expectedMoves": ["a2a3", "a2a4"]}


def rules_file(folder, rules):
    (path := folder / "rules.json").write_text(json.dumps(rules.to_dict()))
    return path


@pytest.mark.parametrize(
    ("dfen", "impossible_in"),
    [
        ("4k3/8/8/8/8/8/P7/4K3 w - - 0 1 PN", []),
        ("8/8/8/8/8/8/P7/4K3 w - - 0 1 P", [None, TWO_DICE, NO_PASS]),
        ("4k3/8/8/8/8/8/PPPPPPPP/QQ2K3 w - - 0 1 P", [None, TWO_DICE, NO_PASS]),
        ("4k3/8/8/8/8/8/8/4K3 w K - 0 1 K", [None, TWO_DICE, NO_PASS]),
        ("4k3/8/8/8/8/8/P7/4K3 w - - 0 1 PNN", [TWO_DICE, NO_PASS]),
        ("4k3/8/8/pPp5/8/8/8/4K3 w - a6c6 0 1 P", [TWO_DICE, NO_PASS]),
        ("4k3/8/n7/pP6/8/8/8/4K3 w - a6 0 1 P", [TWO_DICE, NO_PASS]),
        ("4k3/8/8/pP6/8/8/8/4K3 w - a6 0 1 P", []),
        ("4k3/8/8/8/8/8/4R3/4K3 w - - 0 1 R", [NO_PASS]),
    ],
)
def test_what_is_impossible_depends_on_the_game(dfen, impossible_in):
    games = (None, TWO_DICE, NO_PASS)
    assert [g for g in games if games_of(g)["dice"].why_impossible(dfen)] == impossible_in


@needs("node")
@needs_chess_js
def test_check_reports_them_apart_and_house_rules_leave_them_out(tmp_path):
    suite = write_suite(tmp_path / "suite.json", KINGLESS, LONE_PAWN)
    status, text, _ = dicechess("check", suite, "--engine", CHESS_JS)
    assert status == 1
    assert "Impossible in this game: 1 of 1 failing scenario\n  1 where a king is missing" in text
    report = json.loads(dicechess("check", suite, "--engine", CHESS_JS, "--format", "json").out)
    assert [entry["impossible"] for entry in report["scenarios"]] == ["a king is missing", None]

    ignoring = "--house-rules", rules_file(tmp_path, HouseRules(ignores_impossible=True))
    status, text, _ = dicechess("check", suite, "--engine", CHESS_JS, *ignoring)
    assert (status, "1 passed, 1 skipped" in text) == (0, True)
    assert KINGLESS["fen"] not in dicechess("export", suite, *ignoring).out
    assert "2 passed" in dicechess("check", suite, *ignoring).out


@needs("node")
@needs_chess_js
def test_a_hunt_of_chess_js_finds_only_its_refusals_and_the_planted_bug(tmp_path):
    def hunt(engine, rules):
        (out := tmp_path / "found.json").unlink(missing_ok=True)
        options = "--out", out, "--positions", 250, "--house-rules", rules_file(tmp_path, rules)
        return dicechess("hunt", "--engine", engine, *options)

    status, text, _ = hunt(CHESS_JS, TWO_DICE)
    assert (status, "At impossible positions" in text) == (1, True)
    assert not any(
        words in text for words in ("Faults of play", "Not explained", "8/8/8/8/8/8/8/8")
    )

    ignoring = replace(TWO_DICE, ignores_impossible=True)
    assert hunt(CHESS_JS, ignoring).status == 0
    assert hunt(f"{CHESS_JS} bug", ignoring).status == 1
    for draft in load_suite(tmp_path / "found.json").scenarios:
        assert {"K", "k"} <= set(draft.position.piece_map().values())
    check = "check", tmp_path / "found.json", "--house-rules", tmp_path / "rules.json"
    assert dicechess(*check).status == 0
    assert dicechess(*check, "--engine", f"{CHESS_JS} bug").status == 1


def test_an_ignored_position_is_never_sent_by_a_hunt_or_its_diagnosis():
    rules, sent = replace(NO_PASS, ignores_impossible=True), set()
    faulty = faulty_engine(*rules.differences, "no-promotion-to-bishop", "knight-wraps")

    def engine(scenario):
        sent.add(scenario.fen_as_written)
        return faulty(scenario)

    hunt = Hunt(client_for(engine), house_rules=rules)
    list(hunt.run(100))
    assert {f.name for f in hunt.diagnose().faults} == {"no-promotion-to-bishop", "knight-wraps"}
    assert len(sent) > 100
    assert not any(map(hunt.game.why_impossible, sent))
