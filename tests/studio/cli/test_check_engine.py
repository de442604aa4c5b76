"""``dicechess check`` with an outside engine, known failures and the demand for vetting."""

import json
import re
import sys
from pathlib import Path

import pytest

from dicechess_scenarios import bundled_dir, load_suite, scenario_from_dict
from dicechess_scenarios._reports.saved_report import ReportError, read_report
from dicechess_studio.cli._outside import progress_bar
from tests.scenarios.protocol.engines import (
    IN_PART,
    LONE_PAWN,
    TURNS_ONLY,
    UNLUCKY,
    faulty,
    puppet,
    python,
)
from tests.scenarios.samples import CASTLE, WRONG, write_suite
from tests.studio.command_line import Terminal, dicechess


@pytest.fixture(autouse=True)
def _in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def suite(tmp_path):
    return lambda *scenarios, name="suite": write_suite(tmp_path / f"{name}.json", *scenarios)


def test_an_engine_with_only_first_moves_passes_and_is_told_what_was_left_out(suite):
    arguments = ("check", suite(LONE_PAWN, IN_PART, TURNS_ONLY), "--engine", puppet("crash"))
    status, out, _ = dicechess(*arguments)
    assert status == 0
    assert out.splitlines()[2:] == [
        'Not checked in 2 scenarios: the engine does not answer "turns"',
        "  expectedMoves        2 right",
        "  expectedTurnCount    2 not checked",
        "",
        "1 passed, 1 passed in part, 1 skipped",
    ]
    report = json.loads(dicechess(*arguments, "--format", "json").out)
    assert [report[count] for count in ("passed", "skipped", "passedInPart")] == [1, 2, 1]


@pytest.mark.parametrize(("scenario", "status"), [(IN_PART, 0), (TURNS_ONLY, 2)])
def test_a_run_passes_only_if_something_was_checked(suite, scenario, status):
    assert dicechess("check", suite(scenario), "--engine", puppet("crash")).status == status


@pytest.mark.parametrize("report", ["text", "json", "junit"])
def test_a_crash_shows_the_request_and_standard_error_as_text(suite, report):
    path = suite(UNLUCKY, LONE_PAWN)
    status, out, _ = dicechess("check", path, "--engine", puppet("chatter"), "--format", report)
    assert status == 1
    assert all(part in out for part in ("[2J[bold]hard", "last words", "op", UNLUCKY["fen"]))
    assert "\x1b" not in out


def test_the_scenarios_that_were_not_asked_share_one_line(suite):
    path = suite(*({**LONE_PAWN, "id": f"pawn-{number}"} for number in range(10)))
    out = dicechess("check", path, "--engine", puppet("crash", "always")).out
    assert (out.count("FAILED A pawn"), out.count("FAILED 7 scenarios, not asked")) == (3, 1)


def test_an_engine_that_cannot_start_is_reported_once_with_its_own_words(suite):
    engine = python("-c", "raise SystemExit('no ' + 'licence')")
    status, out, err = dicechess("check", suite(LONE_PAWN, UNLUCKY), "--engine", engine)
    assert (status, out, err.count("cannot start"), err.count("no licence")) == (2, "", 1, 1)


@pytest.mark.parametrize(
    "options",
    [
        ["--engine", "cat", "--timeout", "0"],
        ["--engine", "cat", "--timeout", "nan"],
        ["--engine", ""],
        ["--update-known"],
        ["--known-failures", "absent.txt"],
        ["--known-failures", "suite.json"],
        ["--known-failures", "."],
    ],
    ids=" ".join,
)
def test_a_bad_option_is_one_line(suite, options):
    status, out, err = dicechess("check", suite(CASTLE), *options)
    assert (status, out, err.count("\n"), err[:6]) == (2, "", 1, "error:")


