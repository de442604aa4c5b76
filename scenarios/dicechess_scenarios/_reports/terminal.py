"""A whole run as text: failures first, then a line for each suite, the findings and the totals."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from .._base import Line, Tone, counted
from .._suites import bundled_dir
from .diagnosis import diagnosis_lines
from .failure import MAX_SHOWN, failure_lines
from .other_game import unplayed_classical, variant_lines
from .skips import skip_lines

if TYPE_CHECKING:
    from .._model import Result
    from .run import Run, SuiteRun


def run_lines(run: Run) -> Iterator[Line]:
    """The report of ``dicechess check``, without the warnings and problems."""
    new = [(s, r) for s in run.suites for r in s.results if _is_new_failure(run, s, r)]
    # One example is enough of a game that the engine does not play, unless it was asked for.
    unplayed = set(map(id, unplayed_classical(run)))
    alike = [id(result) for _, result in new if id(result) in unplayed]
    hidden = set(alike[1:])
    for suite, result in new:
        if not _was_not_asked(result) and id(result) not in hidden:
            yield from _failure_lines(suite, result)
    sections = (
        _unvetted_lines(run),
        _suite_lines(run),
        _not_asked_lines(run),
        skip_lines(run.results),
        _known_lines(run),
        diagnosis_lines(run.diagnosis) if run.diagnosis else (),
        _unplayed_lines(run, len(hidden)) if alike else (),
    )
    for section in sections:
        if lines := list(section):
            yield from (*lines, Line())
    yield Line(_totals(run), "bad" if run.exit_status else "good")


def summary_lines(run: Run) -> Iterator[Line]:
    """The findings alone, for pytest, which shows the failures and the totals itself."""
    if run.in_part_count:
        yield Line(f"{counted(run.in_part_count, 'skipped scenario')} passed in part.")
    yield from skip_lines(run.results)
    for name in run.fixed:
        yield Line(f"Now passing, so remove from the known failures: {name}", "warning")
    yield from diagnosis_lines(run.diagnosis) if run.diagnosis else ()
    yield from variant_lines(run, "--dicechess-variant")


def warning_lines(run: Run) -> Iterator[Line]:
    """What was dropped on reading: a line for each scenario, and one for all the bundled ones."""
    on_purpose = 0
    for suite in run.suites:
        warned = [result for result in suite.results if result.scenario.warnings]
        if suite.suite.path.resolve().is_relative_to(bundled_dir().resolve()):
            dropping = [r for r in warned if r.scenario.fen_as_written != r.scenario.dfen]
            on_purpose += len(dropping)
            warned = [result for result in warned if result not in dropping]
        for result in warned:
            place = f"{_place(suite, result)}: {result.scenario.title}"
            yield Line(f"warning: {place}: {'; '.join(result.scenario.warnings)}", "warning")
    if on_purpose:
        scenarios = counted(on_purpose, "bundled scenario")
        yield Line(
            f"warning: a castling right or en passant target is dropped in {scenarios}, on purpose",
            "quiet",
        )


def _is_new_failure(run: Run, suite: SuiteRun, result: Result) -> bool:
    return result.status == "failed" and not run.is_known(suite.suite.name, result)


def _was_not_asked(result: Result) -> bool:
    """Whether the scenario failed only because the engine had been given up on."""
    return result.error is not None and not (result.error.request or result.differences)


def _failure_lines(suite: SuiteRun, result: Result) -> Iterator[Line]:
    yield Line(f"FAILED {result.scenario.title}", "bad")
    yield Line(f"  {_place(suite, result)}, id {result.scenario.id}", "quiet")
    yield Line()
    yield from failure_lines(result)
    yield Line()


def _unvetted_lines(run: Run) -> Iterator[Line]:
    for suite in run.suites:
        for result in suite.results:
            if reason := run.vetting_fault(result.scenario):
                yield Line(f"NOT VETTED {result.scenario.title}", "bad")
                yield Line(f"  {_place(suite, result)}, id {result.scenario.id}: {reason}")


def _suite_lines(run: Run) -> Iterator[Line]:
    for suite in run.suites:
        failed = any(_is_new_failure(run, suite, result) for result in suite.results)
        known = sum(run.is_known(suite.suite.name, result) for result in suite.results)
        tone: Tone = "bad" if failed else "plain"
        yield Line(f"{_short(suite.suite.path)}: {_tally(suite.results, known)}", tone)


def _not_asked_lines(run: Run) -> Iterator[Line]:
    causes = Counter(str(result.error) for result in run.results if _was_not_asked(result))
    for cause, count in causes.items():
        yield Line(f"FAILED {counted(count, 'scenario')}, {cause}", "bad")


def _unplayed_lines(run: Run, hidden: int) -> Iterator[Line]:
    yield from variant_lines(run, "--variant")
    if hidden:
        yield Line("  Only the first is shown; --variant classic shows them all.", "quiet")


def _known_lines(run: Run) -> Iterator[Line]:
    if run.known is None:
        return
    file = _short(run.known.path)
    yield from _listing(f"Now passing, so remove from {file}:", run.fixed)
    unmatched = [] if run.variant else run.known.unmatched(run.outcomes)
    yield from _listing(f"In {file}, but not among these scenarios:", unmatched, MAX_SHOWN)


def _listing(heading: str, names: Sequence[str], most: int | None = None) -> Iterable[Line]:
    if names:
        yield Line(heading, "warning")
        yield from (Line(f"  {name}") for name in names[:most])
    if most and len(names) > most:
        yield Line(f"  ... and {len(names) - most:,} more, not shown", "quiet")


def _totals(run: Run) -> str:
    totals = _tally(run.results, run.known_count)
    if run.checked_nothing:
        totals = f"Nothing was checked: {totals}"
    if run.unvetted_count:
        totals += f"; {run.unvetted_count} not vetted"
    if run.problems:
        totals += f"; {counted(len(run.problems), 'error')} in the input"
    return totals


def _tally(results: Sequence[Result], known: int) -> str:
    statuses = Counter(result.status for result in results)
    in_part = sum(result.passed_in_part for result in results)
    counts = {
        "passed": statuses["passed"],
        "passed in part": in_part,
        "failed": statuses["failed"] - known,
        "failed as known": known,
        "skipped": statuses["skipped"] - in_part,
    }
    return ", ".join(f"{count} {word}" for word, count in counts.items() if count) or "no scenarios"


def _place(suite: SuiteRun, result: Result) -> str:
    path, line = _short(suite.suite.path), result.scenario.line
    return path if line is None else f"{path}:{line}"


def _short(path: Path) -> str:
    here, bundled = Path.cwd(), bundled_dir()
    if path.is_relative_to(here):
        return str(path.relative_to(here))
    if path.is_relative_to(bundled):
        return str("dicechess-bundled" / path.relative_to(bundled))
    return str(path)
