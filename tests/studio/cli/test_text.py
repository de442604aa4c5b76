"""Users' text stays text in what the commands and pytest print."""

import json
import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from tests.docgen.marked_up import ENGINE, ESCAPES, FILE, SHORT, SPELT_OUT, marked, write_suites
from tests.docgen.suites import FREE_A_ROOK, lone_pawn, write_suite
from tests.studio.command_line import dicechess

NAME = f"{SHORT}\x1b]0;title\x07"
SHOWN = SHORT + r"\x1b]0;title\x07"
COMMANDS = {
    "check": (["check", "suites"], [FILE, f"wrong {SHORT} {SPELT_OUT}"]),
    "check-engine": (
        ["check", "suites", "--engine", ENGINE, "--name", NAME],
        [marked("title"), marked("id"), marked("reply") + SPELT_OUT],
    ),
    "check-broken": (["check", "broken"], [f"{SHOWN}.json"]),
    "check-missing": (["check", NAME], [SHOWN]),
    "check-no-engine": (["check", "suites", "--engine", f"'./{NAME}'"], [SHOWN]),
    "check-format": (["check", "--format", NAME], [SHORT]),
    "coverage": (["coverage", "suites"], []),
    "coverage-broken": (["coverage", "broken"], [f"{SHOWN}.json"]),
    "build": (["build", "broken", "--out", "site"], [f"{SHOWN}.json"]),
    "studio": (["studio", NAME, "--no-browser"], [SHOWN]),
    "hunt": (["hunt", "--engine", ENGINE, "--out", f"{NAME}.json", "--positions", 3], ["[red]r"]),
    "import": (["import", f"{NAME}.txt"], [f"{SHOWN}.txt"]),
    "moves": (["moves", NAME], []),
    "turns": (["turns", NAME], []),
    "explain": (["explain", FREE_A_ROOK["fen"], NAME], []),
    "best": (["best", FREE_A_ROOK["fen"], "--bot", NAME], [SHORT]),
    "arena": (["arena", NAME, "random"], [SHORT]),
    "perft": (["perft", NAME, 1], []),
    "no-such-command": ([NAME], [SHORT]),
    "no-such-option": (["check", f"--{NAME}"], []),
    "extra-argument": (["engine", NAME], [SHORT]),
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    write_suites(tmp_path / "suites")
    write_suite(tmp_path / f"broken/{NAME}.json", lone_pawn(ESCAPES, fen=NAME, **{NAME: 1}))
    (tmp_path / f"{NAME}.txt").write_text(NAME, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "1000")


def assert_literal(output, texts):
    assert output
    assert not re.findall(".*[\0\a\x1b\x9b\u202e].*", output)
    assert [text for text in texts if text not in output] == []


@pytest.mark.parametrize(("arguments", "texts"), COMMANDS.values(), ids=COMMANDS)
def test_a_command_shows_text_as_written_in_a_pipe_and_on_a_terminal(arguments, texts):
    _, out, err = dicechess(*arguments)
    assert_literal(out + err, texts)
    _, out, err = dicechess(*arguments, terminal=True)
    assert_literal(re.sub(r"\x1b\[[\d;]*m", "", out + err), texts)  # less its own colours


def test_the_reports_hold_the_text_as_written():
    options = ["check", "suites", "--engine", ENGINE, "--format"]
    junit = ElementTree.fromstring(dicechess(*options, "junit").out.encode())
    case = junit.find(".//testcase")
    assert case.get("classname") == FILE.removesuffix(".json")
    assert_literal(case.get("name"), [marked("title"), marked("id")])
    assert_literal(case.findtext("failure"), [marked("reply") + SPELT_OUT])
    report = dicechess(*options, "json").out
    assert_literal(report, [])
    assert [entry["id"] for entry in json.loads(report)["scenarios"][:2]] == [marked("id"), ESCAPES]


def test_pytest_shows_text_as_written(tmp_path):
    write_suite(tmp_path / f"suites/{NAME}.json", lone_pawn("fails", expectedMoves=[]))
    command = [sys.executable, "-m", "pytest", "-v", "--color=no", "--junitxml=junit.xml", "suites"]
    run = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    assert_literal(run.stdout, [FILE, marked("title"), f"wrong {SHORT} {SPELT_OUT}"])
    names = [case.get("name") for case in ElementTree.parse("junit.xml").iter("testcase")]
    assert_literal("\n".join(names), [marked("title"), f"wrong {SHORT} {SPELT_OUT}"])
