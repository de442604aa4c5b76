"""The engine that a pytest run tests, and what the run says about it at the end.

Results travel on the test reports, as JSON, so the summary is the same under pytest-xdist.
"""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

import pytest

from .._base import Line, Problem, SuiteError, literal
from .._house_rules import read_house_rules
from .._model import Library
from .._protocol import EngineClient, EngineStartError
from .._reports import (
    GAPS_TEST,
    KnownFailures,
    Run,
    ScenarioCheck,
    gap_lines,
    read_result,
    start_error_text,
    summary_lines,
)
from .._suites import load_suites, with_games

FIXTURE = "dicechess_engine"
_OBSERVER = "dicechess-observer"


def sees_fixture(node: pytest.Collector) -> bool:
    """Whether the project's engine fixture reaches this node. pytest has no public way to ask."""
    if pytest.version_tuple < (8,):  # it has no nodes for folders, so the reach is unknown
        manager: Any = node.session._fixturemanager
        return FIXTURE in manager._arg2fixturedefs
    where: Any = node if pytest.version_tuple >= (8, 1) else node.nodeid
    return bool(node.session._fixturemanager.getfixturedefs(FIXTURE, where))


def record_of(check: ScenarioCheck, under_test: bool) -> dict[str, object]:
    """What a test's report carries to the summary."""
    return {
        "file": str(check.suite.path),
        "entry": json.loads(json.dumps(check.result.to_dict())),  # xdist sends only exact types
        "underTest": under_test,
    }


class EngineRun:
    """It exists only in runs with an engine option or a scenario.

    The plugin's observer calls it. It is no plugin itself, since pytest 8 reads every attribute
    of a plugin at once, which would fill the cached properties too early.
    """

    @classmethod
    def of(cls, config: pytest.Config) -> EngineRun:
        observer: Any = config.pluginmanager.get_plugin(_OBSERVER)
        run: EngineRun = observer.run or cls(config)
        observer.run = run
        return run

    def __init__(self, config: pytest.Config) -> None:
        speaks, command = config.option.dicechess_outside or ("", "")
        timeout = config.option.dicechess_timeout
        file = config.option.dicechess_known_failures
        rules = config.option.dicechess_house_rules
        try:
            self.outside = EngineClient.for_command(command, timeout, speaks) if speaks else None
            self.known = KnownFailures.read(config.invocation_params.dir / file) if file else None
            self._rules_file = config.invocation_params.dir / rules if rules else None
            if self._rules_file:
                read_house_rules(self._rules_file)
        except (EngineStartError, SuiteError) as error:
            raise pytest.UsageError(literal(error)) from None
        self._config = config
        self._records: dict[str, list[dict[str, Any]]] = defaultdict(list)  # by suite file
        self._under_test = self._failed_only_on_gaps = False

    @cached_property
    def fixture_home(self) -> pytest.Collector | None:
        """The first folder that the engine fixture reaches. Ask only once collection is over."""
        observer: Any = self._config.pluginmanager.get_plugin(_OBSERVER)
        return next((c for c in observer.collectors if c.path.is_dir() and sees_fixture(c)), None)

    @cached_property
    def has_fixture(self) -> bool:
        """Whether the project defines the fixture anywhere. Ask only once collection is over."""
        observer: Any = self._config.pluginmanager.get_plugin(_OBSERVER)
        return any(map(sees_fixture, observer.collectors))

    def load(self, path: Path) -> Library:
        """One suite, in the game of the option or else of its folder."""
        library = load_suites([path], allow_empty=True, rulebooks=False)
        return with_games(library, [], self._rules_file)

    def refuse_fixture(self) -> None:
        """Before pytest 8 there is no telling whether the fixture reaches a suite."""
        if self.outside is None and self.has_fixture:
            found = f"this is {pytest.__version__}; upgrade, or use --dicechess-engine"
            raise pytest.UsageError(f"the {FIXTURE} fixture needs pytest 8 or later ({found})")

    def start(self) -> None:
        """Under xdist, try to start the engine once, or every worker would report the error."""
        if self.outside and self._config.pluginmanager.has_plugin("dsession"):
            try:
                with self.outside:
                    self.outside.try_to_start()
            except EngineStartError as error:
                raise pytest.UsageError(start_error_text(error.cause, error.stderr)) from None

    def add_record(self, record: dict[str, Any]) -> None:
        self._records[record["file"]].append(record)
        self._under_test |= record["underTest"]

    def judge(self, session: pytest.Session) -> None:
        """Only the whole run shows whether a skip was an opt-out. If not, one more test fails."""
        if not (lines := list(self._unchecked_lines())):
            return
        self._failed_only_on_gaps = not session.testsfailed
        session.testscollected += 1
        nodeid, location = f"dicechess::{GAPS_TEST}", ("dicechess", None, GAPS_TEST)
        text = "\n".join(literal(line.text) for line in lines)
        hook = self._config.hook
        hook.pytest_runtest_logstart(nodeid=nodeid, location=location)
        for report in (
            pytest.TestReport(nodeid, location, {}, "passed", None, "setup"),
            pytest.TestReport(nodeid, location, {}, "failed", text, "call"),
            pytest.TestReport(nodeid, location, {}, "passed", None, "teardown"),
        ):
            hook.pytest_runtest_logreport(report=report)
        hook.pytest_runtest_logfinish(nodeid=nodeid, location=location)

    def _unchecked_lines(self) -> Iterator[Line]:
        yield from (Line(str(problem), "bad") for problem in self._run.problems)
        yield from gap_lines(self._run)
        if self._checked_nothing:
            yield Line("Nothing was checked, so this run is not a pass.", "bad")

    def finish(self, session: pytest.Session) -> None:
        try:
            if self._run.new_failures and session.exitstatus != pytest.ExitCode.INTERRUPTED:
                self._run = replace(self._run, diagnosis=self._run.diagnose(self.outside))
        finally:
            if self.outside:
                self.outside.close()
        if self._failed_only_on_gaps and self._checked_nothing:
            session.exitstatus = pytest.ExitCode.NO_TESTS_COLLECTED

    def print_summary(self, terminalreporter: Any) -> None:
        if lines := list(self._summary()):
            terminalreporter.section("Dice Chess engine")
            for text, tone in lines:
                colours = {"red": tone == "bad", "yellow": tone == "warning"}
                terminalreporter.line(literal(text), bold=tone == "heading", **colours)

    def _summary(self) -> Iterator[Line]:
        yield from summary_lines(self._run)
        yield from self._unchecked_lines()  # again, since --tb=no hides the failure
        if self.outside and not self._records and not self._config.option.collectonly:
            yield Line("No scenario was checked against the engine.", "warning")

    @property
    def _checked_nothing(self) -> bool:
        return self._under_test and self._run.verdict.checked_nothing

    @cached_property
    def _run(self) -> Run:
        checks: list[ScenarioCheck] = []
        problems = []
        for file in self._records:
            try:
                checks += self._checks(file)
            except KeyError:
                problems.append(Problem(path=Path(file), cause="the suite changed during the run"))
        return Run(
            checks=tuple(checks),
            problems=tuple(problems),
            known=self.known,
            outside=self._under_test,
            variants=tuple(self._config.option.dicechess_variant),
        )

    def _checks(self, file: str) -> Iterator[ScenarioCheck]:
        suites = self.load(Path(file)).suites
        by_id = {s.id: (suite, s) for suite in suites for s in suite.scenarios}
        for record in self._records[file]:
            suite, scenario = by_id[record["entry"]["id"]]
            yield ScenarioCheck(suite, scenario, read_result(record["entry"], scenario))
