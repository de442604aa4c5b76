"""What ``dicechess coverage`` and ``dicechess hunt`` print."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from dicechess import Position

from .._model import Scenario
from .._report import Line, position_lines, rule_text, stderr_lines
from .._words import counted
from ._comparison import OPS
from ._coverage import Coverage, FaultCoverage
from ._grouping import Finding
from ._hunt import Hunt

MAX_NAMED = 3  # scenarios on one line, unless all are asked for


def coverage_lines(coverage: Coverage, *, name_all: bool) -> Iterator[Line]:
    for rule, entries in groupby(coverage, lambda entry: entry.fault.rule):
        yield Line(rule_text(rule), "heading")
        for entry in entries:
            yield from _fault_lines(entry, name_all)
        yield Line()
    if coverage.partial:
        yield Line(f"Too large to try in full: {_named(coverage.partial, name_all)}", "warning")
    if coverage.wrong:
        wrong = _named(coverage.wrong, name_all)
        yield Line(f"Not counted, since `dicechess check` fails them: {wrong}", "bad")
    total, missed = len(coverage.faults), len(coverage.uncaught)
    summary = f"{total - missed} of {total} faults caught by "
    summary += counted(coverage.scenario_count, "scenario")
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


def finding_lines(finding: Finding) -> Iterator[Line]:
    found = finding.disagreement
    yield Line(f"{finding.title} (at {counted(finding.sightings, 'position')})", "bad")
    yield Line()
    *board, _ = position_lines(Position.from_dfen(found.dfen))
    yield from board
    yield Line(f"  {found.dfen}", "quiet")  # as it was sent, with any right that reading drops
    yield Line()
    yield from (Line(f"  {sentence}") for sentence in (found.deed, found.lesson) if sentence)
    yield from stderr_lines(found.stderr)
    yield Line()


def hunt_summary(hunt: Hunt, findings: Sequence[Finding]) -> Iterator[Line]:
    if unanswered := [f'"{op}"' for op in OPS if op not in hunt.ops_answered]:
        yield Line(f"Not compared: the engine never answered {' or '.join(unanswered)}", "warning")
    if hunt.gave_up:
        yield Line("Stopped early: crashes and hangs took too long", "warning")
    tried = f"{counted(hunt.positions_tried, 'position')} with seed {hunt.seed}"
    if findings:
        groups = counted(len(findings), "group")
        yield Line(f"Disagreed at {hunt.positions_differing:,} of {tried}, in {groups}", "bad")
    else:
        yield Line(f"No disagreement at {tried}", "good")
