"""Another project's engine under pytest, as a command or as a fixture."""

import pytest

from tests.scenarios.protocol.engines import (
    IN_PART,
    LONE_PAWN,
    OURS,
    TURNS_ONLY,
    UNLUCKY,
    faulty,
    puppet,
    python,
)
from tests.scenarios.samples import CASTLE, CASTLING, FREE_A_ROOK, WRONG, write_suite
from tests.studio.command_line import dicechess

OPTIONS = "-p dicechess --strict-markers -W ignore::pytest.PytestAssertRewriteWarning"
WORKERS = ("-p", "xdist.plugin", "-n2")

FIXTURE = """
import pytest
from dicechess import Position

class Whole:
    def moves(self, dfen):
        return Position.from_dfen(dfen).legal_moves()

    def turns(self, dfen):
        return Position.from_dfen(dfen).legal_turns()

    def apply(self, dfen, turn):
        return Position.from_dfen(dfen).play(turn)

def without_the_maximum_rule(dfen):
    return Position.from_dfen(dfen).pseudo_legal_moves()

@pytest.fixture(scope="session")
def dicechess_engine():
    return {}
"""


@pytest.fixture
def project(pytester, monkeypatch):
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    monkeypatch.setenv("PYTEST_ADDOPTS", OPTIONS)
    pytester.suite = lambda *scenarios: write_suite(pytester.path / "suites/a.json", *scenarios)
    return pytester


@pytest.mark.parametrize("workers", [(), WORKERS], ids=["alone", "xdist"])
def test_a_command_is_checked_and_summed_up(project, workers):
    project.suite(UNLUCKY, LONE_PAWN, IN_PART, TURNS_ONLY, WRONG)
    project.makefile(".txt", known="wrong\ncalm")
    options = (f"--dicechess-engine={puppet('crash')}", "--dicechess-known-failures=known.txt")
    result = project.runpytest(*options, *workers)
    result.assert_outcomes(passed=1, failed=1, skipped=2, xfailed=1)
    result.stdout.fnmatch_lines(["*status 3*", "*last words", "1 skipped * in part.", "Now*: calm"])
    result.stdout.fnmatch_lines(["*short test summary*", "FAILED *", "*= Dice Chess engine =*"])


@pytest.mark.parametrize("workers", [(), WORKERS], ids=["alone", "xdist"])
def test_an_engine_that_cannot_start_is_reported_once(project, workers):
    project.suite(UNLUCKY, LONE_PAWN)
    result = project.runpytest(f"--dicechess-engine={python('absent.py')}", *workers)
    assert result.ret == pytest.ExitCode.USAGE_ERROR
    assert (result.stdout.str() + result.stderr.str()).count("cannot start") == 1


@pytest.mark.parametrize(("scenario", "status"), [(IN_PART, 0), (TURNS_ONLY, 5)])
def test_a_run_passes_only_if_something_was_checked(project, scenario, status):
    project.suite(scenario)
    assert project.runpytest(f"--dicechess-engine={puppet('crash')}").ret == status


def test_a_project_without_suites_gets_the_bundled_ones(project):
    result = project.runpytest("--dicechess-engine=cat", "--collect-only", "-q")
    result.stdout.fnmatch_lines(["dicechess-bundled/*"])


def test_a_fixture_answers_every_kind_of_expectation(project):
    project.makeconftest(FIXTURE.format("Whole()"))
    results = {"e1g1": "4k3/8/8/8/8/8/8/5RK1 b - - 1 1"}
    refused = {"id": "refused", "fen": CASTLING, "expectedResults": {"e1d1": results["e1g1"]}}
    project.suite(IN_PART, {**CASTLE, "expectedResults": results}, refused)
    project.runpytest().assert_outcomes(passed=2, failed=1)
    project.runpytest("--lf").assert_outcomes(failed=1)
    project.runpytest("--dicechess-tag=castling").assert_outcomes(passed=1)


def test_a_fixture_that_raises_fails_the_scenario_with_its_traceback(project):
    project.makeconftest(FIXTURE.format("lambda dfen: 1 / 0"))
    project.suite(LONE_PAWN)
    result = project.runpytest()
    result.assert_outcomes(failed=1)
    result.stdout.fnmatch_lines(["*raised ZeroDivisionError*", "*conftest.py*"])


def test_a_fixture_that_is_no_engine_is_a_usage_error(project):
    project.makeconftest(FIXTURE.format("'./my-engine'"))
    project.suite(LONE_PAWN)
    assert project.runpytest().ret == pytest.ExitCode.USAGE_ERROR


def test_a_fixture_in_a_subfolder_is_never_silently_replaced_by_our_engine(project):
    project.makepyfile(**{"tests/conftest": FIXTURE.format("without_the_maximum_rule")})
    project.suite(FREE_A_ROOK)
    result = project.runpytest()
    result.assert_outcomes(failed=1)
    result.stdout.fnmatch_lines(["*fixture does not reach this suite*"])


@pytest.mark.parametrize("conftest", ["conftest", "tests/conftest"])
def test_the_bundled_suites_diagnose_a_fixture(project, conftest):
    project.makepyfile(**{conftest: FIXTURE.format("without_the_maximum_rule")})
    result = project.runpytest("--dicechess-bundled", "--dicechess-tag=maximum", "--tb=no")
    result.stdout.fnmatch_lines(["These * failures all fit: *", "*Breaks: *rules.md:*"])


def test_a_known_failure_with_another_wrong_answer_fails(project):
    suite = project.suite(WRONG, CASTLE)
    dicechess("check", suite, "--known-failures", project.path / "known.txt", "--update-known")
    project.runpytest("--dicechess-known-failures=known.txt").assert_outcomes(passed=1, xfailed=1)
    project.makeconftest(FIXTURE.format("without_the_maximum_rule"))
    result = project.runpytest("--dicechess-known-failures=known.txt")
    result.assert_outcomes(failed=1, skipped=1)
    result.stdout.fnmatch_lines(["*A known failure, but with another wrong answer:"])


@pytest.mark.parametrize("workers", [(), WORKERS], ids=["alone", "xdist"])
def test_house_rules_change_the_answers_and_are_named(project, workers):
    project.makefile(".txt", ours='{"title": "Ours", "differences": ["no-castling"]}')
    engine = f"--dicechess-engine={faulty('no-castling')}"
    result = project.runpytest(
        engine,
        "--dicechess-house-rules=ours.txt",
        "dicechess-bundled/movegen/castling.json",
        *workers,
    )
    assert result.ret == pytest.ExitCode.OK
    result.stdout.fnmatch_lines(['Checked under house rules*"Ours"', "*answers derived*"])


@pytest.mark.parametrize("conftest", ["conftest", "tests/conftest"])
def test_the_id_of_a_bundled_test_can_be_passed_back(project, conftest):
    project.makepyfile(**{conftest: FIXTURE.format("without_the_maximum_rule")})
    project.suite(CASTLE)
    first = project.runpytest("dicechess-bundled/movegen/maximum_rule.json", "-x", "-vv", "-rf")
    (line,) = (line for line in first.outlines if line.startswith("FAILED "))
    test = line.removeprefix("FAILED ").partition(") - ")[0].removesuffix(")") + ")"
    project.runpytest(test).assert_outcomes(failed=1)
    project.runpytest(test, f"--dicechess-engine={OURS}").assert_outcomes(passed=1)
    assert dicechess("check", test).out.splitlines()[-1] == "1 passed"
    assert project.runpytest(f"{test}?").ret == pytest.ExitCode.USAGE_ERROR
