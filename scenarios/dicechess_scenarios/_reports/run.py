"""One run over a library of suites: its results, its verdict and its JSON report."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from .._base import literal
from .._checking import check_scenario
from .._model import why_unvetted
from .diagnosis import diagnosis_data

if TYPE_CHECKING:
    from .._base import Problem
    from .._checking import KnownFailures
    from .._diagnosis import Diagnosis
    from .._model import Library, Result, Scenario, Status, Suite

REPORT_VERSION = 2


@dataclass(frozen=True)
class SuiteRun:
    """The results of one suite, in the order of its file."""

    suite: Suite
    results: tuple[Result, ...]


@dataclass(frozen=True)
class Run:
    """The results of every suite that loaded, and the problems of those that did not.

    Attributes:
        name: What the user calls the engine.
        known: The failures that do not fail the run.
        require_vetted: Whether a scenario that is not vetted fails the run.
        outside: Whether the engine is another than ours.
        variant: The one game whose scenarios were selected, if any.
    """

    suites: tuple[SuiteRun, ...]
    problems: tuple[Problem, ...] = ()
    name: str | None = None
    known: KnownFailures | None = None
    require_vetted: bool = False
    outside: bool = False
    variant: str | None = None

    @cached_property
    def outcomes(self) -> list[tuple[str, Result]]:
        """Each result with the name of its suite."""
        return [(run.suite.name, result) for run in self.suites for result in run.results]

    @cached_property
    def results(self) -> list[Result]:
        return [result for _, result in self.outcomes]

    @cached_property
    def diagnosis(self) -> Diagnosis | None:
        """The faults that fit an outside engine's wrong answers. They load only for those."""
        if not (self.outside and any(result.differences for result in self.results)):
            return None
        from .._diagnosis import diagnose

        return diagnose(self.results)

    def count(self, status: Status) -> int:
        return sum(result.status == status for result in self.results)

    def is_known(self, suite: str, result: Result) -> bool:
        """Whether this is a failure that the known-failures file lists."""
        listed = self.known is not None and self.known.lists(suite, result.scenario.id)
        return listed and result.status == "failed"

    def vetting_fault(self, scenario: Scenario) -> str | None:
        """Why the scenario fails this run's demand for vetting, if it does."""
        return why_unvetted(scenario) if self.require_vetted else None

    @property
    def in_part_count(self) -> int:
        return sum(result.passed_in_part for result in self.results)

    @property
    def known_count(self) -> int:
        return sum(self.is_known(*outcome) for outcome in self.outcomes)

    @property
    def unvetted_count(self) -> int:
        return sum(bool(self.vetting_fault(result.scenario)) for result in self.results)

    @property
    def fixed(self) -> list[str]:
        """The known failures that now pass."""
        return self.known.fixed(self.outcomes) if self.known else []

    @property
    def checked_nothing(self) -> bool:
        """No expectation was answered, and no failure is news."""
        answered = any(result.checked for result in self.results)
        return not answered and self.count("failed") == self.known_count

    @property
    def exit_status(self) -> int:
        """2 for bad input or a run that checked nothing, 1 for a new failure, otherwise 0."""
        if self.problems or self.checked_nothing:
            return 2
        return 1 if self.count("failed") > self.known_count or self.unvetted_count else 0

    def to_dict(self) -> dict[str, object]:
        """The report of ``dicechess check --format json``."""
        return {
            "version": REPORT_VERSION,
            "name": self.name,
            "houseRules": None,
            "passed": self.count("passed"),
            "failed": self.count("failed"),
            "skipped": self.count("skipped"),
            "passedInPart": self.in_part_count,
            "knownFailures": self.known_count,
            "nowPassing": self.fixed,
            "unvetted": self.unvetted_count,
            "diagnosis": diagnosis_data(self.diagnosis) if self.diagnosis else None,
            "scenarios": list(self._entries()),
            "problems": [_problem_entry(problem) for problem in self.problems],
        }

    def _entries(self) -> Iterator[dict[str, object]]:
        for run in self.suites:
            for result in run.results:
                yield {
                    **result.to_dict(),
                    "suite": run.suite.name,
                    "file": literal(run.suite.path),
                    "line": result.scenario.line,
                    "known": self.is_known(run.suite.name, result),
                    "review": result.scenario.review_state,
                    "unvetted": self.vetting_fault(result.scenario),
                }


def check_library(library: Library, check: Callable[[Scenario], Result] = check_scenario) -> Run:
    """Check every scenario of every suite."""
    suites = (SuiteRun(suite, tuple(map(check, suite.scenarios))) for suite in library.suites)
    return Run(tuple(suites), tuple(library.problems))


def _problem_entry(problem: Problem) -> dict[str, object]:
    entry = asdict(problem)
    return {"file": (path := entry.pop("path")) and literal(path), **entry}
