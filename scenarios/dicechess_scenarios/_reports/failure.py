"""Results as text, for the terminal, pytest and the body of a JUnit failure."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from dicechess import PIECE_LETTERS

from .._base import Line, counted, literal, position_lines, stderr_lines
from .._model import EXPECTATIONS
from .._variants import Variant, rule_text, variant_of
from .diagnosis import board_lines
from .statements import statement_text

if TYPE_CHECKING:
    from .._model import Difference, EngineFailure, Result, Scenario, Statement, Trace


# How many differences of one kind are shown. The rest are counted.
MAX_SHOWN = 25

_HEADINGS = {
    "missing": "Missing: the scenario has {count} in {field} that the engine does not allow",
    "unexpected": "Unexpected: the engine allows {count} that {field} {verb}",
    "wrong": "Wrong: {field} differs from the engine's answer",
}
_OF_POSITIONS = {
    "missing": "Missing: the engine's results lack {positions}",
    "unexpected": "Unexpected: the engine's results have {positions} too many",
    "wrong": "Wrong: the engine's results have {positions} in another form",
}
_TURNS_ON_A_LINE = 5


def scenario_name(scenario: Scenario) -> str:
    """A scenario's name as a test: its title, its dice and the id that keeps it unique."""
    dice = "".join(PIECE_LETTERS[die] for die in scenario.dice) or scenario.variant
    return literal(f"{' '.join(scenario.title.split())} [{dice} {scenario.id}]")


def is_named(scenario: Scenario, name: str) -> bool:
    """Whether `name` is the scenario's id or its test name, with square or round brackets."""
    shown = literal(scenario.id).replace("::", r":\x3a")
    rounded = shown.replace("[", "(").replace("]", ")")
    return name == scenario.id or name.endswith((f" {shown}]", f" {rounded})"))


def failure_lines(
    result: Result, limit: int = MAX_SHOWN, broken: Sequence[Statement] = ()
) -> Iterator[Line]:
    """The position as it was sent, then up to `limit` explained differences of each kind."""
    *board, _ = position_lines(result.scenario.position)
    yield from (*board, Line(f"  {result.scenario.fen_as_written}", "quiet"))
    groups = defaultdict(list)
    for difference in result.differences:
        groups[difference.field, difference.kind, difference.op].append(difference)
    for (field, kind, _op), group in groups.items():
        is_cut = kind == "unexpected" and EXPECTATIONS[field].reader == "all turns"
        omitted = result.omitted if is_cut else 0
        yield Line()
        yield from _group_lines(group, omitted, variant_of(result.scenario), limit)
    if broken:
        yield Line()
        yield from (Line(f"  {statement_text(statement)}") for statement in broken)
    if result.error:
        yield Line()
        yield from _no_answer_lines(result.error)
    if result.skip_reason:
        yield Line()
        yield Line(f"  {skip_text(result)}", "quiet")


def skip_text(result: Result) -> str:
    """What was not checked, why, and what did pass."""
    text = f"Not checked: {', '.join(result.unchecked) or 'anything'} ({result.skip_reason})"
    return f"Passed in part: {', '.join(result.checked)}. {text}" if result.passed_in_part else text


def start_error_text(cause: str, stderr: str) -> str:
    """Why an engine cannot start, as plain text."""
    return "\n".join(literal(line.text) for line in (Line(cause), *stderr_lines(stderr)))


def failure_text(result: Result, broken: Sequence[Statement] = ()) -> str:
    """A failed result as plain text, with the scenario's title and warnings."""
    scenario = result.scenario
    lines = [
        Line(f"{scenario.title} ({scenario.id})"),
        Line(),
        *failure_lines(result, broken=broken),
    ]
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


def _no_answer_lines(error: EngineFailure) -> Iterator[Line]:
    yield Line(f"  No answer: {error.cause}", "heading")
    if error.request:
        yield Line(f"    Request: {error.request}")
    yield from stderr_lines(error.stderr)


def _group_lines(
    group: Sequence[Difference], omitted: int, game: Variant, limit: int
) -> Iterator[Line]:
    row, total = EXPECTATIONS[group[0].field], len(group) + omitted
    heading = (_OF_POSITIONS if group[0].op else _HEADINGS)[group[0].kind].format(
        count=counted(total, "move" if row.op == "moves" else game.turn_word),
        positions=counted(total, "position"),
        field=row.name,
        verb="forbids" if row.comparison == "illegal" else "leaves out",
    )
    yield Line(f"  {heading}", "heading")
    for difference in group[:limit]:
        yield from _difference_lines(difference, game, limit)
    if total > limit:
        yield Line(f"    ... and {total - limit:,} more, not shown", "quiet")


def _difference_lines(difference: Difference, game: Variant, limit: int) -> Iterator[Line]:
    if difference.kind == "wrong":
        yield Line(f"    {difference.message}")
        if EXPECTATIONS[difference.field].op == "apply":
            yield Line(f"      scenario: {difference.expected}", "quiet")
            yield Line(f"      engine:   {difference.actual}", "quiet")
        if difference.trace:
            yield from trace_lines(difference.trace, game.name)
        yield from _turn_lines("Missing", difference.missing_turns[:limit])
        yield from _turn_lines("Unexpected", difference.unexpected_turns[:limit])
        if difference.rule and (difference.missing_turns or difference.unexpected_turns):
            yield Line(f"      Rule: {game.rule_title(difference.rule)}", "quiet")
        return
    subject, message = difference.subject or "(pass)", difference.message
    yield Line(
        f"    {message}" if message.startswith(f"{subject} ") else f"    {subject}: {message}"
    )
    if difference.witness and difference.witness not in message:
        yield Line(f"      Witness: {difference.witness}", "quiet")
    if difference.rule and difference.kind == "missing":
        yield Line(f"      Rule: {game.rule_title(difference.rule)}", "quiet")


def trace_lines(trace: Trace, variant: str) -> Iterator[Line]:
    """The way from a wrong count to its cause, and the cause on a board."""
    after = f" after {trace.route}," if trace.route else ""
    yield Line(f"    The error starts{after} at {trace.found}")
    if trace.dfen != trace.found:
        yield Line("    Without the pieces that do not matter:")
    yield Line()
    rule = [f"Rule: {rule_text(trace.rule, variant)}"] if trace.rule else []
    yield from board_lines(trace.dfen, variant, [trace.observed, trace.note], rule)
    yield Line()


def _turn_lines(label: str, turns: Sequence[str]) -> Iterator[Line]:
    for start in range(0, len(turns), _TURNS_ON_A_LINE):
        some = ", ".join(turn or "(pass)" for turn in turns[start : start + _TURNS_ON_A_LINE])
        yield Line(f"      {'' if start else f'{label}:':<12}{some}")
