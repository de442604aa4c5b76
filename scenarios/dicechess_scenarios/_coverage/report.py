"""What ``dicechess coverage`` prints."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from .._base import Line, counted
from .._model import Scenario
from .by_fault import Coverage, FaultCoverage

MAX_NAMED = 3  # scenarios on one line, unless all are asked for


def coverage_lines(coverage: Coverage, *, name_all: bool) -> Iterator[Line]:
    for rule, entries in groupby(coverage, lambda entry: entry.fault.rule):
        yield Line(coverage.game.rule_title(rule), "heading")
        for entry in entries:
            yield from _fault_lines(entry, name_all)
        yield Line()
    if coverage.partial:
        yield Line(f"Too large to try in full: {_named(coverage.partial, name_all)}", "warning")
    if coverage.wrong:
        wrong = _named(coverage.wrong, name_all)
        yield Line(f"Not counted, since `dicechess check` fails them: {wrong}", "bad")
    if coverage.core:
        size = counted(len(coverage.core), "scenario")
        named = _named(coverage.core, name_all)
        yield Line(f"Suggestion: a rulebook that cites {size} catches as much: {named}", "quiet")
    total, missed = len(coverage.faults), len(coverage.uncaught)
    summary = f"{total - missed} of {total} faults caught by "
    summary += counted(coverage.scenario_count, "scenario")
    summary += f" of {coverage.game.title}" if coverage.game.house_rules else ""
    yield Line(f"{summary}; {missed} not caught", "bad") if missed else Line(summary, "good")


def _fault_lines(entry: FaultCoverage, name_all: bool) -> Iterator[Line]:
    heading = f"  {entry.fault.name}: {entry.fault.sentence}"
    if entry.proposal:
        yield Line(heading, "bad")
        yield Line(f"    Not caught. Proposed: {entry.proposal.fen_as_written}")
        yield Line(f"    {entry.proposal.description}", "quiet")
        return
    yield Line(heading)
    count = f"{len(entry.scenarios):,} ({len(entry.by_first_moves):,} by first moves)"
    yield Line(f"    Caught by {count}: {_named(entry.scenarios, name_all)}", "quiet")
    for side in entry.sides_missed:
        yield Line(f"    No scenario catches it with {side.capitalize()} to move.", "warning")
    if entry.escapes_first_moves:
        yield Line("    An engine that answers only first moves would get away with it.", "warning")


def _named(scenarios: Sequence[Scenario], name_all: bool) -> str:
    shown = scenarios if name_all else scenarios[:MAX_NAMED]
    more = f" and {len(scenarios) - len(shown):,} more" if len(shown) < len(scenarios) else ""
    return ", ".join(scenario.id for scenario in shown) + more
