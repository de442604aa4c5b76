"""Pairs each of an engine's answers with the right answer."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from dicechess import Position, dfen_fields

from .._faults import POSITIONS, Question, side_to_move
from .._house_rules import HouseRules, games_of
from .._model import Answer, Result, expectations_of
from .._variants import Variant, variant_of
from .answer_diff import AnswerDiff, diff_answers

OPS = ("moves", "turns", "apply", "results")  # the ops on which faults can be simulated
# For the ops that return a list, the field of the `Question` that asks for it.
FIELDS = {"moves": "expectedMoves", "turns": "expectedTurns", "results": POSITIONS}


@dataclass(frozen=True, eq=False)
class Observation:
    """An engine's answer to one question.

    Attributes:
        op: The op that answered. An engine can have a fault in one op and not in another.
        right: The right answer, under the house rules if there are any.
        given: The engine's answer.
        ignore: The kinds of bookkeeping that are not compared.
    """

    question: Question
    op: str
    right: Answer
    given: Answer
    ignore: tuple[str, ...] = ()
    house_rules: HouseRules | None = None

    @property
    def game(self) -> Variant:
        return games_of(self.house_rules)[self.question.variant]

    @cached_property
    def position(self) -> Position:
        return self.game.position(self.question.dfen)

    @cached_property
    def side(self) -> str:
        return side_to_move(self.question.dfen)

    @cached_property
    def errors(self) -> AnswerDiff:
        """The mismatches between the engine's answer and the right one."""
        return self.diff(self.right, self.given)

    @cached_property
    def work(self) -> int:
        """An estimate of the micro-moves that the plain rules must play to answer the question."""
        if isinstance(self.right, frozenset):
            return 4 + len(self.right) * (3 if self.op == "moves" else 2)
        return 6 + 2 * self.right if type(self.right) is int else 6

    @cached_property
    def size(self) -> tuple[int, int, int]:
        return size_of(self.question.dfen, self.op)

    def diff(self, one: Answer, other: Answer) -> AnswerDiff:
        """The mismatches between any two answers to this question."""
        if one == other:
            return frozenset()
        return diff_answers(self.question, self.position, one, other, self.ignore)


def size_of(dfen: str, op: str) -> tuple[int, int, int]:
    """A sort key for examples: fewer pieces, then fewer dice, then the simpler op."""
    fields = dfen_fields(dfen)
    rank = OPS.index(op) if op in OPS else len(OPS)
    return sum(map(str.isalpha, fields.placement)), len(fields.dice), rank


def observations_in(
    result: Result, lists_turns: bool, ignore: tuple[str, ...] = ()
) -> Iterator[Observation]:
    """Rebuild the engine's answers from a result, which may have come from another process.

    If the engine does not list turns, its `apply` op decided whether each turn is legal.
    """
    scenario = result.scenario
    rules = variant_of(scenario).house_rules
    for row in expectations_of(scenario):
        if row.name in result.by_positions or (result.omitted and row.reader == "all turns"):
            continue
        for subject, expected in row.claims(scenario):
            question = Question(scenario.fen_as_written, row.name, subject, scenario.variant)
            given = _given(result, question, expected)
            if lists_turns and not subject and given is expected is True:
                continue  # an empty list of turns does not say that the engine would pass
            if given != expected or row.name in result.checked:
                op = "apply" if isinstance(expected, bool) and not lists_turns else row.op
                yield Observation(question, op, expected, given, ignore, rules)


def _given(result: Result, question: Question, expected: Answer) -> Answer:
    """The engine's answer: the expected one, with the result's differences applied."""
    differences = [d for d in result.differences if d.field == question.field and d.op != "results"]
    if isinstance(expected, frozenset):
        return expected ^ {difference.subject for difference in differences}
    for difference in differences:
        if difference.subject == question.turn:
            if difference.kind == "wrong":
                return difference.actual
            return not expected if isinstance(expected, bool) else None
    return expected
