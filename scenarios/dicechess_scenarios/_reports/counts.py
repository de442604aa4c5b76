"""The counts that end a run's text: by suite, against the known failures, and in all."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from .._base import Line, counted
from .._checking import BOOKKEEPING
from .paths import shown_path

if TYPE_CHECKING:
    from .._house_rules import HouseRules
    from .known_failures import KnownFailure
    from .run import Run, ScenarioCheck


def truncated(lines: Sequence[Line], limit: int | None, noun: str = "more") -> list[Line]:
    """The first `limit` lines, and a count of any others."""
    if limit is None or len(lines) <= limit:
        return list(lines)
    return [*lines[:limit], Line(f"  ... and {len(lines) - limit:,} {noun}", "quiet")]


def suite_lines(run: Run, limit: int | None) -> list[Line]:
    """A line for each suite. Where there are too many, those with new failures come first."""
    failing = {check.suite.path for check in run.new_failures}
    failing |= {finding.suite.path for finding in run.new_gaps}
    lines = [
        Line(
            f"{shown_path(checks[0].suite.path)}: {tally(run, checks)}",
            "bad" if checks[0].suite.path in failing else "plain",
        )
        for checks in run.suites
    ]
    if limit is not None and len(lines) > limit:
        lines.sort(key=lambda line: line.tone != "bad")
    return truncated(lines, limit, "more suites")


def known_lines(run: Run, limit: int | None) -> Iterator[Line]:
    if run.known is None:
        return
    file = shown_path(run.known.path)
    yield from _listing(f"{fixed_heading(run, file)}:", run.fixed, limit)
    unmatched = [] if run.selected else run.known.unmatched(run.findings)
    yield from _listing(f"In {file}, but not among these scenarios:", unmatched, limit)
    yield from version_1_lines(run)


def fixed_heading(run: Run, file: str) -> str:
    known = run.known
    if known and any(known.entries_for(new.suite, new.result) for new in run.new_failures):
        return "Not seen in this run, but a new fault can hide an old one"
    return f"Now passing, so remove from {file}"


def version_1_lines(run: Run) -> Iterator[Line]:
    if run.known and (loose := sum(not entry.suite for entry in run.known.entries)):
        entries = counted(loose, "known failure")
        yield Line(
            f"For {entries}, any wrong answer is excused. "
            "`check --update-known` records the current ones.",
            "warning",
        )


def entry_name(entry: KnownFailure) -> str:
    return f"{entry.name} ({entry.suite})" if entry.suite else entry.name


def _listing(heading: str, entries: Sequence[KnownFailure], limit: int | None) -> Iterator[Line]:
    if entries:
        yield Line(heading, "warning")
        yield from truncated([Line(f"  {entry_name(entry)}") for entry in entries], limit)


def house_rules_lines(run: Run) -> Iterator[Line]:
    """The declared house rules, and how many answers they changed."""
    for rules, checks in run.by_house_rules.items():
        if rules:
            yield from _game_lines(rules, checks)


def _game_lines(rules: HouseRules, checks: Sequence[ScenarioCheck]) -> Iterator[Line]:
    derived = sum(check.derived for check in checks)
    changed = sum(check.changed for check in checks)
    title = f': "{rules.title}"' if rules.title else ""
    yield Line(f"Checked under house rules, which are not the standard rules{title}", "warning")
    if rules.differences:
        yield Line(f"  Differences: {', '.join(rules.differences)}")
    if rules.ignored:
        kinds = (BOOKKEEPING.get(kind, "impossible positions") for kind in rules.ignored)
        yield Line(f"  Ignored: {'; '.join(kinds)}")
    if derived:
        answers = counted(derived, "answer")
        yield Line(f"  {answers} derived by the plain rules, of which {changed:,} changed")


def totals(run: Run) -> Line:
    text = tally(run, run.checks)
    if run.house_rules:
        text += " under house rules"
    if run.verdict.checked_nothing:
        text = f"Nothing was checked: {text}"
    if run.new_gaps:
        text += f"; {len(run.new_gaps)} not checked in full, which fails the run"
    if run.unvetted_count:
        text += f"; {run.unvetted_count} not vetted"
    if run.problems:
        text += f"; {counted(len(run.problems), 'error')} in the input"
    if run.warnings:
        text += (
            f"; {counted(len({warning.path for warning in run.warnings}), 'file')} not read in full"
        )
    return Line(text, "bad" if run.verdict.exit_status else "good")


def tally(run: Run, checks: Sequence[ScenarioCheck]) -> str:
    statuses = Counter(check.result.status for check in checks)
    in_part = sum(check.result.passed_in_part for check in checks)
    known = sum(run.is_known(check) for check in checks if check.result.status == "failed")
    counts = {
        "passed": statuses["passed"],
        "passed in part": in_part,
        "failed": statuses["failed"] - known,
        "failed as known": known,
        "skipped": statuses["skipped"] - in_part,
    }
    return ", ".join(f"{count} {word}" for word, count in counts.items() if count) or "no scenarios"
