"""A scenario as separate questions, and what the plain rules answer with any faults on."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from .._model import EXPECTATIONS, Answer, Expectation, Scenario
from .._variants import DEFAULT_VARIANT, VARIANTS
from .plain import PlainAnswers, Switches, TooLargeError

# The micro-moves that the plain rules may play for one answer: about a fifth of a second.
MAX_STEPS = 20_000
POSITIONS = "positions"  # no suite asks this: the set of DFENs to which the legal turns lead
_OPS = ("moves", "turns", "apply")  # the others look beyond one turn, which takes too long


class Question(NamedTuple):
    dfen: str
    field: str  # the expectation that asks it, as a suite spells it, or POSITIONS
    turn: str = ""
    variant: str = DEFAULT_VARIANT

    def put_to(self, engine: Any) -> Answer:
        if self.field != POSITIONS:
            return EXPECTATIONS[self.field].ask(engine, self.turn)
        if hasattr(engine, "positions"):  # an outside engine, which need not name its turns
            return frozenset(engine.positions())
        return frozenset(engine.results().values())


def _needs_whole_tree(row: Expectation) -> bool:
    return row.op != "moves" and row.comparison in ("all", "one")


def expectations(scenario: Scenario) -> Iterator[tuple[Question, Answer]]:
    """Each question about one turn, with its answer: first moves first, whole trees last."""
    for row in sorted(EXPECTATIONS.values(), key=lambda r: (_needs_whole_tree(r), r.op == "turns")):
        for subject, answer in row.claims(scenario) if row.op in _OPS else ():
            yield Question(scenario.fen_as_written, row.name, subject, scenario.variant), answer


@dataclass(frozen=True, eq=False)
class Prediction:
    """One run of the plain rules: the faults that it asked about, and those that were on."""

    answer: Answer
    asked: frozenset[str]
    on: frozenset[str]
    gave_up_at: int | None = None


class Predictor:
    """Answers questions as an engine with given faults would, and repeats no run."""

    def __init__(self) -> None:
        self._runs: defaultdict[Question, list[Prediction]] = defaultdict(list)
        self.steps = 0
        self.runs = 0

    def answer(self, question: Question, faults: frozenset[str] = frozenset()) -> Answer:
        """Raises `TooLargeError` past `MAX_STEPS`."""
        return self.predict(question, faults).answer

    def suspects(self, question: Question, on: frozenset[str] = frozenset()) -> frozenset[str]:
        """The only faults that can change the answer on their own, beside those ``on``."""
        return self.predict(question, on).asked

    def predict(
        self, question: Question, faults: frozenset[str] = frozenset(), max_steps: int = MAX_STEPS
    ) -> Prediction:
        # A fault that a run never asked about would not have changed it.
        for run in reversed(self._runs[question]):
            if faults & run.asked == run.on and (run.gave_up_at or max_steps) >= max_steps:
                break
        else:
            run = self._run(question, faults, max_steps)
            self._runs[question].append(run)
        if run.gave_up_at:
            raise TooLargeError
        return run

    def _run(self, question: Question, faults: frozenset[str], max_steps: int) -> Prediction:
        switches, chess960 = Switches(faults, max_steps), VARIANTS[question.variant].chess960
        try:
            answer = question.put_to(PlainAnswers(question.dfen, switches, chess960))
            gave_up_at = None
        except TooLargeError:
            answer, gave_up_at = None, max_steps
        self.steps += switches.steps
        self.runs += 1
        return Prediction(answer, frozenset(switches.asked), faults & switches.asked, gave_up_at)
