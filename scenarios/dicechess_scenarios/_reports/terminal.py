"""A whole run as text: causes, then failures, then counts, on about one screen."""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from .._base import Line, counted
from .._suites import is_void_on_purpose
from .counts import (
    capped,
    entry_name,
    fixed_heading,
    house_rules_lines,
    known_lines,
    suite_lines,
    totals,
    version_1_lines,
)
from .diagnosis import diagnosis_lines, symptom_lines
from .failure import MAX_SHOWN, failure_lines, failure_summary
from .failure_signatures import change_lines
from .other_game import variant_lines
from .paths import shown_path
from .skips import skip_lines

if TYPE_CHECKING:
    from .._model import Result
    from .run import Run, ScenarioCheck

MAX_LINES = 145  # of a report that is not verbose; a few warnings come on top

_MAX_SUITES = 8  # unless there is room left over
_MAX_LISTED = 8  # in any other list
_ROOM_FOR_A_FAILURE = 24
_ROOM_IN_PYTEST = 115
_FEW = 5  # failures, which are all shown in full even where their cause is known


def run_lines(run: Run, verbose: bool = False) -> Iterator[Line]:
    """The report of ``dicechess check``, without the warnings and problems."""
    most = None if verbose else _MAX_LISTED
    counts = _spaced(
        _not_asked_lines(run),
        skip_lines(run.results, verbose),
        known_lines(run, most),
        variant_lines(run, "--variant"),
        house_rules_lines(run),
    )
    for_suites = min(len(run.suites), _MAX_SUITES)
    room = sys.maxsize if verbose else MAX_LINES - len(counts) - for_suites - 2
    unvetted = list(_unvetted_lines(run))
    shown = _to_show(run, verbose)
    is_news = shown and (run.known_count or run.diagnosis is None or shown[0].result.error)
    spared = (_ROOM_FOR_A_FAILURE if is_news else 4) + min(len(unvetted), _MAX_LISTED + 1)
    causes = _spaced(_cause_lines(run, None if verbose else room - spared - 1))
    room -= len(causes)
    failures = list(_failures(run, shown, room - min(len(unvetted) + 1, room // 2)))
    unvetted = _spaced(capped(unvetted, room - len(failures) - 1, "more; --verbose lists them"))
    # Beside known failures, the news is the failures that are not.
    yield from (*failures, *causes) if run.known_count else (*causes, *failures)
    suites = _spaced(suite_lines(run, for_suites + max(room - len(failures) - len(unvetted), 0)))
    yield from (*unvetted, *suites, *counts, totals(run))


def summary_lines(run: Run) -> Iterator[Line]:
    """The findings alone, for pytest, which shows the failures and the totals itself."""
    yield from _cause_lines(run, _ROOM_IN_PYTEST)
    if run.in_part_count:
        yield Line(f"{counted(run.in_part_count, 'skipped scenario')} passed in part.")
    yield from skip_lines(run.results)
    heading = fixed_heading(run, "the known failures")
    yield from (Line(f"{heading}: {entry_name(entry)}", "warning") for entry in run.fixed)
    yield from version_1_lines(run)
    yield from variant_lines(run, "--dicechess-variant")
    yield from house_rules_lines(run)


def warning_lines(run: Run) -> Iterator[Line]:
    """What was dropped on reading: a line for each scenario, and one for all the bundled ones."""
    on_purpose = 0
    for check in run.checks:
        scenario = check.scenario
        if not scenario.warnings:
            continue
        if scenario.fen_as_written != scenario.dfen and is_void_on_purpose(
            check.suite.path, scenario
        ):
            on_purpose += 1
        else:
            place = f"{_place(check)}: {scenario.title}"
            yield Line(f"warning: {place}: {'; '.join(scenario.warnings)}", "warning")
    if on_purpose:
        scenarios = counted(on_purpose, "bundled scenario")
        yield Line(
            f"warning: a castling right or en passant target is dropped in {scenarios}, on purpose",
            "quiet",
        )


def _spaced(*sections: Iterable[Line]) -> list[Line]:
    return [line for section in map(list, sections) if section for line in (*section, Line())]


def _cause_lines(run: Run, budget: int | None) -> Iterable[Line]:
    if run.diagnosis:
        return diagnosis_lines(run.diagnosis, budget)
    failures = [o.result for o in run.new_failures if o.scenario.variant not in run.unplayed]
    if not run.outside or len(failures := list(filter(_was_asked, failures))) <= _FEW:
        return ()
    from .._diagnosis import by_symptom

    return symptom_lines(by_symptom(failures), budget)


def _to_show(run: Run, verbose: bool) -> list[ScenarioCheck]:
    """The failures that are worth their room: those that no cause has accounted for."""
    asked = [check for check in run.new_failures if _was_asked(check.result)]
    if verbose:
        return asked
    played = [check for check in asked if check.scenario.variant not in run.unplayed]
    if not played:  # one example is enough of a game that the engine does not play
        return asked[:1]
    if run.diagnosis is None or run.known_count or len(played) <= _FEW:
        return played
    causes_of = run.diagnosis.causes_of
    left = [o for o in played if o.result.error or not causes_of(o.result)]
    return sorted(left, key=lambda o: (not o.result.error, o.result.only_bookkeeping))[:2]


def _failures(run: Run, shown: Sequence[ScenarioCheck], room: int) -> Iterator[Line]:
    """In full while there is room, then a line each, and then a count."""
    room -= 2  # for the count
    done = 0
    for check in shown:
        listed = min(len(shown) - done - 1, _MAX_LISTED) if done else 0
        forms = (_failure(run, check, most) for most in (MAX_SHOWN, 5, 1))
        if not (lines := next((f for f in forms if len(f) + listed <= room), None)):
            break
        yield from lines
        room, done = room - len(lines), done + 1
    briefly = shown[done:][: max(room, 0)]
    for check in briefly:
        summary = failure_summary(check.result)
        yield Line(f"FAILED {check.scenario.title} ({_place(check)}): {summary}", "bad")
    if hidden := sum(_was_asked(o.result) for o in run.new_failures) - done - len(briefly):
        failures = counted(hidden, "other failure" if shown else "failure")
        yield Line(f"--verbose shows the {failures} in full; -k WORDS picks scenarios.", "quiet")
    if hidden or briefly:
        yield Line()


def _failure(run: Run, check: ScenarioCheck, most: int) -> list[Line]:
    entries = run.known.about(check.suite, check.result) if run.known else []
    return [
        Line(f"FAILED {check.scenario.title}", "bad"),
        Line(f"  {_place(check)}, id {check.scenario.id}", "quiet"),
        *(capped(list(change_lines(entries[0].wrong, check.result)), most + 2) if entries else ()),
        Line(),
        *failure_lines(check.result, most),
        Line(),
    ]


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
