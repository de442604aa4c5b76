"""A whole run as text: failures first, then a line for each suite and the totals."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from ._problems import readable_name
from ._report import Line, Tone, counted, failure_lines

if TYPE_CHECKING:
    from ._results import Result, Status
    from ._run import Run, SuiteRun

_STATUSES: tuple[Status, ...] = ("passed", "failed", "skipped")


def run_lines(run: Run) -> Iterator[Line]:
    """The report of ``dicechess check``, without the warnings and problems."""
    for suite in run.suites:
        for result in suite.results:
            yield from _result_lines(suite, result)
    for suite in run.suites:
        tone: Tone = "bad" if suite.count("failed") else "plain"
        yield Line(f"{_short(suite.suite.path)}: {_tally(suite)}", tone)
    if run.suites:
        yield Line()
    yield Line(_totals(run), "bad" if run.exit_status else "good")


def warning_lines(run: Run) -> Iterator[Line]:
    """What was dropped from a position on reading it."""
    for suite in run.suites:
        for result in suite.results:
            for warning in result.scenario.warnings:
                place = f"{_place(suite, result)}: {result.scenario.title}"
                yield Line(f"warning: {place}: {warning}", "warning")


def _result_lines(suite: SuiteRun, result: Result) -> Iterator[Line]:
    if result.status == "passed":
        return
    failed = result.status == "failed"
    yield Line(f"{result.status.upper()} {result.scenario.title}", "bad" if failed else "warning")
    yield Line(f"  {_place(suite, result)}, id {result.scenario.id}", "quiet")
    if result.skip_reason:
        yield Line(f"  Not checked: {result.skip_reason}")
    if failed:
        yield Line()
        yield from failure_lines(result)
    yield Line()


def _totals(run: Run) -> str:
    totals = _tally(run)
    if run.checked_nothing:
        totals = f"Nothing was checked: {totals}"
    if run.problems:
        totals += f"; {counted(len(run.problems), 'error')} in the input"
    return totals


def _tally(run: Run | SuiteRun) -> str:
    counts = [f"{count} {status}" for status in _STATUSES if (count := run.count(status))]
    return ", ".join(counts) or "no scenarios"


def _place(suite: SuiteRun, result: Result) -> str:
    path, line = _short(suite.suite.path), result.scenario.line
    return path if line is None else f"{path}:{line}"


def _short(path: Path) -> str:
    here = Path.cwd()
    return readable_name(path.relative_to(here) if path.is_relative_to(here) else path)
