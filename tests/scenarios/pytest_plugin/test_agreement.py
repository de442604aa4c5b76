"""In a folder that holds a suite, `check` and pytest give the same verdict on every file."""

import json
import random
import shutil
import string
from pathlib import Path

import pytest

from dicechess_scenarios import bundled_dir, check_scenario, load_suites, scenario_from_dict
from tests.scenarios.pytest_plugin.test_collection import OPTIONS
from tests.scenarios.samples import CASTLE, START, WRONG, write_suite
from tests.studio.command_line import dicechess

CLASSIC = {"variant": "classic", "fen": START}
WRAPPED = {"title": "x", "scenarios": [WRONG]}
REFUSED = {
    "array-of-suites.json": [WRAPPED],
    "grouped.json": {"suites": [WRAPPED]},
    "keyed-by-id.json": {"wrong": WRONG},
    "deep-and-late.json": {"notes": ["x" * 100] * 500, "a": {"b": [[WRONG]]}},
    "classic-snake.json": [CLASSIC | {"expected_moves": ["a1a2"]}],
    "classic-typo.json": [CLASSIC | {"expectedMove": ["a1a2"]}],
    "expected.json": [{"fen": START, "dice": [1], "expected": ["a2a3"]}],
    "no-expectation.json": [{"fen": START, "dice": [1]}],
    "pascal.json": [{"Fen": START, "Dice": [1], "ExpectedMoves": []}],
    "another-tool.json": {"scenarios": [{"dfen": f"{START} N", "expectedTurns": [["g1f3"]]}]},
    "game.json": {"initialDfen": START, "turns": [{"dice": [1], "moves": ["e2e4"]}]},
    "own-format.json": {"format": "dicechess-tests", "tests": [WRONG]},
    "like-house-rules.json": {"differences": ["no-castling"], "cases": [WRONG]},
    "like-a-report.json": {"passed": 0, "failed": 0, "skipped": 0, "cases": [WRONG]},
    "like-a-schema.json": {"$schema": "https://json-schema.org/schema", "tests": [WRONG]},
    "old.egg/suite.json": [WRONG],
    "site/mine.json": [WRONG],
    "empty.json": "",
    "zeros.json": "\0" * 4096,
    "many-zeros.json": "\0" * 200_000,
    "below/empty.json": "",
}
PASSED_OVER = {
    "dice-game.json": [{"name": "full house", "dice": [2, 2, 3, 3, 3], "expectedResult": 25}],
    "changes.json": {"format": "dicechess-changes", "edits": [{"scenario": WRONG}]},
    "known.jsonl": '{"format": "dicechess-known-failures"}\n{"wrong": {"expectedMoves": "1f"}}',
    ".hidden.json": [WRONG],
    "__MACOSX/suite.json": [WRONG],
    "site/.dicechess-manifest": f"# Written by a build\n{'0' * 64}  built.json\n",
    "site/built.json": [WRONG],
    "games.csv": f"fen,dice,moves\n{START},N,g1f3\n",
    "suite.json.bak": [WRONG],
}
UNCHECKED = {
    "loose.json5": f"[{{fen: '{START} Q', expectedMoves: []}}]",
    "second-list.json": {"scenarios": [CASTLE], "moreScenarios": [WRONG]},
    "saved-by-notepad.json.txt": [WRONG],
    "rows.txt": [[f"{START} Q", ["a2a3"]]],
    "spreadsheet.csv": f"FEN;Dice;Expected moves\r\n{START};Q;a2a3\r\n",
    "hoped-for.yaml": f"- fen: {START} Q\n  expectedMoves: [a2a3]\n",
}


@pytest.fixture
def folder(pytester, monkeypatch):
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    monkeypatch.setenv("PYTEST_ADDOPTS", OPTIONS)
    return write_suite(pytester.path / "suites/good.json", CASTLE).parent


def failing_files(pytester, *arguments):
    """The files that fail `check`, which must be those that fail under pytest."""
    report = json.loads(dicechess("check", "suites", "--format=json", *arguments).out)
    failed = [s for s in report["scenarios"] if s["status"] == "failed"]
    files = {entry["file"] for entry in (*failed, *report["problems"], *report["notRead"])}
    lines = pytester.runpytest("-rf", "--tb=no", "-vv").outlines
    assert files == {line[7:].split("::")[0] for line in lines if line.startswith("FAILED ")}
    return {name.removeprefix("suites/") for name in files}


def test_both_fail_on_the_same_files(pytester, folder):
    for name, content in (REFUSED | PASSED_OVER | UNCHECKED).items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(content if isinstance(content, str) else json.dumps(content))

    assert failing_files(pytester) == {*REFUSED, *UNCHECKED}
    assert {problem.path.name for problem in load_suites([folder]).unchecked} == set(UNCHECKED)


