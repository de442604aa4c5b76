"""The faults that would explain an engine's wrong answers, as text and as data."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from .._base import Line
from .._variants import rule_text

if TYPE_CHECKING:
    from .._diagnosis import Diagnosis

# The project has no public site. This is where `dicechess studio` serves the catalog by default.
_STUDIO = "http://127.0.0.1:8000/"


def diagnosis_lines(diagnosis: Diagnosis) -> Iterator[Line]:
    """The sentence, then a link to each rule that it names."""
    yield Line(diagnosis.sentence, "heading")
    for rule in diagnosis.rules:
        yield Line(f"  Rule: {rule_text(rule)}, {_STUDIO}{_page(rule)}")
    if diagnosis.faults:
        yield Line("  `dicechess studio` serves that page; a built site has it too.", "quiet")


def diagnosis_data(diagnosis: Diagnosis) -> dict[str, object]:
    """The ``diagnosis`` of the JSON report. Links are relative to a catalog's first page."""
    from .._faults import FAULTS

    named = {fault.name for fault in (*diagnosis.faults, *diagnosis.rival)}
    rules = dict.fromkeys(fault.rule for fault in FAULTS.values() if fault.name in named)
    faults = [
        {
            "name": fault.name,
            "sentence": fault.sentence,
            "rule": fault.rule,
            "ruleTitle": rule_text(fault.rule),
            "link": _page(fault.rule),
        }
        for fault in diagnosis.faults
    ]
    return {"sentence": diagnosis.sentence, "faults": faults, "rules": list(rules)}


def _page(rule: str) -> str:
    return f"rules.html#{rule}"
