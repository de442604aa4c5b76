"""What is not read is named, and what is no suite is called what it is."""

import json
import subprocess

import pytest

from dicechess_scenarios import SuiteError, bundled_dir, load_suite, load_suites, scenario_from_dict
from dicechess_scenarios._suites import is_void_on_purpose
from dicechess_scenarios._suites.bundled import VOID_ON_PURPOSE
from tests.scenarios.samples import CASTLE, DROPPED_RIGHT, START, WRONG, write_suite
from tests.studio.command_line import PROCESS

TURN = {"dice": [2], "moves": ["g1f3"]}
OTHERS = {
    "history.json": {"initialDfen": START, "turns": [TURN]},
    "from-the-start.json": [{"id": "g", "turns": [TURN]}],
    "rows.jsonl": TURN | {"fen": START},
    "states.json": {"gameMoveHistoryStateMap": {"0": {"fen": START, "dices": []}}},
    "book.json": {f"{START} N": "g1f3"},
    "book.txt": f"{START} N\tg1f3\n",
    "rows.csv": f"fen,dice,moves\n{START},N,g1f3\n",
    "perft.epd": f"{START} ;D1 20\n",
    "their-suite.json": {"scenarios": [{"dfen": f"{START} N", "expectedTurns": [["g1f3"]]}]},
}


@pytest.mark.parametrize("name", OTHERS)
def test_records_are_pointed_to_import_and_no_field_is_blamed(tmp_path, name):
    content = OTHERS[name]
    (tmp_path / name).write_text(content if isinstance(content, str) else json.dumps(content))
    (problem,) = load_suites([tmp_path / name]).problems
    assert ("dicechess import" in problem.hint, problem.field) == (True, None)


def test_a_folder_of_records_is_pointed_to_import(tmp_path):
    (tmp_path / "rows.csv").write_text(OTHERS["rows.csv"])
    assert "dicechess import" in load_suites([tmp_path]).problems[0].hint


def test_a_changes_file_is_pointed_to_merge(tmp_path):
    (path := tmp_path / "a.json").write_text('{"format": "dicechess-changes", "version": 1}')
    with pytest.raises(SuiteError, match="dicechess merge"):
        load_suite(path)


@pytest.mark.parametrize(
    ("field", "warns"),
    [
        *(({name: 1}, True) for name in ("forbiddenMoves", "perft", "expectedFen", "fen_after")),
        ({"variations": [WRONG]}, True),
        *(({name: 1}, False) for name in ("source", "moveNumber", "country", "x-expected")),
        ({"x-earlier": WRONG}, False),
    ],
    ids=lambda value: next(iter(value)) if isinstance(value, dict) else "",
)
def test_a_field_that_looks_like_an_expectation_gets_a_warning(field, warns):
    warnings = scenario_from_dict(CASTLE | field).warnings
    assert [warning.split()[0] for warning in warnings] == [json.dumps(*field)] * warns


def test_a_linked_folder_of_suites_is_named_unless_it_is_read_anyway(tmp_path):
    here, there = (write_suite(tmp_path / name / "a.json", CASTLE).parent for name in "ab")
    (here / "link").symlink_to(there)
    assert [warning.path for warning in load_suites([here]).unchecked] == [here / "link"]
    assert load_suites([here, there]).unchecked == ()


@pytest.mark.parametrize("paths", [["."], ["good.json", "report.json"]], ids=" ".join)
def test_the_report_that_a_run_is_writing_is_no_damaged_suite(tmp_path, paths):
    write_suite(tmp_path / "good.json", CASTLE)
    with (tmp_path / "report.json").open("w") as report:
        run = subprocess.run(
            [*PROCESS, "check", *paths, "--format=json"], cwd=tmp_path, stdout=report
        )
    assert run.returncode == 0
    assert load_suites([tmp_path]).problems == ()


def test_only_our_own_scenarios_hold_void_rights_on_purpose():
    suites = load_suites([bundled_dir()]).suites
    ours = [s for suite in suites for s in suite.scenarios if is_void_on_purpose(suite.path, s)]
    assert {s.id for s in ours if s.fen_as_written != s.dfen} == VOID_ON_PURPOSE
    assert not is_void_on_purpose(suites[0].path, scenario_from_dict(DROPPED_RIGHT))
