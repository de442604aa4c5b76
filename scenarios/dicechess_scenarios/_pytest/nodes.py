"""What the pytest plugin collects: a suite file, its scenarios, or its errors."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import pytest

from .._base import Problem, SuiteError, literal
from .._checking import check_against
from .._model import Engine, Scenario
from .._protocol import EngineStartError, PythonEngine
from .._reports import failure_summary, failure_text, scenario_name, skip_text, start_error_text
from .._suites import bundled_dir, find_suite_files, load_suite
from .._variants import own_answers
from .engine import FIXTURE, EngineRun, sees_fixture

_OUT_OF_REACH = (
    f"the {FIXTURE} fixture does not reach this suite: define it in a conftest.py in the "
    "suite's folder or above it"
)


class SuiteCollector(pytest.File):
    """A suite, whose tests are its scenarios in the order of the file."""

    def collect(self) -> Iterator[pytest.Item]:
        try:
            suite = load_suite(self.path)
        except SuiteError as error:
            # An error of collection would stop the whole run, and hide the other suites.
            yield DamagedSuite.from_parent(self, name="the suite is valid", problems=error.problems)
            return
        # The bundled suites hold rights and targets that must be dropped, on purpose.
        warns = not self.path.resolve().is_relative_to(bundled_dir().resolve())
        uses_fixture = self.config.option.dicechess_engine is None and sees_fixture(self)
        kind = FixtureScenarioTest if uses_fixture else ScenarioTest
        for scenario in suite.scenarios:
            name = _test_name(scenario)
            # Left to pytest, an id with brackets would not match its cached self under --lf.
            nodeid = f"{self.nodeid}::{name}"
            yield kind.from_parent(
                self, name=name, nodeid=nodeid, suite=suite.name, scenario=scenario, warns=warns
            )


class _Test(pytest.Item):
    """A test that fails with a report about a JSON file, where a traceback would not help."""

    line: int | None = None

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, (self.line or 1) - 1, f"{literal(self.path.stem)}: {self.name}"


class ScenarioTest(_Test):
    """One scenario, checked against ``--dicechess-engine`` or else our own engine."""

    dicechess_record: dict[str, object]

    def __init__(self, *, suite: str, scenario: Scenario, warns: bool, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.scenario = scenario
        self.dicechess_variant = scenario.variant
        self.line = scenario.line
        self._suite = suite
        self._warnings = scenario.warnings if warns else ()
        # A tag is never a marker's name: one called "skip" would turn its scenario off.
        self.add_marker(pytest.mark.dicechess)
        for tag in scenario.tags:
            self.add_marker(pytest.mark.dicechess(tag=tag))
        self.extra_keyword_matches.update(scenario.tags)

    def runtest(self) -> None:
        run = EngineRun.of(self.config)
        if run.outside is None and run.fixture_home:
            # Our own engine would pass, and be taken for the user's.
            pytest.fail(_OUT_OF_REACH, pytrace=False)
        try:
            self._check(run.outside)
        except EngineStartError as error:
            pytest.exit(start_error_text(error.cause, error.stderr), pytest.ExitCode.USAGE_ERROR)

    def _check(self, engine: Engine | None) -> None:
        result = check_against(engine or own_answers, self.scenario)
        known = EngineRun.of(self.config).known
        if engine or known:
            file, entry = str(self.path), result.to_dict()
            self.dicechess_record = {"file": file, "entry": entry, "underTest": bool(engine)}
        if result.status == "failed":
            if known and known.lists(self._suite, self.scenario.id):
                # pytest.xfail() would spend a tenth of a second on a traceback that nobody sees.
                self.add_marker(pytest.mark.xfail(reason=f"known: {failure_summary(result)}"))
            pytest.fail(f"{failure_summary(result)}\n\n{failure_text(result)}", pytrace=False)
        for warning in self._warnings:
            self.warn(pytest.PytestWarning(literal(warning)))
        if result.status == "skipped":
            pytest.skip(literal(skip_text(result)))


class FixtureScenarioTest(ScenarioTest, pytest.Function):
    """One scenario, checked against the project's fixture. Only a `Function` gets fixtures."""

    def __init__(self, *, name: str, nodeid: str, **arguments: Any) -> None:
        # A Function makes its own id, in which brackets would stand for parameters.
        name = name.replace("[", "(").replace("]", ")")
        super().__init__(name=name, callobj=_takes_the_engine, **arguments)

    def runtest(self) -> None:
        try:
            engine = PythonEngine(self.funcargs[FIXTURE])
        except TypeError as error:
            pytest.exit(literal(f"{FIXTURE}: {error}"), pytest.ExitCode.USAGE_ERROR)
        self._check(engine)


def _takes_the_engine(dicechess_engine: object) -> None:
    """Tells pytest, by its signature, which fixture to set up."""


class DamagedSuite(_Test):
    """Stands for a suite that could not be read, and fails with all of its errors."""

    def __init__(self, *, problems: Sequence[Problem], **arguments: Any) -> None:
        super().__init__(**arguments)
        self.dicechess_problems = problems

    def runtest(self) -> None:
        pytest.fail("\n".join(map(literal, self.dicechess_problems)), pytrace=False)


def collect_bundled(session: pytest.Session, already: Iterable[Path]) -> Iterator[pytest.Item]:
    """The tests of the bundled suites, named alike wherever the package is installed."""
    root = bundled_dir().resolve()
    collected = {path.resolve() for path in already}
    parent = EngineRun.of(session.config).fixture_home or session
    for path in find_suite_files([root]):
        if path not in collected:
            name = f"dicechess-bundled/{path.relative_to(root).as_posix()}"
            suite = SuiteCollector.from_parent(parent, path=path, name=name, nodeid=name)
            yield from session.genitems(suite)


def _test_name(scenario: Scenario) -> str:
    """A name that pytest can take back as an argument and put in ``PYTEST_CURRENT_TEST``."""
    return _in_the_locale(scenario_name(scenario).replace("::", r":\x3a"))


def suite_nodeid(path: Path, root: Path) -> str:
    """pytest's own id is empty outside its root folder, and may hold bytes that no report can."""
    shown = path.relative_to(root) if path.is_relative_to(root) else path
    return _in_the_locale(literal(shown.as_posix()))


def _in_the_locale(name: str) -> str:
    encoding = sys.getfilesystemencoding()
    return name.encode(encoding, "backslashreplace").decode(encoding)
