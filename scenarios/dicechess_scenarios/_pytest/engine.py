"""The engine that a pytest run tests, and what the run says about it at the end.

Results travel on the test reports, as JSON, so the summary is the same under pytest-xdist.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

import pytest

from .._base import Line, SuiteError, literal
from .._checking import KnownFailures
from .._protocol import DEFAULT_TIMEOUT, EngineStartError, OutsideEngine
from .._reports import Run, SuiteRun, read_result, start_error_text, summary_lines
from .._suites import load_suite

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
        self._entries: dict[str, list[dict[str, Any]]] = defaultdict(list)  # by suite file
        self._under_test = False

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
        self._entries[record["file"]].append(record["entry"])
        self._under_test |= record["underTest"]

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
        yield from summary_lines(self._run)
        if self._checked_nothing:
            yield Line("Nothing was checked, so this run is not a pass.", "bad")
        elif self.outside and not self._entries and not self._config.option.collectonly:
            yield Line("No scenario was checked against the engine.", "warning")

    @property
    def _checked_nothing(self) -> bool:
        return self._under_test and bool(self._run.results) and self._run.checked_nothing

    @cached_property
    def _run(self) -> Run:
        suites = []
        for file, entries in self._entries.items():
            with suppress(SuiteError):  # it changed during the run
                suite = load_suite(Path(file))
                by_id = {scenario.id: scenario for scenario in suite.scenarios}
                results = (read_result(e, by_id[e["id"]]) for e in entries if e["id"] in by_id)
                suites.append(SuiteRun(suite, tuple(results)))
        variant = self._config.option.dicechess_variant
        return Run(tuple(suites), known=self.known, outside=self._under_test, variant=variant)
