"""Results as text, for the terminal, pytest and the body of a JUnit failure."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from dicechess import PIECE_LETTERS

from .._base import Line, counted, literal, position_lines, stderr_lines
from .._model import EXPECTATIONS
from .._variants import VARIANTS, rule_text

if TYPE_CHECKING:
    from .._model import Breakdown, Difference, Result, Scenario


# How many differences of one kind are spelt out. The rest are counted.
MAX_SHOWN = 25

_HEADINGS = {
    "missing": "Missing: the scenario has {count} in {field} that the engine does not allow",
    "unexpected": "Unexpected: the engine allows {count} that {field} {verb}",
    "wrong": "Wrong: {field} differs from the engine's answer",
}


def scenario_name(scenario: Scenario) -> str:
    """A scenario's name as a test: its title, its dice and the id that keeps it unique."""
    dice = "".join(PIECE_LETTERS[die] for die in scenario.dice) or scenario.variant
    return literal(f"{' '.join(scenario.title.split())} [{dice} {scenario.id}]")


def failure_lines(result: Result) -> Iterator[Line]:
    """The position, then each difference with its explanation."""
    yield from position_lines(result.scenario.position)
    for (field, kind), group in groupby(result.differences, lambda d: (d.field, d.kind)):
        is_cut = kind == "unexpected" and EXPECTATIONS[field].reader == "all turns"
        omitted = result.omitted if is_cut else 0
        yield Line()
        yield from _group_lines(list(group), omitted, result.scenario.variant)
    if result.error:
        yield Line()
        yield from _breakdown_lines(result.error)
    if result.skip_reason:
        yield Line()
        yield Line(f"  {skip_text(result)}", "quiet")


def skip_text(result: Result) -> str:
    """What was not checked, why, and what passed all the same."""
    text = f"Not checked: {', '.join(result.unchecked) or 'anything'} ({result.skip_reason})"
    return f"Passed in part: {', '.join(result.checked)}. {text}" if result.passed_in_part else text


def start_error_text(cause: str, stderr: str) -> str:
    """Why an engine cannot start, as plain text."""
    return "\n".join(literal(line.text) for line in (Line(cause), *stderr_lines(stderr)))


def failure_text(result: Result) -> str:
    """A failed result as plain text, with the scenario's title and warnings."""
    scenario = result.scenario
    lines = [Line(f"{scenario.title} ({scenario.id})"), Line(), *failure_lines(result)]
    for warning in scenario.warnings:
        lines += [Line(), Line(f"Warning: {warning}")]
    return "\n".join(literal(line.text) for line in lines)


def failure_summary(result: Result) -> str:
    """A failed result in one short line: ``1 missing, 7 unexpected``."""
    counts = {
        "missing": len(result.missing),
        "unexpected": len(result.unexpected) + result.omitted,
        "wrong": sum(difference.kind == "wrong" for difference in result.differences),
    }
    parts = [f"{count:,} {kind}" for kind, count in counts.items() if count]
    return ", ".join([*parts, literal(result.error)] if result.error else parts)


def _breakdown_lines(error: Breakdown) -> Iterator[Line]:
    yield Line(f"  No answer: {error.cause}", "heading")
    if error.request:
        yield Line(f"    Request: {error.request}")
    yield from stderr_lines(error.stderr)


def _group_lines(group: Sequence[Difference], omitted: int, variant: str) -> Iterator[Line]:
    row, total = EXPECTATIONS[group[0].field], len(group) + omitted
    heading = _HEADINGS[group[0].kind].format(
        count=counted(total, "move" if row.op == "moves" else VARIANTS[variant].turn_word),
        field=row.name,
        verb="forbids" if row.comparison == "illegal" else "leaves out",
    )
    yield Line(f"  {heading}", "heading")
    for difference in group[:MAX_SHOWN]:
        yield from _difference_lines(difference, variant)
    if total > MAX_SHOWN:
        yield Line(f"    ... and {total - MAX_SHOWN:,} more, not shown", "quiet")


def _difference_lines(difference: Difference, variant: str) -> Iterator[Line]:
    if difference.kind == "wrong":
        yield Line(f"    {difference.message}")
        if EXPECTATIONS[difference.field].op == "apply":
            yield Line(f"      scenario: {difference.expected}", "quiet")
            yield Line(f"      engine:   {difference.actual}", "quiet")
        return
    subject, message = difference.subject or "(pass)", difference.message
    yield Line(
        f"    {message}" if message.startswith(f"{subject} ") else f"    {subject}: {message}"
    )
    if difference.witness and difference.witness not in message:
        yield Line(f"      Witness: {difference.witness}", "quiet")
    if difference.rule and difference.kind == "missing":
        yield Line(f"      Rule: {rule_text(difference.rule, variant)}", "quiet")
