"""What is wrong with an engine, as text within a budget of lines and as data."""

from __future__ import annotations

import json
import textwrap
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import TYPE_CHECKING, NamedTuple

from .._base import Line, counted, roll_text, stderr_lines
from .._variants import VARIANTS, rule_text

if TYPE_CHECKING:
    from .._diagnosis import Cause, Counterexample, Diagnosis, SymptomGroup
    from .._hunt import Conclusion
    from .._model import Result

BUDGET = 110
# The project has no public site. This is where `dicechess studio` serves the catalog by default.
_STUDIO = "http://127.0.0.1:8000/"
_UNEXPLAINED = "Not explained, by symptom"
_WIDTH = 76  # of the words beside a board
_MAX_SYMPTOM_BOARDS = 3  # within a budget; many symptoms often have one cause


class _Item(NamedTuple):
    """A cause, a symptom or a contradiction, under the heading of its section."""

    section: str
    title: str
    example: Counterexample
    rule: str | None = None
    notes: tuple[str, ...] = ()
    wants_board: bool = True
    stderr: str = ""


def diagnosis_lines(diagnosis: Diagnosis, budget: int | None = BUDGET) -> Iterator[Line]:
    """Contradictions, causes of play, bookkeeping, and what is left. None is no limit."""
    entries = [_cause_item(c, counted(len(c.failures), "failure")) for c in diagnosis.causes]
    entries += _symptom_items(diagnosis.unexplained)
    head = [Line(diagnosis.summary, "heading")]
    if only := len(diagnosis.only_bookkeeping):
        share = f"{only:,} of the {diagnosis.failures:,}"
        head.append(Line(f"In {share}, every move and board is right.", "quiet"))
    if diagnosis.ignorable:
        kinds = json.dumps(diagnosis.ignorable)
        advice = f'House rules can leave out the unexplained bookkeeping: "ignore": {kinds}'
        head.append(Line(advice, "quiet"))
    return _lines(diagnosis.contradictions, head, entries, budget)


def conclusion_lines(conclusion: Conclusion) -> Iterator[Line]:
    """What a hunt found, in the same order and with every board."""
    entries = []
    for finding in conclusion.findings:
        found, extent = finding.disagreement, counted(finding.sightings, "position")
        if finding.cause:
            entries.append(_cause_item(finding.cause, extent))
        else:
            title = f"{finding.title} (at {extent})"
            entries.append(
                _Item(_UNEXPLAINED, title, found, found.symptom.rule, stderr=found.stderr)
            )
    head = [Line(conclusion.summary, "heading")] if conclusion.summary else []
    return _lines(conclusion.contradictions, head, entries, None)


def _lines(
    contradictions: Sequence[Counterexample],
    head: list[Line],
    entries: list[_Item],
    budget: int | None,
) -> Iterator[Line]:
    # The first contradiction has a board, and the others are likely to have its cause.
    clashes = [
        _Item("The engine contradicts itself", example.observed, example, wants_board=not index)
        for index, example in enumerate(contradictions)
    ]
    head = [*head, Line()] if head else []
    blocks = _blocks([*clashes, *entries], budget and budget - len(head) - 1)
    for block in (*blocks[: len(clashes)], head, *blocks[len(clashes) :]):
        yield from block
    if any(entry.rule for entry in entries):
        yield Line("`dicechess studio` serves the rules' page; a built site has it too.", "quiet")


def symptom_lines(symptoms: Sequence[SymptomGroup], budget: int | None = BUDGET) -> Iterator[Line]:
    for block in _blocks(_symptom_items(symptoms, "Failures, by symptom"), budget):
        yield from block


def _cause_item(cause: Cause, extent: str) -> _Item:
    section = "Bookkeeping" if cause.bookkeeping else "Faults of play"
    notes = tuple(
        f"This would fit as well: {rival.sentence} ({rival.name})." for rival in cause.rivals
    )
    if len(notes) > 2:
        notes = (f"These would fit as well: {', '.join(rival.name for rival in cause.rivals)}.",)
    title = f"{cause.fault.name}, {extent}: {cause.sentence}"
    return _Item(section, title, cause.example, cause.fault.rule, notes)


def _symptom_items(symptoms: Sequence[SymptomGroup], section: str = _UNEXPLAINED) -> list[_Item]:
    return [
        _Item(
            section,
            f"{counted(len(symptom.failures), 'failure')}: the engine {symptom.text}",
            symptom.example,
            symptom.rule,
            wants_board=index < _MAX_SYMPTOM_BOARDS and not symptom.bookkeeping,
        )
        for index, symptom in enumerate(symptoms)
    ]