@pytest.mark.parametrize(
    "name", ["other-names-1", "other-names-2", "nested-list", "unknown-expectations"]
)
def test_a_file_from_the_field_fails_both_until_it_is_excluded(pytester, folder, name):
    shutil.copy(Path(__file__).with_name("field") / f"{name}.txt", folder / f"{name}.json")
    assert failing_files(pytester) == {f"{name}.json"}
    pytester.makeini(f"[pytest]\ndicechess_exclude = nothing {name}.*")
    assert dicechess("check", "suites", "--exclude", f"{name}.*").status == 0
    pytester.runpytest().assert_outcomes(passed=1)


def test_a_link_to_suites_fails_both_unless_they_are_read_anyway(pytester, folder):
    (folder / "link").symlink_to(write_suite(pytester.path / "shared/a.json", CASTLE).parent)
    assert (dicechess("check", "suites").status, pytester.runpytest("suites").ret) == (2, 1)
    assert (dicechess("check", ".").status, pytester.runpytest(".").ret) == (0, 0)


def test_a_dead_link_fails_both_until_it_is_excluded(pytester, folder):
    (folder / "below").mkdir()
    (folder / "below/gone.json").symlink_to("nowhere.json")
    assert failing_files(pytester) == {"below/gone.json"}
    pytester.runpytest("suites/good.json").assert_outcomes(passed=1)
    pytester.runpytest("--ignore=suites/below").assert_outcomes(passed=1)
    pytester.runpytest("-o", "dicechess_exclude=gone.*").assert_outcomes(passed=1)


def test_the_bundled_suites_pass_both_without_a_warning(pytester, folder):
    assert dicechess("check", bundled_dir())[::2] == (0, "")
    assert set(pytester.runpytest(bundled_dir(), "-q").parseoutcomes()) == {"passed"}


RIGHT = {"fen": "7k/1P6/8/8/8/8/8/K7 w - - 0 1", "dice": [1, 2], "expectedTurnCount": 3}
WRONG_ANSWERS = {
    "expectedMoves": ["b7b8q"],
    "expectedTurns": [],
    "expectedTurnCount": 4,
    "legalTurns": ["b7b8q"],
    "illegalTurns": ["b7b8n b8c6"],
    "expectedResults": {"b7b8n b8c6": START},
    "expectedPerft": {"1": 7},
    "expectedCaptureRolls": 9,
    "expectedOutcome": "checkmate",
}
NESTINGS = (
    lambda claim: [RIGHT | claim],
    lambda claim: RIGHT | claim,
    lambda claim: [RIGHT | {"also": [claim]}],
    lambda claim: [RIGHT, [RIGHT | claim]],
    lambda claim: [RIGHT | {"reviews": [REVIEW | claim]}],
    lambda claim: {"scenarios": [RIGHT]} | claim,
    lambda claim: {"scenarios": [RIGHT], "more": {"a": [RIGHT | claim]}},
    lambda claim: {"by name": RIGHT | claim},
    lambda claim: [{"position": RIGHT["fen"], "roll": "PN"} | claim],
)
REVIEW = {"by": "Test reviewer", "on": "2026-01-31", "verdict": "approved"}
FILE_NAMES = (
    *("{}.json", "{}.JSON", "{}.jsonl", "{}.json5", "{}.json.txt", "{}.jsno", "{}", "{}.yaml"),
    *("{}/schema.json", "{}/house-rules.json", "build/{}.json", "dist/a/{}.dat"),
)


def misspelt(name, rng):
    for _ in range(rng.randint(0, 3)):
        at, letter = rng.randrange(len(name) - 1), rng.choice(string.ascii_letters + "_ -")
        start, first, second, end = name[:at], name[at], name[at + 1], name[at + 2 :]
        middle = rng.choice([second, second + first, letter + second, first + letter + second])
        name = start + middle + end
    return rng.choice([name, name, name.lower(), name.upper()])


def test_no_wrong_expectation_passes_under_any_spelling_nesting_or_file_name(pytester, folder):
    assert check_scenario(scenario_from_dict(RIGHT)).status == "passed"
    rng, names = random.Random(20), set()
    for number in range(400):
        field, answer = rng.choice(list(WRONG_ANSWERS.items()))
        spelling = misspelt(field, rng)
        if not spelling.startswith(("_", "x-")):  # which is how one opts out
            name = rng.choice(FILE_NAMES[: rng.choice([1, 99])]).format(number)
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(json.dumps(rng.choice(NESTINGS)({spelling: answer})))
            names.add(name)
    assert failing_files(pytester) == names
    assert dicechess("check", folder).status == 2
