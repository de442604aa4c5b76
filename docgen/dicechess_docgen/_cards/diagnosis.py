"""The diagnosis in an engine's report, with its examples drawn. A report is users' text."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from dicechess import DiceChessError, Position
from dicechess_scenarios._variants import DEFAULT_VARIANT, VARIANTS, Variant

from .._drawing import Diagram, draw_board
from .._text import describe
from .failure import moves_of

Data = Mapping[str, Any]


@dataclass(frozen=True)
class Example:
    """What the engine did in one position, and what the rules say to that."""

    dfen: str  # as it was sent
    game: Variant
    turn: str
    deed: str
    lesson: str
    position: Position | None  # None if the DFEN cannot be read

    @property
    def diagram(self) -> Diagram | None:
        return draw_board(self.position, disputed=self.turn.split()) if self.position else None

    @property
    def alt(self) -> str:
        return describe(self.position) if self.position else ""


@dataclass(frozen=True, eq=False)
class Finding:
    """A cause, or a symptom that no cause explains, with the ids of the scenarios that show it."""

    text: str
    rule: str | None
    scenarios: frozenset[str]
    is_bookkeeping: bool
    example: Example | None
    fault: str = ""
    side: str = ""  # if the fault shows for one side only
    ops: list[str] = field(default_factory=list)  # if it shows in these only
    rivals: list[str] = field(default_factory=list)  # faults that fit as well


@dataclass(frozen=True)
class Diagnosis:
    """In the order of the report. One of the first release has only its sentence."""

    contradictions: list[Example]
    causes: list[Finding]
    symptoms: list[Finding]

    def __iter__(self) -> Iterator[Finding]:
        return iter((*self.causes, *self.symptoms))


def read_diagnosis(data: Data) -> Diagnosis:
    """Takes the ``diagnosis`` of a report that fits its schema."""
    faults = [fault for fault in data.get("faults") or () if "scenarios" in fault]
    return Diagnosis(
        [_example(example) for example in data.get("contradictions") or () if example],
        [_finding(fault.get("sentence", ""), fault) for fault in faults],
        [_finding(symptom.get("text", ""), symptom) for symptom in data.get("symptoms") or ()],
    )


def _finding(text: str, data: Data) -> Finding:
    return Finding(
        text,
        data.get("rule"),
        frozenset(data.get("scenarios") or ()),
        bool(data.get("bookkeeping")),
        _example(data["example"]) if data.get("example") else None,
        data.get("name") or "",
        data.get("side") or "",
        data.get("ops") or [],
        data.get("rivals") or [],
    )


def _example(data: Data) -> Example:
    dfen, position = data.get("dfen") or "", None
    game = VARIANTS.get(data.get("variant") or "", VARIANTS[DEFAULT_VARIANT])
    with suppress(DiceChessError):
        position = game.position(dfen)
    turn = " ".join(moves_of(data.get("subject") or "")[:3])
    return Example(dfen, game, turn, data.get("deed") or "", data.get("lesson") or "", position)
