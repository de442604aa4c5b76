"""A guess at an engine's faults, and how near it comes to each of the engine's answers."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable
from typing import Literal, NamedTuple

from .._faults import FAULTS, Prediction, Predictor, TooLargeError
from .._model import Answer
from .answer_diff import AnswerDiff
from .observations import Observation

MAX_STEPS = 2_500  # for one answer, while faults are being tried
STEPS_PER_RUN = 5  # what reading the position and comparing the answer cost, in micro-moves
INVENTION = 2.0  # the loss for calling a right answer wrong, beside 1 for leaving a wrong one


class Hypothesis(NamedTuple):
    """That the engine has a fault, except perhaps in some ops or for one side.

    A hypothesis about a difference that the house rules declare says that the engine lacks it.
    """

    name: str
    except_ops: frozenset[str] = frozenset()
    side: str | None = None

    @property
    def is_limited(self) -> bool:
        """Sparing `apply` is no limit to speak of, since that op may trust its caller."""
        return bool(self.except_ops - {"apply"} or self.side)

    def covers(self, op: str, side: str) -> bool:
        return op not in self.except_ops and self.side in (None, side)


Hypotheses = frozenset[Hypothesis]


class Simulation(NamedTuple):
    """What an engine with some faults would answer, and how far that is from what was given."""

    answer: Answer
    asked: frozenset[str]
    diff: AnswerDiff
    loss: float


class Effect(NamedTuple):
    """What one more fault does to a simulation."""

    fixed: AnswerDiff
    broken: AnswerDiff
    gain: float

    @property
    def verdict(self) -> Literal["confirmed", "refuted", "mixed"]:
        return "refuted" if not self.fixed else "mixed" if self.broken else "confirmed"


class Simulator:
    """Holds hypotheses against observations, and counts the work.

    Attributes:
        declared: The differences of the house rules, which are on unless a hypothesis denies them.
        trusting: Whether the engine's `apply` may play a turn that it would never have listed.
    """

    def __init__(self, declared: Iterable[str] = ()) -> None:
        self.declared = frozenset(declared)
        self.trusting = True
        self.predictor = Predictor()
        self._positions_written = 0  # each costs about as much as a micro-move
        self._simulations: dict[tuple[Observation, Prediction, Prediction], Simulation] = {}
        self._effects: dict[tuple[int, int], Effect | None] = {}

    @property
    def work(self) -> int:
        return self.predictor.steps + STEPS_PER_RUN * self.predictor.runs + self._positions_written

    def faults(self, hypotheses: Iterable[Hypothesis], op: str, side: str) -> frozenset[str]:
        return self.declared ^ {
            hypothesis.name for hypothesis in hypotheses if hypothesis.covers(op, side)
        }

    def simulate(
        self, seen: Observation, faults: frozenset[str], max_steps: int = MAX_STEPS
    ) -> Simulation | None:
        """None if the answer is too much work."""
        try:
            run = played = self.predictor.predict(seen.question, faults, max_steps)
            if self.trusting and run.answer is None and seen.given is not None:
                # It played the turn all the same, so leave out the faults that could forbid it.
                later = frozenset(name for name in faults if not FAULTS[name].shows_in_first_moves)
                played = self.predictor.predict(seen.question, later, max_steps)
        except TooLargeError:
            return None
        if (key := (seen, run, played)) not in self._simulations:
            is_refused = played is not run and played.answer is None
            answer = seen.right if is_refused else played.answer
            self._simulations[key] = _compare(seen, answer, run.asked | played.asked)
            if seen.op == "results" and isinstance(answer, frozenset):
                self._positions_written += len(answer)
        return self._simulations[key]

    def effect(
        self, seen: Observation, before: Simulation, after: Simulation | None
    ) -> Effect | None:
        """None if the answer stays the same."""
        if after is None or after.answer == before.answer:
            return None
        if (key := (id(before), id(after))) not in self._effects:
            change = seen.diff(before.answer, after.answer)
            effect = Effect(change & before.diff, change & after.diff, before.loss - after.loss)
            self._effects[key] = effect if effect.fixed or effect.broken else None
        return self._effects[key]


def _compare(seen: Observation, answer: Answer, asked: frozenset[str]) -> Simulation:
    diff = seen.diff(answer, seen.given)
    is_invented = bool(diff - seen.errors) and (diff - seen.errors) & seen.diff(answer, seen.right)
    # An aspect that is nearly right earns part of the credit for one that is.
    sizes = Counter(mismatch.aspect for mismatch in diff).values()
    loss = math.fsum(0.75 + 0.25 * math.log2(1 + size) for size in sizes)
    return Simulation(answer, asked, diff, loss + INVENTION * bool(is_invented))
