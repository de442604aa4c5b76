"""What `check`, `hunt` and pytest say when a citation is broken or a statement does not hold."""

import json

import pytest

from tests.docgen.suites import FREE_A_ROOK, lone_pawn, write_suite
from tests.scenarios.faults.bundled import faulty_command
from tests.studio.command_line import dicechess

RULES = """\
# Pawns

[The pawn may step.](scenario:a,free-a-rook)

# Spending dice <a id="maximum"></a>

[Spend *all* that you can & more.](scenario:free-a-rook)
"""
QUOTE = 'Breaks: "Spend all that you can & more." (scenarios/rules.md:7)'


@pytest.fixture
def folder(pytester):
    folder = pytester.path / "scenarios"
    write_suite(folder / "suite.json", lone_pawn("a"), lone_pawn("uncited"), FREE_A_ROOK)
    (folder / "rules.md").write_text(RULES)
    return folder


def test_a_missing_scenario_fails_check_and_pytest_with_its_line(pytester, folder):
    pytester.runpytest().assert_outcomes(passed=3)
    write_suite(folder / "suite.json", FREE_A_ROOK)
    message = 'scenarios/rules.md:3: no scenario has the id "a"'
    checked = dicechess("check", "--core")
    assert checked.status == 2
    assert message in checked.err
    for arguments in ([], ["-k", "rook"]):
        run = pytester.runpytest(*arguments)
        run.assert_outcomes(passed=1, failed=1)
        assert message in run.stdout.str()


def test_pytest_leaves_alone_a_page_that_cites_scenarios_elsewhere(pytester, folder):
    (pytester.mkdir("docs") / "rules.md").write_text(RULES)
    pytester.runpytest().assert_outcomes(passed=3)


def test_a_wrong_scenario_stays_in_the_core_and_fails_it(folder):
    wrong = {"expectedMoves": ["a2a3"]}
    write_suite(folder / "suite.json", lone_pawn("a"), lone_pawn("uncited") | wrong, FREE_A_ROOK)
    assert dicechess("check", "--core").status == 0
    write_suite(folder / "suite.json", lone_pawn("a") | wrong, FREE_A_ROOK)
    checked = dicechess("check", "--core")
    assert checked.status == 1
    assert 'Breaks: "The pawn may step."' in checked.out


def test_every_report_quotes_the_statement_that_an_engine_breaks(pytester, folder):
    engine = faulty_command("no-maximum-rule")
    text, junit, data = (
        dicechess("check", "--engine", engine, "--format", report).out
        for report in ("text", "junit", "json")
    )
    under_pytest = pytester.runpytest("--dicechess-engine", engine).stdout.str()
    for report in (text, junit.replace("&amp;", "&"), under_pytest):
        assert QUOTE in report
        assert "The pawn may step" not in report
    quoted = [[s["line"] for s in entry["statements"]] for entry in json.loads(data)["scenarios"]]
    assert quoted == [[], [], [7]]
    assert json.loads(data)["diagnosis"]["faults"][0]["statement"]["line"] == 7


def test_a_hunt_outside_any_project_quotes_our_rulebook(pytester):
    engine = faulty_command("no-maximum-rule")
    out = dicechess("hunt", "--engine", engine, "--out", "found.json", "--positions", "60").out
    assert 'Breaks: "Unless it captures the king, a turn must spend as many dice' in out


def test_a_broken_citation_fails_the_build(folder):
    (folder / "rules.md").write_text("\n[A rule.](scenario:gone)")
    built = dicechess("build", "--out", "site")
    assert built.status == 2
    assert "rules.md:2" in built.err
