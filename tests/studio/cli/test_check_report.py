"""The text of ``dicechess check``: short, about what was asked for, and of use as input."""

import json
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from dicechess import Position
from dicechess_scenarios import bundled_dir
from tests.scenarios.protocol.engines import LONE_PAWN, UNLUCKY, faulty, puppet, python
from tests.scenarios.samples import CASTLE, CASTLING, DROPPED_RIGHT, FREE_A_ROOK, WRONG, write_suite
from tests.studio.command_line import dicechess

NO_CLOCK_AND_NUMBER_ONE = """
import json, sys
from dicechess import Position
for request in map(json.loads, sys.stdin):
    reply = {"unsupported": True}
    if request["op"] == "apply":
        try:
            after = Position.from_dfen(request["dfen"]).play(request["turn"])
            reply = {"dfen": " ".join([*after.dfen().split()[:4], "0", "1"])}
        except ValueError:
            reply = {"error": "illegal"}
    print(json.dumps({"id": request["id"], **reply}), flush=True)
"""
IGNORES_VARIANT = """
import json, sys
from dicechess import Position
for line in sys.stdin:
    request = json.loads(line)
    moves = [move.uci() for move in Position.from_dfen(request["dfen"]).legal_moves()]
    print(json.dumps({"id": request["id"], "moves": moves}), flush=True)
"""


@pytest.fixture(autouse=True)
def _in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def suite(*scenarios, name="suite"):
    return write_suite(Path(f"{name}.json"), *scenarios)


def checked(*arguments):
    report = json.loads(dicechess("check", *arguments, "--format=json").out)
    return [entry["id"] for entry in report["scenarios"]]


@pytest.mark.parametrize(
    "options", [(), ("--require-vetted",), ("--engine", puppet("error")), ("--engine", faulty())]
)
def test_more_failures_make_no_longer_report_and_verbose_has_them_all(options):
    for number in range(40):
        suite({**UNLUCKY, "expectedMoves": []}, WRONG, name=f"suite-{number}")
    status, out, _ = dicechess("check", ".", *options)
    assert (status, "--verbose" in out) == (1, True)
    for number in range(40, 60):
        suite({**UNLUCKY, "expectedMoves": []}, WRONG, name=f"suite-{number}")
    assert len(dicechess("check", ".", *options).out.splitlines()) == len(out.splitlines())
    assert dicechess("check", ".", *options, "--verbose").out.count("\nFAILED ") in (119, 120)


def test_causes_come_before_counts():
    engine = faulty("no-en-passant", "move-number-rises-every-turn")
    path = bundled_dir() / "movegen/en_passant.json"
    out = dicechess("check", path, "--engine", engine, "--require-vetted").out
    assert out.index("no-en-passant") < out.index("NOT VETTED") < out.index("en_passant.json: ")
    assert "Maximum" not in out


def test_a_failure_shows_the_position_as_it_was_sent():
    out = dicechess("check", suite({**DROPPED_RIGHT, "expectedTurnCount": 6})).out
    assert f"  {DROPPED_RIGHT['fen']}\n" in out


def test_a_wrong_count_shows_the_turns_that_differ():
    counted = {"fen": "7k/1P6/8/8/8/8/8/K7 w - - 0 1 P", "expectedTurnCount": 4}
    out = dicechess("check", suite(counted), "--engine", faulty("promotion-to-queen-only")).out
    assert "Missing:    b7b8b, b7b8n, b7b8r\n      Rule: Promotion" in out


@pytest.mark.parametrize(
    ("options", "ids"),
    [
        (["--tag", "Castling"], ["short"]),
        (["--tag", "castling", "--tag", "maximum"], ["short", "free-a-rook"]),
        (["-k", "ROOK edge"], ["free-a-rook"]),
        (["-k", "calm", "-k", "spent"], ["short", "calm"]),
        (["-k", "suite", "--tag", "maximum"], ["free-a-rook"]),
    ],
)
def test_scenarios_are_chosen_by_tag_and_by_words(options, ids):
    assert checked(suite(CASTLE, FREE_A_ROOK, LONE_PAWN), *options) == ids


