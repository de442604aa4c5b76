"""What is wrong with an engine, as text and as JSON data."""

from __future__ import annotations

import json
import textwrap
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import TYPE_CHECKING, NamedTuple

from .._base import Line, counted, roll_text, stderr_lines
from .._variants import VARIANTS, rule_text
from .statements import statement_data, statement_text

if TYPE_CHECKING:
    from .._diagnosis import Cause, Counterexample, Diagnosis, SymptomGroup
    from .._model import Result, Statement

# Unless a report is verbose: how many findings get a board, an example in words, and a title.
MAX_BOARDS = 5
MAX_EXAMPLES = 12
MAX_FINDINGS = 30

_IMPOSSIBLE = "At impossible positions"
_WIDTH = 76  # of the words beside a board


class _Item(NamedTuple):
    """A cause, a symptom or a contradiction, under the heading of its section."""

    section: str
    title: str
    example: Counterexample
    rule: str | None = None
    statement: Statement | None = None
    notes: tuple[str, ...] = ()


def diagnosis_lines(diagnosis: Diagnosis, verbose: bool = False) -> Iterator[Line]:
    """Contradictions, faults of play, bookkeeping, symptoms, and then impossible positions."""
    items = [_cause_item(c, counted(c.count, diagnosis.unit)) for c in diagnosis.causes]
    items += [_symptom_item(s, counted(s.count, diagnosis.unit)) for s in diagnosis.unexplained]
    items = list(map(_set_apart, items, diagnosis.groups))
    items.sort(key=lambda item: item.section == _IMPOSSIBLE)
    head = [Line(diagnosis.summary, "heading")]
    if items and not any(VARIANTS[item.example.variant].has_known_faults for item in items):
        items, head = [item._replace(section="By symptom") for item in items], []
    if only := len(diagnosis.only_bookkeeping):
        share = f"{only:,} of the {diagnosis.failures:,}"
        head.append(Line(f"In {share}, every move and board is right.", "quiet"))
    if diagnosis.ignorable:
        kinds = json.dumps(diagnosis.ignorable)
        advice = f'House rules can leave out the unexplained bookkeeping: "ignore": {kinds}'
        head.append(Line(advice, "quiet"))
    clashes = [
        _Item("The engine contradicts itself", c.observed, c) for c in diagnosis.contradictions
    ]
    yield from _item_lines(clashes, verbose, max_boards=1)  # they usually share a cause
    yield from (*head, Line())
    yield from _item_lines(items, verbose)


def _set_apart(item: _Item, group: Cause | SymptomGroup) -> _Item:
    if not group.impossible:
        return item
    notes = (*item.notes, f"Impossible: {group.impossible}.")
    return item._replace(section=_IMPOSSIBLE, notes=notes)


def _cause_item(cause: Cause, extent: str) -> _Item:
    section = "Bookkeeping" if cause.bookkeeping else "Faults of play"
    notes = tuple(
        f"This would fit as well: {rival.sentence} ({rival.name})." for rival in cause.rivals
    )
    if len(notes) > 2:
        notes = (f"These would fit as well: {', '.join(rival.name for rival in cause.rivals)}.",)
    title = f"{cause.fault.name}, {extent}: {cause.sentence}"
    return _Item(section, title, cause.example, cause.fault.rule, cause.statement, notes)


def _symptom_item(symptom: SymptomGroup, extent: str) -> _Item:
    title = f"{extent}: the engine {symptom.text}"
    return _Item(
        "Not explained, by symptom", title, symptom.example, symptom.rule, symptom.statement
    )


def _item_lines(
    items: Sequence[_Item], verbose: bool, max_boards: int = MAX_BOARDS
) -> Iterator[Line]:
    shown = items if verbose else items[:MAX_FINDINGS]
    for index, item in enumerate(shown):
        if index == 0 or item.section != items[index - 1].section:
            yield Line(item.section, "heading")
        yield Line(f"  {item.title}", "bad")
        if verbose or index < MAX_EXAMPLES:
            yield from _example_lines(item, with_board=verbose or index < max_boards)
    if hidden := len(items) - len(shown):
        yield Line(f"  ... and {hidden:,} more", "quiet")


