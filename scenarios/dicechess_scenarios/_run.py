"""One run over a library of suites: its results, its verdict and its JSON report."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ._check import check_scenario
from ._problems import readable_name

if TYPE_CHECKING:
    from . import Library, Problem, Suite
    from ._results import Result, Status


@dataclass(frozen=True)
class SuiteRun:
    """The results of one suite, in the order of its file."""

    suite: Suite
    results: tuple[Result, ...]

    def count(self, status: Status) -> int:
        return sum(result.status == status for result in self.results)


@dataclass(frozen=True)
class Run:
    """The results of every suite that loaded, and the problems of those that did not."""

    suites: tuple[SuiteRun, ...]
    problems: tuple[Problem, ...]

    def count(self, status: Status) -> int:
        return sum(suite.count(status) for suite in self.suites)

    @property
    def checked_nothing(self) -> bool:
        return not (self.count("passed") or self.count("failed"))

    @property
    def exit_status(self) -> int:
        """2 for bad input or a run that checked nothing, 1 for a failure, otherwise 0."""
        if self.problems or self.checked_nothing:
            return 2
        return 1 if self.count("failed") else 0

    def to_dict(self) -> dict[str, object]:
        """The report of ``dicechess check --format json``."""
        return {
            "passed": self.count("passed"),
            "failed": self.count("failed"),
            "skipped": self.count("skipped"),
            "scenarios": list(self._entries()),
            "problems": [_problem_entry(problem) for problem in self.problems],
        }

    def _entries(self) -> Iterator[dict[str, object]]:
        for run in self.suites:
            for result in run.results:
                place = {"file": readable_name(run.suite.path), "line": result.scenario.line}
                yield {**result.to_dict(), "suite": run.suite.name, **place}


def check_library(library: Library) -> Run:
    """Check every scenario of every suite."""
    suites = (
        SuiteRun(suite, tuple(map(check_scenario, suite.scenarios))) for suite in library.suites
    )
    return Run(tuple(suites), tuple(library.problems))


def _problem_entry(problem: Problem) -> dict[str, object]:
    return {
        "file": None if problem.path is None else readable_name(problem.path),
        "line": problem.line,
        "scenario": problem.scenario,
        "field": problem.field,
        "cause": problem.cause,
        "hint": problem.hint,
    }