def test_a_known_fault_is_named_with_the_statement_that_it_breaks():
    engine = faulty("en-passant-first-move-only")
    arguments = ("check", bundled_dir() / "movegen/en_passant.json", "--engine", engine)
    diagnosis = json.loads(dicechess(*arguments, "--format", "json").out)["diagnosis"]
    assert [(fault["name"], fault["link"]) for fault in diagnosis["faults"]] == [
        ("en-passant-first-move-only", "rules.html#en-passant")
    ]
    statement = "The capture en passant may be any micro-move of the turn."
    assert diagnosis["faults"][0]["statement"]["text"] == statement
    out = dicechess(*arguments).out
    assert f'Breaks: "{statement}"' in out
    assert "127.0.0.1" not in out
    assert diagnosis["faults"][0]["sentence"].lower()[:40] in out.lower()


def test_the_engine_in_the_guide_is_fixed_as_the_guide_says(tmp_path):
    guide = (Path(__file__).parents[3] / "docs/testing-your-engine.md").read_text(encoding="utf-8")
    source = re.search(r"(?s)```python\n(.*?)```", guide)[1]
    mended = re.sub(r"(?m)^    return .*", f"    {re.search(r'`(return .*?)`', guide)[1]}", source)
    (tmp_path / "engine.py").write_text(mended)
    assert dicechess("check", "--engine", f"'{sys.executable}' engine.py").status == 0


def test_a_terminal_gets_a_progress_bar(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys, "stderr", terminal := Terminal())
    with progress_bar(2) as advance:
        advance(False)
        advance(True)
    assert all(part in terminal.getvalue() for part in ("2/2", "1 failed"))


def reviewed(name, verdict="approved", **review):
    digest = scenario_from_dict(CASTLE).digest
    review = {"by": "Test reviewer", "on": "2026-01-01", "digest": digest, **review}
    return {**CASTLE, "id": name, "reviews": [{"verdict": verdict, **review}]}


def test_require_vetted_says_why_each_scenario_is_not(suite):
    assert dicechess("check", suite(reviewed("good")), "--require-vetted").status == 0
    stale, disputed = reviewed("old", digest="0" * 16), reviewed("bad", "disputed", note="Too few")
    path = suite(reviewed("good"), CASTLE, stale, disputed)
    assert dicechess("check", path).status == 0
    status, out, _ = dicechess("check", path, "--require-vetted")
    assert (status, out.splitlines()[-1]) == (1, "4 passed; 3 not vetted")
    reasons = ("short: unreviewed", "old: stale", "bad: disputed by Test reviewer: Too few")
    assert all(reason in out for reason in reasons)
    assert 'failures="3"' in dicechess("check", path, "--require-vetted", "--format=junit").out
    assert json.loads(dicechess("check", path, "--require-vetted", "--format=json").out)["unvetted"]


def test_a_json_report_reads_back_even_where_suites_share_an_id(suite, tmp_path):
    paths = suite(UNLUCKY, WRONG, name="a"), suite({**IN_PART, "id": "wrong"}, name="b")
    arguments = ("--engine", puppet("crash"), "--format", "json", "--name", "Puppet")
    (tmp_path / "report.json").write_text(dicechess("check", *paths, *arguments).out)
    report = read_report("report.json")
    assert report.name == "Puppet"
    unlucky, wrong = map(report.result, load_suite(paths[0]).scenarios)
    assert (unlucky.error.kind, unlucky.error.stderr) == ("crash", "")
    assert [d.subject for d in wrong.differences] == ["e2e3", "h2h3"]
    assert report.unmatched(load_suite(paths[0]).scenarios) == 1
    assert report.result(load_suite(paths[1]).scenarios[0]).passed_in_part
    assert report.result(scenario_from_dict({**CASTLE, "id": "wrong"})) is None


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("3 passed", "not JSON"),
        ("[]", "a report must be an object"),
        ("{}", "scenarios is required"),
        ('{"scenarios": [{"id": "a", "status": "fine"}]}', r'scenarios\[0\].status "f'),
    ],
)
def test_a_bad_report_is_refused_with_the_place(tmp_path, text, cause):
    (tmp_path / "report.json").write_text(text)
    with pytest.raises(ReportError, match=f"report.json: {cause}"):
        read_report("report.json")
