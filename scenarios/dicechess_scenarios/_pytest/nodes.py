"""What the pytest plugin collects: a suite file, its scenarios, or its errors."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import pytest

from .._base import Problem, literal
from .._model import Engine, Scenario, Statement, Suite
from .._protocol import EngineClient, EngineStartError
from .._reports import (
    BUNDLED,
    Finding,
    bundled_name,
    check_one,
    failure_summary,
    failure_text,
    is_named,
    real_path,
    scenario_name,
    skip_text,
    start_error_text,
)
from .._rulebook import load_rulebooks
from .._suites import bundled_dir, find_suite_files, scenario_warnings
from .engine import FIXTURE, EngineRun, record_of, sees_fixture

_ALL_CHECKED = "everything is checked"
_FIXTURE_NOT_VISIBLE = (
    f"the {FIXTURE} fixture does not reach this suite: define it in a conftest.py in the "
    "suite's folder or above it"
)


class SuiteCollector(pytest.File):
    """A suite, whose tests are its scenarios in the order of the file."""

    problem: Problem | None = None  # why the file is not read, if the search found a reason

    def collect(self) -> Iterator[pytest.Item]:
        if self.problem:
            yield DamagedSuite.from_parent(self, name=_ALL_CHECKED, problems=[self.problem])
            return
        library = EngineRun.of(self.config).load(self.path)
        if problems := library.problems:
            # A collection error would stop the whole run, and hide the other suites.
            yield DamagedSuite.from_parent(self, name="the suite is valid", problems=problems)
            return
        if library.unchecked:
            yield DamagedSuite.from_parent(self, name=_ALL_CHECKED, problems=library.unchecked)
        (suite,) = library.suites
        library = load_rulebooks(library, [], lambda folder: False)  # RulebookCollector checks it
        uses_fixture = self.config.option.dicechess_outside is None and sees_fixture(self)
        kind = FixtureScenarioTest if uses_fixture else ScenarioTest
        for scenario in suite.scenarios:
            name = _test_name(scenario)
            # pytest's own id for a name with brackets would not match the cached id under --lf.
            nodeid = f"{self.nodeid}::{name}"
            test = kind.from_parent(self, name=name, nodeid=nodeid, suite=suite, scenario=scenario)
            test.citing = library.statements_citing(suite, scenario)
            yield test


class _Test(pytest.Item):
    """A test that fails with a report about a JSON file, where a traceback would not help."""

    line: int | None = None

    def reportinfo(self) -> tuple[Path, int, str]:
        file = self.nodeid.partition("::")[0]
        path = self.config.rootpath / file if file.startswith(f"{BUNDLED}/") else self.path
        return path, (self.line or 1) - 1, f"{literal(self.path.stem)}: {self.name}"


class ScenarioTest(_Test):
    """One scenario, checked against ``--dicechess-engine`` or else our own engine."""

    dicechess_record: dict[str, object]
    citing: Sequence[Statement] = ()

    def __init__(self, *, suite: Suite, scenario: Scenario, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.scenario = scenario
        self.dicechess_variant = scenario.variant
        self.line = scenario.line
        self._suite = suite
        self._warnings = scenario_warnings(scenario)
        # A tag is never a marker's name: one called "skip" would turn its scenario off.
        self.add_marker(pytest.mark.dicechess)
        for tag in scenario.tags:
            self.add_marker(pytest.mark.dicechess(tag=tag))
        self.extra_keyword_matches.update(scenario.tags)

    def runtest(self) -> None:
        run = EngineRun.of(self.config)
        if run.outside is None and run.has_fixture:
            # The built-in engine would pass, and the user would think that theirs had.
            pytest.fail(_FIXTURE_NOT_VISIBLE, pytrace=False)
        try:
            self._check(run.outside)
        except EngineStartError as error:
            pytest.exit(start_error_text(error.cause, error.stderr), pytest.ExitCode.USAGE_ERROR)

    def _check(self, engine: Engine | None) -> None:
        run = EngineRun.of(self.config)
        check = check_one(self._suite, self.scenario, engine, self.citing)
        result, known = check.result, run.known
        if engine or known or self.scenario.game or result.status == "skipped":
            self.dicechess_record = record_of(check, under_test=bool(engine))
        if result.status == "failed":
            summary, changes = failure_summary(result), []
            if known and known.excuses(Finding(self._suite, result, {})):
                # pytest.xfail() would spend a tenth of a second on a traceback that nobody sees.
                self.add_marker(pytest.mark.xfail(reason=f"known: {summary}"))
            elif known:
                changes = [literal(line.text) for line in known.change_lines(self._suite, result)]
            text = failure_text(result, check.broken)
            pytest.fail("\n".join([summary, *changes, "", text]), pytrace=False)
        for warning in self._warnings:
            self.warn(pytest.PytestWarning(literal(warning)))
        if result.status == "skipped":
            # Reported at the scenario, rather than at this line of an installed package.
            raise pytest.skip.Exception(literal(skip_text(result)), _use_item_location=True)


class FixtureScenarioTest(ScenarioTest, pytest.Function):
    """One scenario, checked against the project's fixture. Only a `Function` gets fixtures."""

    def __init__(self, *, name: str, nodeid: str, **arguments: Any) -> None:
        # A Function makes its own id, in which brackets would stand for parameters.
        name = name.replace("[", "(").replace("]", ")")
        super().__init__(name=name, callobj=_takes_the_engine, **arguments)

    def runtest(self) -> None:
        try:
            engine = EngineClient.for_object(self.funcargs[FIXTURE])
        except TypeError as error:
            pytest.exit(literal(f"{FIXTURE}: {error}"), pytest.ExitCode.USAGE_ERROR)
        self._check(engine)


