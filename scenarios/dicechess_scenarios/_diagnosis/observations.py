"""An engine's answers, one question at a time, beside the right ones."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from dicechess import Position, dfen_fields

from .._faults import Question, side_to_move
from .._model import Answer, Result, expectations_of
from .._variants import VARIANTS
from .answer_diff import AnswerDiff, diff_answers

OPS = ("moves", "turns", "apply", "results")  # those about one turn, on which faults are tried


@dataclass(frozen=True, eq=False)
class Observation:
    """One answer.

    Attributes:
        op: The op that gave it. An engine can have a fault in one op and not in another.
        right: What the rules say, with any house rules on.
        ignore: The kinds of bookkeeping that the house rules leave out.
    """

    question: Question
    op: str
    right: Answer
    given: Answer
    ignore: tuple[str, ...] = ()

    @cached_property
    def position(self) -> Position:
        return VARIANTS[self.question.variant].position(self.question.dfen)

    @cached_property
    def side(self) -> str:
        return side_to_move(self.question.dfen)

    @cached_property
    def errors(self) -> AnswerDiff:
        """The mismatches on which the engine is wrong."""
        return self.diff(self.right, self.given)

    @cached_property
    def work(self) -> int:
        """A guess at the micro-moves that the plain rules play to answer it."""
        if isinstance(self.right, frozenset):
            return 4 + len(self.right) * (3 if self.op == "moves" else 2)
        return 6 + 2 * self.right if type(self.right) is int else 6

    @cached_property
    def size(self) -> tuple[int, int, int]:
        return size_of(self.question.dfen, self.op)

    def diff(self, one: Answer, other: Answer) -> AnswerDiff:
        """The mismatches on which two answers to this question differ."""
        if one == other:
            return frozenset()
        return diff_answers(self.question, self.position, one, other, self.ignore)


def size_of(dfen: str, op: str) -> tuple[int, int, int]:
    """Fewer pieces, then fewer dice, then the simpler question."""
    fields = dfen_fields(dfen)
    rank = OPS.index(op) if op in OPS else len(OPS)
    return sum(map(str.isalpha, fields.placement)), len(fields.dice), rank


def observations_in(
    result: Result, lists_turns: bool, ignore: tuple[str, ...] = ()
) -> Iterator[Observation]:
    """The answers that a result was made from. Without a list of turns, `apply` judged them."""
    scenario = result.scenario
    for row in expectations_of(scenario):
        if row.name in result.by_positions or (result.omitted and row.reader == "all turns"):
            continue
        for subject, expected in row.claims(scenario):
            question = Question(scenario.fen_as_written, row.name, subject, scenario.variant)
            given = _given(result, question, expected)
            if given != expected or row.name in result.checked:
                op = "apply" if isinstance(expected, bool) and not lists_turns else row.op
                yield Observation(question, op, expected, given, ignore)


def _given(result: Result, question: Question, expected: Answer) -> Answer:
    """The engine's answer, recovered from the way in which it differed."""
    differences = [d for d in result.differences if d.field == question.field and d.op != "results"]
    if isinstance(expected, frozenset):
        return expected ^ {difference.subject for difference in differences}
    for difference in differences:
        if difference.subject == question.turn:
            if difference.kind == "wrong":
                return difference.actual
            return not expected if isinstance(expected, bool) else None
    return expected
