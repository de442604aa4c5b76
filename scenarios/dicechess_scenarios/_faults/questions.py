"""A scenario as separate questions, and what the plain rules answer with any faults on."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from .plain import PlainAnswers, Switches

if TYPE_CHECKING:
    from .._model import Scenario

# A set of moves or turns, a count, whether a turn is legal, a DFEN, or None for a refused turn.
Answer = frozenset[str] | int | bool | str | None

# The micro-moves that the plain rules may play for one answer: about a fifth of a second.
MAX_STEPS = 20_000


class Question(NamedTuple):
    dfen: str
    field: str  # the expectation that asks it, as a suite spells it
    turn: str = ""


def expectations(scenario: Scenario) -> Iterator[tuple[Question, Answer]]:
    """Each question with the scenario's answer: first moves first, whole trees last."""
    dfen = scenario.fen_as_written
    if scenario.expected_moves is not None:
        yield Question(dfen, "expectedMoves"), frozenset(scenario.expected_moves)
    for turn, result in scenario.expected_results.items():
        yield Question(dfen, "expectedResults", turn), result
    for turn in scenario.legal_turns:
        yield Question(dfen, "legalTurns", turn), True
    for turn in scenario.illegal_turns:
        yield Question(dfen, "illegalTurns", turn), False
    if scenario.expected_turns is not None:
        yield Question(dfen, "expectedTurns"), frozenset(scenario.expected_turns)
    if scenario.expected_turn_count is not None:
        yield Question(dfen, "expectedTurnCount"), scenario.expected_turn_count


class _Run(NamedTuple):
    answer: Answer
    asked: set[str]


class Predictor:
    """Answers questions as an engine with given faults would, and repeats no run."""

    def __init__(self) -> None:
        self._runs: dict[tuple[Question, frozenset[str]], _Run] = {}
        self.steps = 0

    def answer(self, question: Question, faults: frozenset[str] = frozenset()) -> Answer:
        """Raises `TooLargeError` past `MAX_STEPS`."""
        on: frozenset[str] = frozenset()
        # A fault that a run never asked about would not have changed it.
        while more := (faults - on) & (run := self._run(question, on)).asked:
            on |= {min(more)}
        return run.answer

    def suspects(self, question: Question) -> set[str]:
        """The only faults that can change the answer on their own."""
        return self._run(question, frozenset()).asked

    def _run(self, question: Question, on: frozenset[str]) -> _Run:
        if (question, on) not in self._runs:
            switches = Switches(on, MAX_STEPS)
            try:
                answer = _ask(PlainAnswers(question.dfen, switches), question)
            finally:
                self.steps += switches.steps
            self._runs[question, on] = _Run(answer, switches.asked)
        return self._runs[question, on]


def _ask(answers: PlainAnswers, question: Question) -> Answer:
    match question.field:
        case "expectedMoves":
            return frozenset(answers.moves())
        case "expectedTurns":
            return frozenset(answers.turns())
        case "expectedTurnCount":
            return answers.count_turns()
        case "expectedResults":
            return answers.apply(question.turn)
        case _:
            return answers.allows(question.turn)
