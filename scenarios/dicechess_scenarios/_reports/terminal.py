"""A whole run as text: causes, then failures, then counts."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from .._base import Line, counted
from .._suites import scenario_warnings
from .._variants import DEFAULT_VARIANT
from .counts import (
    entry_name,
    fixed_heading,
    house_rules_lines,
    known_lines,
    suite_lines,
    totals,
    truncated,
    version_1_lines,
)
from .diagnosis import diagnosis_lines
from .failure import MAX_SHOWN, failure_lines, failure_summary
from .paths import shown_path
from .run import ScenarioCheck
from .skips import gap_lines, skip_lines

if TYPE_CHECKING:
    from .._model import Result, Suite
    from .run import Run

# How much a report shows unless it is verbose. The rest is counted.
MAX_FULL_FAILURES = 5
MAX_UNEXPLAINED_FAILURES = 2  # when there are more than those, and a diagnosis
MAX_DIFFERENCES = 5  # of one kind in a failure, when several failures are shown
MAX_LISTED = 25  # lines in any list: other failures, suites, unvetted scenarios, known failures


def run_lines(run: Run, verbose: bool = False) -> Iterator[Line]:
    """The report of ``dicechess check``, without the warnings and problems."""
    limit = None if verbose else MAX_LISTED
    causes, failures = _spaced(_cause_lines(run, verbose)), _failure_section(run, verbose)
    # The diagnosis covers known failures too, so then the new failures go first.
    yield from (*failures, *causes) if run.known_count else (*causes, *failures)
    yield from _spaced(
        truncated(list(_unvetted_lines(run)), limit, "more; --verbose lists them"),
        suite_lines(run, limit),
        _not_asked_lines(run),
        skip_lines(run.results, verbose),
        gap_lines(run, verbose),
        known_lines(run, limit),
        _impossible_lines(run),
        _variant_hint(run, "--variant"),
        house_rules_lines(run),
    )
    yield totals(run)


def summary_lines(run: Run) -> Iterator[Line]:
    """The summary for pytest, which shows the failures and the totals itself."""
    yield from _cause_lines(run, verbose=False)
    if run.in_part_count:
        yield Line(f"{counted(run.in_part_count, 'skipped scenario')} passed in part.")
    yield from skip_lines(run.results)
    heading = fixed_heading(run, "the known failures")
    yield from (Line(f"{heading}: {entry_name(entry)}", "warning") for entry in run.fixed)
    yield from version_1_lines(run)
    yield from _impossible_lines(run)
    yield from _variant_hint(run, "--dicechess-variant")
    yield from house_rules_lines(run)


def warning_lines(run: Run) -> Iterator[Line]:
    """Warnings from reading the suites. What was not checked is an error, printed elsewhere."""
    for check in run.checks:
        scenario = check.scenario
        warnings = scenario_warnings(scenario)
        if warnings:
            yield Line(
                f"warning: {_place(check)}: {scenario.title}: {'; '.join(warnings)}", "warning"
            )


def failing_lines(failing: Iterable[tuple[Suite, Result]]) -> list[Line]:
    """A line for each scenario that a build shows as failing."""
    lines = [_brief_failure(ScenarioCheck(suite, r.scenario, r)) for suite, r in failing]
    return truncated(lines, MAX_LISTED, "more; `dicechess check --verbose` shows them all")


def _brief_failure(check: ScenarioCheck) -> Line:
    summary = failure_summary(check.result)
    place = f"{_place(check)}, id {check.scenario.id}"
    return Line(f"FAILED {check.scenario.title} ({place}): {summary}", "bad")


def _spaced(*sections: Iterable[Line]) -> list[Line]:
    return [line for section in map(list, sections) if section for line in (*section, Line())]


def _cause_lines(run: Run, verbose: bool) -> Iterable[Line]:
    return diagnosis_lines(run.diagnosis, verbose) if run.diagnosis else ()


def _failure_section(run: Run, verbose: bool) -> Iterator[Line]:
    """The first failures in full, then a line for each, then a count."""
    failures = [check for check in run.new_failures if _was_asked(check.result)]
    failures.sort(key=lambda check: bool(run.why_impossible(check)))
    brief: list[ScenarioCheck] = []
    if verbose or len(failures) <= MAX_FULL_FAILURES:
        full = failures
    elif run.diagnosis and not run.known_count:
        causes_of = run.diagnosis.causes_of
        unexplained = [c for c in failures if c.result.error or not causes_of(c.result)]
        unexplained.sort(
            key=lambda c: (
                bool(run.why_impossible(c)),
                not c.result.error,
                c.result.only_bookkeeping,
            )
        )
        full = unexplained[:MAX_UNEXPLAINED_FAILURES]
    else:
        full, brief = failures[:MAX_FULL_FAILURES], failures[MAX_FULL_FAILURES:][:MAX_LISTED]
    limit = MAX_SHOWN if verbose or len(failures) == 1 else MAX_DIFFERENCES
    for check in full:
        yield from _full_failure(run, check, limit)
    yield from map(_brief_failure, brief)
    if hidden := len(failures) - len(full):
        others = counted(hidden, "other failure" if full else "failure")
        yield Line(f"--verbose shows the {others} in full; -k WORDS picks scenarios.", "quiet")
        yield Line()


def _full_failure(run: Run, check: ScenarioCheck, limit: int) -> Iterator[Line]:
    yield Line(f"FAILED {check.scenario.title}", "bad")
    yield Line(f"  {_place(check)}, id {check.scenario.id}", "quiet")
    if why := run.why_impossible(check):
        yield Line(f"  The position is impossible: {why}.", "warning")
    yield from truncated(run.changed_answer_lines(check), limit + 2)
    yield Line()
    yield from failure_lines(check.result, limit, run.broken_statements(check))
    yield Line()


def _impossible_lines(run: Run) -> Iterator[Line]:
    if reasons := Counter(filter(None, map(run.why_impossible, run.new_failures))):
        from .._diagnosis import impossible_lines

        yield from impossible_lines(reasons, len(run.new_failures), "scenario")


def _variant_hint(run: Run, option: str) -> Iterator[Line]:
    """Advice for an outside engine that fails in a game which the user did not ask for."""
    expected = (DEFAULT_VARIANT, *run.variants)
    count = sum(check.scenario.variant not in expected for check in run.new_failures)
    if run.outside and count:
        for text in (
            f"Hint: {counted(count, 'scenario')} of other games failed.",
            '  If the engine ignores "variant", that is the cause, whatever faults they fit.',
            f'  Use {option} {DEFAULT_VARIANT}, or reply {{"unsupported": true}} to those games.',
        ):
            yield Line(text, "warning")


def _was_asked(result: Result) -> bool:
    """False if the scenario failed only because the engine had been given up on."""
    return result.error is None or bool(result.error.request or result.differences)


def _unvetted_lines(run: Run) -> Iterator[Line]:
    for check in run.checks:
        if reason := run.why_unvetted(scenario := check.scenario):
            place = f"{_place(check)}, id {scenario.id}"
            yield Line(f"NOT VETTED {scenario.title}: {place}: {reason}", "bad")


def _not_asked_lines(run: Run) -> Iterator[Line]:
    results = (check.result for check in run.new_failures)
    for cause, count in Counter(str(r.error) for r in results if not _was_asked(r)).items():
        yield Line(f"FAILED {counted(count, 'scenario')}, {cause}", "bad")


def _place(check: ScenarioCheck) -> str:
    path, line = shown_path(check.suite.path), check.scenario.line
    return path if line is None else f"{path}:{line}"
