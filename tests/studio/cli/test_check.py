"""``dicechess check`` and its three reports."""

import json
import os
import re
import subprocess
from xml.etree import ElementTree

import pytest

from dicechess_scenarios._model.answers import UnsupportedError
from dicechess_scenarios._reports import paths
from dicechess_scenarios._reports import run as _run
from dicechess_scenarios._suites import bundled
from tests.scenarios.samples import (
    ABRIDGED,
    CASTLE,
    DROPPED_RIGHT,
    FREE_A_ROOK,
    LEFT_OUT,
    LOUD_TITLE,
    WRONG,
    write_suite,
)
from tests.studio.command_line import PROCESS, dicechess

FORMATS = ["text", "json", "junit"]
SHOWN_TITLE = r"[bold red]Échec[/] <b>&amp; \x1b[2J\x07 шах"


@pytest.fixture
def suite(tmp_path):
    return lambda *scenarios, name="suite": write_suite(tmp_path / f"{name}.json", *scenarios)


def test_a_right_suite_passes(suite):
    status, out, err = dicechess("check", suite(FREE_A_ROOK, CASTLE))
    assert (status, out.splitlines()[-1], err) == (0, "2 passed", "")


def test_the_abridged_entry_fails_and_the_seven_moves_are_named(suite):
    status, out, _ = dicechess("check", suite(ABRIDGED))
    listed = out.split("Unexpected")[1]
    assert status == 1
    assert all(move in listed for move in LEFT_OUT)
    assert not any(move in listed for move in ABRIDGED["expectedMoves"])


def test_the_json_report_has_totals_and_every_scenario(suite):
    status, out, _ = dicechess("check", suite(CASTLE, WRONG), "--format", "json")
    report = json.loads(out)
    assert (status, report["passed"], report["failed"]) == (1, 1, 1)
    assert [
        (entry["id"], entry["title"], entry["status"], entry["missing"], entry["unexpected"])
        for entry in report["scenarios"]
    ] == [
        ("short", CASTLE["title"], "passed", [], []),
        ("wrong", WRONG["title"], "failed", ["e2e3"], ["h2h4"]),
    ]


def test_the_junit_report_counts_failures_and_damaged_suites(suite, tmp_path):
    suite(CASTLE, WRONG)
    suite({**CASTLE, "fen": "nonsense"}, name="damaged")
    root = ElementTree.fromstring(dicechess("check", tmp_path, "--format", "junit").out)
    assert [root.get(count) for count in ("tests", "failures", "errors")] == ["3", "1", "1"]
    assert root.find(".//failure").get("message") == "1 missing, 1 unexpected"
    assert "damaged.json" in root.find(".//error").text


def test_junit_has_times_and_text_and_a_form_that_jenkins_takes(suite):
    arguments = ("check", suite(CASTLE, WRONG), "--require-vetted", "--format")
    usual, strict = (
        ElementTree.fromstring(dicechess(*arguments, form).out)
        for form in ("junit", "junit-strict")
    )
    for root in usual, strict:
        timed = [root, *root.iter("testsuite"), *root.iter("testcase")]
        assert all(re.fullmatch(r"\d+\.\d{3}", element.get("time")) for element in timed)
        assert [bool(failure.text.strip()) for failure in root.iter("failure")] == [True, True]
    lost = {
        (a.tag, name)
        for a, b in zip(usual.iter(), strict.iter(), strict=True)
        for name in a.attrib.keys() - b.attrib
    }
    assert lost == {("testsuites", "skipped"), ("testcase", "file"), ("testcase", "line")}


def test_no_report_leads_into_an_installed_package(tmp_path, monkeypatch):
    installed = tmp_path / ".venv/site-packages/dicechess_scenarios/data"
    write_suite(installed / "movegen/a.json", WRONG)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(paths, "bundled_dir", lambda: installed)
    monkeypatch.setattr(bundled, "bundled_dir", lambda: installed)
    for report in FORMATS:
        out = dicechess("check", "dicechess-bundled", "--format", report).out
        assert "dicechess-bundled/movegen/a.json" in out
        assert "site-packages" not in out


def test_a_bad_suite_is_named_with_scenario_field_and_cause_and_hides_no_other(suite, tmp_path):
    suite(FREE_A_ROOK)
    suite({**CASTLE, "id": "two-kings", "fen": "8/8/8/8/8/8/8/K6K w - - 0 1 K"}, name="damaged")
    status, out, err = dicechess("check", tmp_path)
    assert status == 2
    assert all(part in err for part in ("damaged.json", "fen", "king"))
    assert "two-kings" in err or CASTLE["title"] in err
    assert out.splitlines()[-1] == "1 passed; 1 error in the input"


@pytest.mark.parametrize("report", FORMATS)
@pytest.mark.parametrize("path", [".", "absent"])
def test_a_path_without_scenarios_is_no_pass(tmp_path, path, report):
    status, _, err = dicechess("check", tmp_path / path, "--format", report)
    assert status == 2
    assert err.startswith("error: ")


def test_a_run_that_only_skips_is_no_pass(suite, monkeypatch):
    def refuse(scenario):
        raise UnsupportedError("not today")

    monkeypatch.setattr(_run, "builtin_answers", refuse)
    status, out, _ = dicechess("check", suite(CASTLE))
    assert (status, out.splitlines()[-1]) == (2, "Nothing was checked: 1 skipped")


@pytest.mark.parametrize("report", FORMATS)
def test_a_dropped_right_warns_and_still_passes(suite, report):
    status, _, err = dicechess("check", suite(DROPPED_RIGHT), "--format", report)
    assert status == 0
    assert err.startswith("warning: ")
    assert "castling" in err


def test_with_no_path_the_scenarios_folder_is_checked(tmp_path, monkeypatch):
    write_suite(tmp_path / "scenarios/mine.json", CASTLE)
    monkeypatch.chdir(tmp_path)
    assert dicechess("check").out.splitlines()[0] == f"scenarios{os.sep}mine.json: 1 passed"


@pytest.mark.parametrize("terminal", [False, True])
def test_markup_and_escapes_in_titles_and_file_names_are_shown_as_text(suite, terminal):
    path = suite({**WRONG, "title": LOUD_TITLE}, name="[blink]\x1b[2J")
    out = dicechess("check", path, terminal=terminal).out
    assert SHOWN_TITLE in out
    assert r"[blink]\x1b[2J.json" in out
    assert "\x1b[2J" not in out


def test_any_title_gives_well_formed_xml(suite):
    path = suite({**WRONG, "title": LOUD_TITLE + "\ufffe]]>"}, name="\x01")
    case = ElementTree.fromstring(dicechess("check", path, "--format=junit").out).find("*/testcase")
    assert case.get("name").startswith(SHOWN_TITLE + r"\ufffe]]>")


@pytest.mark.parametrize("report", FORMATS)
def test_an_ascii_locale_prints_any_title(suite, report):
    path = suite({**WRONG, "title": LOUD_TITLE}, name="échecs")
    locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = [*PROCESS, "check", path, "--format", report]
    run = subprocess.run(command, capture_output=True, env=os.environ | locale)
    assert (run.returncode, run.stderr) == (1, b"")
    assert b"chec" in run.stdout