def _takes_the_engine(dicechess_engine: object) -> None:
    """Tells pytest, by its signature, which fixture to set up."""


class DamagedSuite(_Test):
    """A test in place of what could not be read. It fails with all of the errors."""

    def __init__(self, *, problems: Sequence[Problem], **arguments: Any) -> None:
        super().__init__(**arguments)
        self.dicechess_problems = problems

    def runtest(self) -> None:
        pytest.fail("\n".join(map(literal, self.dicechess_problems)), pytrace=False)


def collect_bundled(
    session: pytest.Session, already: Iterable[Path], named: Sequence[str] = ()
) -> list[pytest.Item]:
    """The tests of the bundled suites, with the same ids wherever the package is installed.

    ``named`` narrows them to some folders, files or tests, written as their ids are.
    """
    collected = {path.resolve() for path in already}
    parent = EngineRun.of(session.config).fixture_home or session

    @cache
    def tests_of(path: Path) -> list[pytest.Item]:
        name = bundled_name(path)
        suite = SuiteCollector.from_parent(parent, path=path, name=name, nodeid=name)
        return list(session.genitems(suite))

    tests: list[pytest.Item] = []
    for argument in named or [BUNDLED]:
        place, _, name = argument.partition("::")
        root = real_path(Path(place)) if named else bundled_dir()
        files = find_suite_files([root]) if root.exists() else []
        found = [t for file in files if file not in collected for t in tests_of(file)]
        found = [test for test in found if not name or _is_called(test, name)]
        if not (found or collected.intersection(files)):
            raise pytest.UsageError(literal(f"not found: {argument}"))
        tests += found
    return list(dict.fromkeys(tests))


def _is_called(test: pytest.Item, name: str) -> bool:
    return not isinstance(test, ScenarioTest) or is_named(test.scenario, name)


def _test_name(scenario: Scenario) -> str:
    """A name that pytest accepts as an argument and can put in ``PYTEST_CURRENT_TEST``."""
    return _escaped_for_locale(scenario_name(scenario).replace("::", r":\x3a"))


def suite_nodeid(path: Path, root: Path) -> str:
    """pytest's own id is empty outside its root folder, and may hold unprintable bytes."""
    shown = path.relative_to(root) if path.is_relative_to(root) else path
    return _escaped_for_locale(literal(shown.as_posix()))


def _escaped_for_locale(name: str) -> str:
    encoding = sys.getfilesystemencoding()
    return name.encode(encoding, "backslashreplace").decode(encoding)