def _blocks(entries: Sequence[_Item], budget: int | None = None) -> list[list[Line]]:
    """Every entry gets a line, then its example in words, then a board, while lines are left."""
    forms = [
        _forms(e, i == 0 or entries[i - 1].section != e.section) for i, e in enumerate(entries)
    ]
    if budget is None:
        return [own[-1] for own in forms]
    blocks = [own[0] for own in forms]
    if sum(map(len, blocks)) > budget:
        while blocks and sum(map(len, blocks)) >= budget:
            blocks.pop()
        return [*blocks, [Line(f"  ... and {len(entries) - len(blocks):,} more", "quiet")]]
    wanted = [i for i, entry in enumerate(entries) if entry.wants_board]
    others = [i for i in range(len(entries)) if i not in wanted]
    for indexes, form in ((wanted, 1), (wanted, 2), (others, 1)):
        for index in indexes:
            if sum(map(len, blocks)) - len(blocks[index]) + len(forms[index][form]) <= budget:
                blocks[index] = forms[index][form]
    return blocks


def _forms(entry: _Item, opens_section: bool) -> tuple[list[Line], list[Line], list[Line]]:
    """The title alone, with its example in words, and with a board beside those."""
    example = entry.example
    position = VARIANTS[example.variant].position(example.dfen)
    title = [Line(entry.section, "heading")] * opens_section + [Line(f"  {entry.title}", "bad")]
    observed = "" if example.observed == entry.title else example.observed
    rule = [f"Rule: {rule_text(entry.rule)}, {_STUDIO}{_page(entry.rule)}"] if entry.rule else []
    place = example.dfen + (" (Chess960)" if position.chess960 else "")
    brief = [place, f"{observed} {example.note}".strip(), *entry.notes, *rule]
    words = [roll_text(position), place]
    for text in (observed, example.note, *entry.notes):
        words += textwrap.wrap(text, _WIDTH, break_long_words=False, break_on_hyphens=False)
    words += [*rule, *([f"Scenario: {example.scenario}"] if example.scenario else [])]
    ranks = position.diagram().splitlines()
    width = max(map(len, ranks))
    board = [f"{rank:{width}}   {text}" for rank, text in zip_longest(ranks, words, fillvalue="")]
    return (
        title,
        [*title, *(Line(f"    {text}") for text in brief)],
        [
            *title,
            *(Line(f"    {text}".rstrip()) for text in board),
            *stderr_lines(entry.stderr),
            Line(),
        ],
    )


def diagnosis_data(diagnosis: Diagnosis) -> dict[str, object]:
    """The ``diagnosis`` of the JSON report. Links are relative to a catalog's first page."""
    rivals = [rival.rule for cause in diagnosis.causes for rival in cause.rivals]
    return {
        "sentence": diagnosis.sentence,
        "failures": diagnosis.failures,
        "contradictions": [example.to_dict() for example in diagnosis.contradictions],
        "faults": [_cause_data(cause) for cause in diagnosis.causes],
        "unexplained": list(diagnosis.left),
        "symptoms": [_symptom_data(symptom) for symptom in diagnosis.unexplained],
        "onlyBookkeeping": _ids(diagnosis.only_bookkeeping),
        "rules": list(dict.fromkeys([*diagnosis.rules, *rivals])),
    }


def _cause_data(cause: Cause) -> dict[str, object]:
    fault = cause.fault
    return {
        "name": fault.name,
        "sentence": fault.sentence,
        "rule": fault.rule,
        "ruleTitle": rule_text(fault.rule),
        "link": _page(fault.rule),
        "failures": len(cause.failures),
        "scenarios": _ids(cause.failures),
        "bookkeeping": cause.bookkeeping,
        "ops": list(cause.ops),
        "side": cause.side,
        "rivals": [rival.name for rival in cause.rivals],
        "example": cause.example.to_dict(),
    }


def _symptom_data(symptom: SymptomGroup) -> dict[str, object]:
    return {
        "text": symptom.text,
        "rule": symptom.rule,
        "bookkeeping": symptom.bookkeeping,
        "failures": len(symptom.failures),
        "scenarios": _ids(symptom.failures),
        "example": symptom.example.to_dict(),
    }


def _ids(results: Sequence[Result]) -> list[str]:
    return [result.scenario.id for result in results]


def _page(rule: str) -> str:
    return f"rules.html#{rule}"
