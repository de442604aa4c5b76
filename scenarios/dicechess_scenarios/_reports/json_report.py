"""A whole run as data: the report of ``dicechess check --format json``."""

from __future__ import annotations

from dataclasses import asdict
from typing import TYPE_CHECKING

from .._base import literal
from .diagnosis import diagnosis_data
from .paths import data_without_home, shown_path
from .statements import statement_data

if TYPE_CHECKING:
    from .._base import Problem
    from .run import Run, ScenarioCheck

VERSION = 2


def report_data(run: Run) -> dict[str, object]:
    files = {
        checks[0].suite.path: literal(shown_path(checks[0].suite.path)) for checks in run.suites
    }
    report = {
        "version": VERSION,
        "exitStatus": run.verdict.exit_status,
        "name": run.name,
        "houseRules": _house_rules(run),
        "passed": run.count("passed"),
        "failed": run.count("failed"),
        "skipped": run.count("skipped"),
        "passedInPart": run.in_part_count,
        "knownFailures": run.known_count,
        "nowPassing": [entry.name for entry in run.fixed],
        "unvetted": run.unvetted_count,
        "notChecked": len(run.new_gaps),
        "diagnosis": diagnosis_data(run.diagnosis) if run.diagnosis else None,
        "scenarios": [_entry(run, check, files[check.suite.path]) for check in run.checks],
        "problems": [_problem(problem) for problem in run.problems],
        "notRead": [_problem(warning) for warning in run.warnings],
    }
    return dict(data_without_home(report))


def _house_rules(run: Run) -> dict[str, object] | None:
    if run.house_rules is None:
        return None
    return {
        **run.house_rules.to_dict(),
        "derived": sum(check.derived for check in run.checks),
        "changed": sum(check.changed for check in run.checks),
    }


def _entry(run: Run, check: ScenarioCheck, file: str) -> dict[str, object]:
    return {
        **check.result.to_dict(),
        "digest": check.scenario.stored_digest,
        "suite": check.suite.name,
        "file": file,
        "line": check.scenario.line,
        "known": run.is_known(check),
        "gaps": run.finding(check).gaps,
        "derived": check.derived,
        "statements": list(map(statement_data, run.broken_statements(check))),
        "review": check.scenario.review_state,
        "impossible": run.why_impossible(check),
        "unvetted": run.why_unvetted(check.scenario),
    }


def _problem(problem: Problem) -> dict[str, object]:
    entry = asdict(problem)
    return {"file": (path := entry.pop("path")) and literal(shown_path(path)), **entry}
