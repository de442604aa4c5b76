"""The engine that a pytest run tests, and what the run says about it at the end.

Results travel on the test reports, as JSON, so the summary is the same under pytest-xdist.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from .._base import Line, SuiteError, counted, literal
from .._checking import KnownFailures
from .._model import Scenario
from .._protocol import DEFAULT_TIMEOUT, EngineStartError, OutsideEngine
from .._reports import (
    diagnosis_lines,
    diagnosis_of,
    read_entry,
    skip_lines,
    start_error_text,
    variant_lines,
)
from .._suites import load_suite

if TYPE_CHECKING:
    from .._model import Result

FIXTURE = "dicechess_engine"
_PLUGIN_NAME = "dicechess-engine"


def sees_fixture(node: pytest.Collector) -> bool:
    """Whether the project's engine fixture reaches this node. pytest has no public way to ask."""
    where: Any = node if pytest.version_tuple >= (8, 1) else node.nodeid
    return bool(node.session._fixturemanager.getfixturedefs(FIXTURE, where))


class EngineRun:
    """A plugin that joins the runs which have an engine option or a scenario."""

    @classmethod
    def of(cls, config: pytest.Config) -> EngineRun:
        run: EngineRun | None = config.pluginmanager.get_plugin(_PLUGIN_NAME)
        if run is None:
            config.pluginmanager.register(run := cls(config), _PLUGIN_NAME)
        return run

    def __init__(self, config: pytest.Config) -> None:
        command, timeout = config.option.dicechess_engine, config.option.dicechess_timeout
        file = config.option.dicechess_known_failures
        seconds = DEFAULT_TIMEOUT if timeout is None else timeout
        try:
            self.outside = None if command is None else OutsideEngine(command, seconds)
            self.known = KnownFailures.read(config.invocation_params.dir / file) if file else None
        except (EngineStartError, SuiteError) as error:
            raise pytest.UsageError(literal(error)) from None
        self._config = config
        self._records: list[dict[str, Any]] = []

    @cached_property
    def fixture_home(self) -> pytest.Collector | None:
        """The first folder that the engine fixture reaches. Ask only once collection is over."""
        observer: Any = self._config.pluginmanager.get_plugin("dicechess-observer")
        return next(filter(sees_fixture, observer.folders), None)

    def pytest_sessionstart(self) -> None:
        """Workers would each report an engine that cannot start, so their controller tries it."""
        if self.outside and self._config.pluginmanager.has_plugin("dsession"):
            try:
                with self.outside:
                    self.outside.try_to_start()
            except EngineStartError as error:
                raise pytest.UsageError(start_error_text(error.cause, error.stderr)) from None

    def note(self, record: dict[str, Any]) -> None:
        self._records.append(record)

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if self.outside:
            self.outside.close()
        if session.exitstatus == pytest.ExitCode.OK and self._checked_nothing:
            session.exitstatus = pytest.ExitCode.NO_TESTS_COLLECTED

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        if lines := list(self._summary()):
            terminalreporter.section("Dice Chess engine")
            for text, tone in lines:
                colours = {"red": tone == "bad", "yellow": tone == "warning"}
                terminalreporter.line(literal(text), bold=tone == "heading", **colours)

    def _summary(self) -> Iterator[Line]:
        results = [result for _, result in self._outcomes]
        if in_part := sum(result.passed_in_part for result in results):
            yield Line(f"{counted(in_part, 'skipped scenario')} passed in part.")
        yield from skip_lines(results)
        if self._checked_nothing:
            yield Line("Nothing was checked, so this run is not a pass.", "bad")
        elif self.outside and not self._records and not self._config.option.collectonly:
            yield Line("No scenario was checked against the engine.", "warning")
        for name in self.known.fixed(self._outcomes) if self.known else ():
            yield Line(f"Now passing, so remove from the known failures: {name}", "warning")
        under_test = any(record["underTest"] for record in self._records)
        if under_test and (diagnosis := diagnosis_of(results)):
            yield from diagnosis_lines(diagnosis)
        if under_test and self._config.option.dicechess_variant is None:
            yield from variant_lines(results, "--dicechess-variant")

    @property
    def _checked_nothing(self) -> bool:
        entries = [record["entry"] for record in self._records if record["underTest"]]
        return bool(entries) and not any(entry["checked"] for entry in entries)

    @cached_property
    def _outcomes(self) -> list[tuple[str, Result]]:
        scenarios_in = cache(_scenarios_by_id)
        return [
            (record["suite"], read_entry(record["entry"]).result(scenario))
            for record in self._records
            if (scenario := scenarios_in(record["file"]).get(record["entry"]["id"]))
        ]


def _scenarios_by_id(file: str) -> dict[str, Scenario]:
    try:
        return {scenario.id: scenario for scenario in load_suite(Path(file)).scenarios}
    except SuiteError:  # it changed during the run
        return {}
