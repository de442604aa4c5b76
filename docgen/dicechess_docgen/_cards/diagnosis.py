"""The diagnosis in an engine's report, with its examples drawn. Its text is untrusted."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from dicechess import DiceChessError, Position
from dicechess_scenarios._variants import DEFAULT_VARIANT, VARIANTS, Variant
from dicechess_scenarios._view import PositionView

from .._drawing import Diagram, draw_board
from .results import DrawnResult, draw_result, moves_of

Data = Mapping[str, Any]


@dataclass(frozen=True)
class DiagnosisExample:
    """What the engine did in one position, and what the rules say about it."""

    dfen: str  # as it was sent
    game: Variant
    turn: str
    observed: str  # what the engine did
    explanation: str  # why the rules disagree
    position: Position | None  # None if the DFEN cannot be read
    claimed_results: list[DrawnResult]  # where it is about the position after a turn

    @cached_property
    def diagram(self) -> Diagram | None:
        return draw_board(self.position, disputed=self.turn.split()) if self.position else None

    @property
    def view(self) -> PositionView | None:
        return PositionView(self.game, self.position) if self.position else None

    @property
    def diagrams(self) -> list[Diagram]:
        return list(filter(None, (self.diagram, *(r.diagram for r in self.claimed_results))))


@dataclass(frozen=True, eq=False)
class ReportedFinding:
    """A cause, or a symptom that no cause explains, with the ids of the scenarios that show it."""

    text: str
    rule: str | None
    scenarios: frozenset[str]
    is_bookkeeping: bool
    example: DiagnosisExample | None
    fault: str = ""
    side: str = ""  # if the fault shows for one side only
    ops: list[str] = field(default_factory=list)  # if it shows in these only
    rivals: list[str] = field(default_factory=list)  # faults that fit as well
    is_impossible: bool = False  # if it shows only at positions that the game cannot reach


@dataclass(frozen=True)
class ReportedDiagnosis:
    """The findings in the report's order. A version 1 report has none."""

    contradictions: list[DiagnosisExample]
    causes: list[ReportedFinding]
    symptoms: list[ReportedFinding]

    def __iter__(self) -> Iterator[ReportedFinding]:
        return iter((*self.causes, *self.symptoms))


def read_diagnosis(data: Data) -> ReportedDiagnosis:
    """Takes the ``diagnosis`` of a report that fits its schema."""
    faults = [fault for fault in data.get("faults") or () if "scenarios" in fault]
    return ReportedDiagnosis(
        [_example(example) for example in data.get("contradictions") or () if example],
        [_finding(fault.get("sentence", ""), fault) for fault in faults],
        [_finding(symptom.get("text", ""), symptom) for symptom in data.get("symptoms") or ()],
    )


def _finding(text: str, data: Data) -> ReportedFinding:
    return ReportedFinding(
        text,
        data.get("rule"),
        frozenset(data.get("scenarios") or ()),
        bool(data.get("bookkeeping")),
        _example(data["example"]) if data.get("example") else None,
        data.get("name") or "",
        data.get("side") or "",
        data.get("ops") or [],
        data.get("rivals") or [],
        bool(data.get("impossible")),
    )


def _example(data: Data) -> DiagnosisExample:
    dfen, position = data.get("dfen") or "", None
    game = VARIANTS.get(data.get("variant") or "", VARIANTS[DEFAULT_VARIANT])
    with suppress(DiceChessError):
        position = game.position(dfen)
    turn = " ".join(moves_of(data.get("subject") or "")[:3])
    sides = (("Expected", data.get("expected")), ("The engine gives", data.get("actual")))
    results = [
        draw_result(position, turn, after, who) for who, after in sides if position and after
    ]
    if len({result.dfen.partition(" ")[0] for result in results}) < len(results):
        results = []  # the boards are alike, and the example's words say what differs
    return DiagnosisExample(
        dfen, game, turn, data.get("deed") or "", data.get("lesson") or "", position, results
    )
