"""What the pytest plugin collects: a suite file, its scenarios, or its errors."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import pytest

from . import Problem, Scenario, SuiteError, bundled_dir, find_suite_files, load_suite
from ._check import check_scenario
from ._literal import literal
from ._report import failure_summary, failure_text, scenario_name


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
        for scenario in suite.scenarios:
            name = _test_name(scenario)
            # Left to pytest, an id with brackets would not match its cached self under --lf.
            nodeid = f"{self.nodeid}::{name}"
            yield ScenarioTest.from_parent(
                self, name=name, nodeid=nodeid, scenario=scenario, warns=warns
            )


class _Test(pytest.Item):
    """A test that fails with a report about a JSON file, where a traceback would not help."""

    line: int | None = None

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, (self.line or 1) - 1, f"{literal(self.path.stem)}: {self.name}"


class ScenarioTest(_Test):
    """One scenario, checked against the engine."""

    def __init__(self, *, scenario: Scenario, warns: bool, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.scenario = scenario
        self.line = scenario.line
        self._warnings = scenario.warnings if warns else ()
        # A tag is never a marker's name: one called "skip" would turn its scenario off.
        self.add_marker(pytest.mark.dicechess)
        for tag in scenario.tags:
            self.add_marker(pytest.mark.dicechess(tag=tag))
        self.extra_keyword_matches.update(scenario.tags)

    def runtest(self) -> None:
        result = check_scenario(self.scenario)
        if result.status == "failed":
            pytest.fail(f"{failure_summary(result)}\n\n{failure_text(result)}", pytrace=False)
        for warning in self._warnings:
            self.warn(pytest.PytestWarning(literal(warning)))
        if result.status == "skipped":
            pytest.skip(literal(result.skip_reason))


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
    for path in find_suite_files([root]):
        if path not in collected:
            name = f"dicechess-bundled/{path.relative_to(root).as_posix()}"
            suite = SuiteCollector.from_parent(session, path=path, name=name, nodeid=name)
            yield from session.genitems(suite)


def _test_name(scenario: Scenario) -> str:
    """A name that pytest can take back as an argument and put in ``PYTEST_CURRENT_TEST``."""
    name = scenario_name(scenario).replace("::", r":\x3a")
    encoding = sys.getfilesystemencoding()
    return name.encode(encoding, "backslashreplace").decode(encoding)