def test_a_choice_that_leaves_nothing_is_an_error():
    status, _, err = dicechess("check", suite(CASTLE), "--tag", "castlng")
    assert (status, "did you mean --tag castling?" in err) == (2, True)


def test_the_core_is_what_the_rulebook_cites():
    path = suite(LONE_PAWN, {**LONE_PAWN, "id": "again"}, FREE_A_ROOK)
    assert len(checked(path, "--core")) == 3
    Path(path).with_name("rules.md").write_text("[A rule.](scenario:free-a-rook)")
    assert checked(path, "--core") == ["free-a-rook"]
    out = dicechess("check", path, "--core", "--require-vetted").out
    assert out.splitlines()[-1] == "1 passed; 1 not vetted"


def test_a_place_that_was_printed_can_be_passed_back():
    out = dicechess("check", suite(CASTLE, WRONG, LONE_PAWN)).out
    place = re.search(r"(suite.json:\d+), id", out)[1]
    assert checked(place) == checked("suite.json::wrong") == ["wrong"]
    assert checked(place, "suite.json::A pawn at home [P calm]") == ["wrong", "calm"]
    assert len(checked(place, ".")) == 3
    assert dicechess("check", "suite.json::absent").status == 2
    bundled = dicechess("check", bundled_dir() / "movegen/castling.json").out.partition(":")[0]
    assert bundled == "dicechess-bundled/movegen/castling.json"
    assert dicechess("check", bundled).status == 0


def test_an_engine_that_ignores_chess960_is_told_once():
    moves = [move.uci() for move in Position.from_dfen(CASTLING, chess960=True).legal_moves()]
    castles = {"variant": "dice960", "fen": CASTLING, "expectedMoves": moves}
    path = suite(LONE_PAWN, *({**castles, "id": f"castles-{number}"} for number in range(3)))
    engine = ("--engine", python("-c", IGNORES_VARIANT).replace(" -S", "", 1))
    status, out, _ = dicechess("check", path, *engine)
    assert (status, out.count("--variant dice,")) == (1, 1)
    assert "Hint: 3 scenarios of other games failed." in out.splitlines()[-5:]
    assert "--variant dice," not in dicechess("check", path, *engine, "--variant", "dice960").out
    assert dicechess("check", path, *engine, "--variant", "dice").status == 0


def test_house_rules_are_started_from_the_diagnosis_and_hide_no_new_bug():
    path, engine = bundled_dir() / "movegen/promotion.json", faulty("promotion-to-queen-only")
    assert (
        dicechess("check", path, "--engine", engine, "--write-house-rules", "ours.json").status == 1
    )
    assert json.loads(Path("ours.json").read_text())["differences"] == ["promotion-to-queen-only"]
    under = ("check", path, "--house-rules", "ours.json", "--engine")
    status, out, _ = dicechess(*under, engine)
    assert (status, out.endswith(" passed under house rules\n")) == (0, True)
    report = json.loads(dicechess(*under, engine, "--format=json").out)
    assert f"{report['houseRules']['derived']} answers derived" in out
    assert 0 < report["houseRules"]["changed"] < report["houseRules"]["derived"]
    junit = ElementTree.fromstring(dicechess(*under, engine, "--format=junit").out)
    assert "house rules" in junit.get("name")
    assert dicechess(*under, f"{engine} --fault king-capture-promotes").status == 1
    assert dicechess(*under, engine, "--require-vetted").status == 1


def test_bookkeeping_that_a_fault_explains_is_not_ignored_as_well():
    path = bundled_dir() / "movegen/results.json"
    engine = python("-c", NO_CLOCK_AND_NUMBER_ONE).replace(" -S", "", 1)
    _, out, err = dicechess("check", path, "--engine", engine, "--write-house-rules", "ours.json")
    rules = json.loads(Path("ours.json").read_text())
    assert (rules["differences"], rules["ignore"]) == (["clock-always-zero"], ["move-number"])
    assert '"ignore": ["move-number"]' in out
    assert "ignoring move-number" in err
    under = ("check", path, "--engine", engine, "--house-rules", "ours.json")
    assert dicechess(*under).status == 0
    Path("ours.json").write_text(json.dumps({**rules, "differences": []}))
    assert dicechess(*under).status == 1