def _example_lines(item: _Item, with_board: bool) -> list[Line]:
    example = item.example
    game = example.answer.game if example.answer else VARIANTS[example.variant]
    position = game.position(example.dfen)
    observed = "" if example.observed == item.title else example.observed
    rule = [f"Rule: {game.rule_title(item.rule)}"] if item.rule else []
    quote = [statement_text(item.statement)] if item.statement else []
    dfen = example.dfen + (" (Chess960)" if position.chess960 else "")
    if not with_board:
        brief = [dfen, f"{observed} {example.note}".strip(), *item.notes, *rule, *quote]
        return [Line(f"    {text}") for text in brief if text]
    last = [*rule, *([f"Scenario: {example.scenario}"] if example.scenario else [])]
    board = board_lines(example.dfen, example.variant, [observed, example.note, *item.notes], last)
    return [*board, *(Line(f"    {text}") for text in quote), *stderr_lines(example.stderr), Line()]


def board_lines(dfen: str, variant: str, prose: Sequence[str], last: Sequence[str]) -> list[Line]:
    """A board, and beside it the position as text, the wrapped prose and the last lines."""
    position = VARIANTS[variant].position(dfen)
    words = [roll_text(position), dfen + (" (Chess960)" if position.chess960 else "")]
    for text in prose:
        words += textwrap.wrap(text, _WIDTH, break_long_words=False, break_on_hyphens=False)
    ranks = position.diagram().splitlines()
    width = max(map(len, ranks))
    rows = zip_longest(ranks, [*words, *last], fillvalue="")
    return [Line(f"    {rank:{width}}   {text}".rstrip()) for rank, text in rows]


def diagnosis_data(diagnosis: Diagnosis) -> dict[str, object]:
    """The ``diagnosis`` of the JSON report. Links are relative to a catalog's first page."""
    rivals = [rival for cause in diagnosis.causes for rival in cause.rivals]
    return {
        "sentence": diagnosis.sentence,
        "failures": diagnosis.failures,
        "contradictions": [example.to_dict() for example in diagnosis.contradictions],
        "faults": [_cause_data(cause) for cause in diagnosis.causes],
        "unexplained": list(diagnosis.unexplained_ids),
        "symptoms": [_symptom_data(symptom) for symptom in diagnosis.unexplained],
        "onlyBookkeeping": _ids(diagnosis.only_bookkeeping),
        "rules": list(dict.fromkeys(fault.rule for fault in (*diagnosis.faults, *rivals))),
    }


def _cause_data(cause: Cause) -> dict[str, object]:
    fault = cause.fault
    return {
        "name": fault.name,
        "sentence": fault.sentence,
        "rule": fault.rule,
        "ruleTitle": rule_text(fault.rule),
        "link": f"rules.html#{fault.rule}",
        "statement": cause.statement and statement_data(cause.statement),
        "failures": len(cause.failures),
        "scenarios": _ids(cause.failures),
        "bookkeeping": cause.bookkeeping,
        "impossible": cause.impossible,
        "ops": list(cause.ops),
        "side": cause.side,
        "rivals": [rival.name for rival in cause.rivals],
        "example": cause.example.to_dict(),
    }


def _symptom_data(symptom: SymptomGroup) -> dict[str, object]:
    return {
        "text": symptom.text,
        "rule": symptom.rule,
        "statement": symptom.statement and statement_data(symptom.statement),
        "bookkeeping": symptom.bookkeeping,
        "impossible": symptom.impossible,
        "failures": len(symptom.failures),
        "scenarios": _ids(symptom.failures),
        "example": symptom.example.to_dict(),
    }


def _ids(results: Sequence[Result]) -> list[str]:
    return [result.scenario.id for result in results]
