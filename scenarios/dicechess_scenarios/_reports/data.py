"""A whole run as data: the report of ``dicechess check --format json``."""

from __future__ import annotations

from dataclasses import asdict
from typing import TYPE_CHECKING

from .._base import literal
from .._suites import is_installed
from .diagnosis import diagnosis_data
from .paths import shown_path

if TYPE_CHECKING:
    from .._base import Problem
    from .run import Outcome, Run

VERSION = 2


def report_data(run: Run) -> dict[str, object]:
    files = {outcomes[0].suite.path: _file(outcomes[0]) for outcomes in run.suites}
    return {
        "version": VERSION,
        "name": run.name,
        "houseRules": _house_rules(run),
        "passed": run.count("passed"),
        "failed": run.count("failed"),
        "skipped": run.count("skipped"),
        "passedInPart": run.in_part_count,
        "knownFailures": run.known_count,
        "nowPassing": [entry.name for entry in run.fixed],
        "unvetted": run.unvetted_count,
        "diagnosis": diagnosis_data(run.diagnosis) if run.diagnosis else None,
        "scenarios": [_entry(run, o, files[o.suite.path]) for o in run.outcomes],
        "problems": [_problem(problem) for problem in run.problems],
        "notRead": [_problem(warning) for warning in run.warnings],
    }


def _house_rules(run: Run) -> dict[str, object] | None:
    if run.house_rules is None:
        return None
    return {
        **run.house_rules.to_dict(),
        "derived": sum(outcome.derived for outcome in run.outcomes),
        "changed": sum(outcome.changed for outcome in run.outcomes),
    }


def _file(outcome: Outcome) -> str:
    path = outcome.suite.path
    return literal(shown_path(path) if is_installed(path) else path)


def _entry(run: Run, outcome: Outcome, file: str) -> dict[str, object]:
    review = outcome.scenario.review_state
    return {
        **outcome.result.to_dict(),
        "digest": outcome.scenario.digest,
        "suite": outcome.suite.name,
        "file": file,
        "line": outcome.scenario.line,
        "known": run.is_known(outcome),
        "derived": outcome.derived,
        # A review vouches for an answer under our rules only.
        "review": "unreviewed" if run.house_rules and review == "vetted" else review,
        "unvetted": run.vetting_fault(outcome.scenario),
    }


def _problem(problem: Problem) -> dict[str, object]:
    entry = asdict(problem)
    return {"file": (path := entry.pop("path")) and literal(path), **entry}
