"""What is not read is named, and what is no suite is called what it is."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from dicechess_scenarios import (
    SuiteError,
    SuiteFile,
    bundled_dir,
    check_scenario,
    load_suite,
    load_suites,
    scenario_from_dict,
)
from dicechess_scenarios._suites import is_void_on_purpose
from dicechess_scenarios._suites.bundled import VOID_ON_PURPOSE
from tests.scenarios.samples import CASTLE, DROPPED_RIGHT, START, WRONG, write_suite
from tests.studio.command_line import PROCESS, dicechess

REVIEW = {"by": "Test reviewer", "on": "2026-01-31", "verdict": "approved"}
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
    ("field", "is_claim"),
    [
        *(({name: 1}, True) for name in ("forbiddenMoves", "perft", "expectedFen", "fen_after")),
        *(({name: 1}, True) for name in ("_expectedMoves", "xpctdTrnCnt", "tgas")),
        ({"variations": [WRONG]}, True),
        *(({name: 4}, True) for name in ("answer", "canCastle", "captureOdds", "expectedScore")),
        *(({"best": moves}, True) for moves in ("e2e4 g1f3", ["Nf3"], "exd6 O-O", "a2xb3+")),
        ({"difficulty": 3, "square": "e4", "label": "B2", "X-Expected": 1}, False),
        ({"then": {"e2e4": START}}, True),
        ({"also": {"expectedTurnCount": 1}}, True),
        *(({name: 1}, False) for name in ("source", "moveNumber", "country", "x-expected")),
        *(({name: "a"}, False) for name in ("author", "comment", "explanation", "exported", "url")),
        ({"link": f"https://example.org/{START}", "remark": "e2e4 is best"}, False),
        ({"x-earlier": WRONG, "_earlier": WRONG}, False),
    ],
    ids=lambda value: next(iter(value)) if isinstance(value, dict) else "",
)
def test_a_field_of_ones_own_is_unchecked_if_it_claims_something(field, is_claim):
    scenario = scenario_from_dict(CASTLE | field)
    assert [found.place for found in scenario.unchecked] == [*field] * is_claim
    assert check_scenario(scenario).status == ("skipped" if is_claim else "passed")


@pytest.mark.parametrize(
    ("change", "field", "meant"),
    [
        ({"expectedCaptureRoll": 0}, "expectedCaptureRoll", "expectedCaptureRolls"),
        ({"expected_turns": []}, "expected_turns", "expectedTurns"),
        ({"legalMoves": ["e2e4"]}, "legalMoves", "expectedMoves"),
        ({"epxectedMvoes": []}, "epxectedMvoes", "expectedMoves"),
        ({"decirption": "x"}, "decirption", "description"),
        ({"reviews": [REVIEW | {"overruled": True}]}, "reviews[0].overruled", "overrules"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_near_miss_opens_is_kept_and_fails_the_run(tmp_path, change, field, meant):
    path = write_suite(tmp_path / "a.json", CASTLE | change)
    with SuiteFile.editing(path) as file:
        file.replace("short", file.data("short") | {"title": "New"})
    assert json.loads(path.read_bytes()) == [CASTLE | change | {"title": "New"}]
    suite = load_suite(path)
    (problem,), (scenario,) = suite.unchecked, suite.scenarios
    assert (problem.scenario, problem.field) == ("New", field)
    assert f"did you mean {meant}?" in scenario.warnings[0]
    run = dicechess("check", path)
    assert (run.status, run.err.count("did you mean")) == (2, 1)


def test_what_we_write_may_lie_among_the_suites(tmp_path):
    stored = Path(__file__).parents[2] / "release/data"
    for name in "changes", "house_rules", "known_failures", "report", "requests":
        for file in stored.glob(f"*/{name}.txt"):
            suffix = ".json" if file.read_bytes().startswith(b"{") else ".txt"
            shutil.copy(file, tmp_path / f"{file.parent.name}-{name}{suffix}")
            shutil.copy(file, tmp_path / f"{file.parent.name}-{name}.txt")
    good = write_suite(tmp_path / "good.json", CASTLE)
    (tmp_path / "coverage.json").write_text(dicechess("coverage", good, "--json").out)
    library = load_suites([tmp_path])
    assert (len(library.suites), library.problems, library.unchecked) == (1, (), ())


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
    ours = [s for suite in suites for s in suite.scenarios if is_void_on_purpose(s)]
    assert {s.id for s in ours if s.fen_as_written != s.dfen} == VOID_ON_PURPOSE
    assert not is_void_on_purpose(scenario_from_dict(DROPPED_RIGHT))


def test_a_report_stays_a_report_when_it_quotes_a_fen(tmp_path):
    entry = {"id": "a", "status": "failed", "error": {"cause": f"invalid fen: '{START}'"}}
    report = {"passed": 0, "failed": 1, "skipped": 0, "scenarios": [entry]}
    (tmp_path / "report.json").write_text(json.dumps(report))
    library = load_suites([tmp_path], allow_empty=True)
    assert (library.suites, library.problems, library.unchecked) == ((), (), ())
