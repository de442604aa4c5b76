"""A scenario as separate questions, and what the plain rules answer with any faults on."""

from collections.abc import Iterator
from typing import NamedTuple

from .._model import EXPECTATIONS, Answer, Expectation, Scenario
from .plain import PlainAnswers, Switches

# The micro-moves that the plain rules may play for one answer: about a fifth of a second.
MAX_STEPS = 20_000


class Question(NamedTuple):
    dfen: str
    field: str  # the expectation that asks it, as a suite spells it
    turn: str = ""


def needs_whole_tree(row: Expectation) -> bool:
    return row.op != "moves" and row.comparison in ("all", "one")


def expectations(scenario: Scenario) -> Iterator[tuple[Question, Answer]]:
    """Each question with the scenario's answer: first moves first, whole trees last."""
    for row in sorted(EXPECTATIONS.values(), key=lambda r: (needs_whole_tree(r), r.op == "turns")):
        for subject, answer in row.claims(scenario):
            yield Question(scenario.fen_as_written, row.name, subject), answer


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
                engine = PlainAnswers(question.dfen, switches)
                answer = EXPECTATIONS[question.field].ask(engine, question.turn)
            finally:
                self.steps += switches.steps
            self._runs[question, on] = _Run(answer, switches.asked)
        return self._runs[question, on]
