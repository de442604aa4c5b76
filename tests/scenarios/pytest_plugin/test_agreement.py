"""In a folder that holds a suite, `check` and pytest give the same verdict on every file."""

import json

from dicechess_scenarios import load_suites
from tests.scenarios.pytest_plugin.test_collection import OPTIONS
from tests.scenarios.samples import CASTLE, START, WRONG, write_suite

pytest_plugins = ["pytester"]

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
    "loose.json5": f"[{{fen: '{START} Q', expectedMoves: []}}]",
    "empty.json": "",
    "zeros.json": "\0" * 4096,
    "many-zeros.json": "\0" * 200_000,
    "below/empty.json": "",
}
PASSED_OVER = {
    "dice-game.json": [{"name": "full house", "dice": [2, 2, 3, 3, 3], "expectedResult": 25}],
    "game.json": {"initialDfen": START, "turns": [{"dice": [1], "moves": ["e2e4"]}]},
    "changes.json": {"format": "dicechess-changes", "edits": [{"scenario": WRONG}]},
    "known.jsonl": '{"suite": "a", "id": "b", "wrong": {"expectedMoves": "1f"}}\n' * 1000,
    ".hidden.json": [WRONG],
    "__MACOSX/suite.json": [WRONG],
    "suite.json.bak": [WRONG],
}
WARNED_OF = {
    "second-list.json": {"scenarios": [CASTLE], "moreScenarios": [WRONG]},
    "saved-by-notepad.json.txt": [WRONG],
    "hoped-for.yaml": f"- fen: {START} Q\n  expectedMoves: [a2a3]\n",
}


def test_both_refuse_and_warn_of_the_same_files(pytester, monkeypatch):
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    monkeypatch.setenv("PYTEST_ADDOPTS", OPTIONS)
    folder = write_suite(pytester.path / "suites/good.json", CASTLE).parent
    for name, content in (REFUSED | PASSED_OVER | WARNED_OF).items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(content if isinstance(content, str) else json.dumps(content))

    def names(problems):
        return {problem.path.relative_to(folder).as_posix() for problem in problems}

    library, run = load_suites([folder]), pytester.runpytest("-rf")
    failed = [line.split()[1].split("::")[0] for line in run.outlines if line.startswith("FAILED")]
    assert (
        names(library.problems) == {name.removeprefix("suites/") for name in failed} == set(REFUSED)
    )
    assert names(library.unchecked) == set(WARNED_OF)
    for problem in library.unchecked:
        assert str(problem) in run.stdout.str()
