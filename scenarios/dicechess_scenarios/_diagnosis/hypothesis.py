"""Simulates an engine with given faults, and scores the result against the real answers."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable
from typing import Literal, NamedTuple

from .._faults import DIFFERENCES, Prediction, Predictor, TooLargeError
from .._model import Answer
from .answer_diff import AnswerDiff
from .observations import Observation

MAX_STEPS = 2_500  # for one answer, while faults are being tried
STEPS_PER_RUN = 5  # the cost of parsing a position and comparing answers, in micro-moves
FALSE_ERROR_LOSS = 2.0  # for predicting an error that the engine does not make
_IN_FIRST_MOVES = {name for name, fault in DIFFERENCES.items() if fault.shows_in_first_moves}


class Hypothesis(NamedTuple):
    """The guess that the engine has a fault, possibly only in some ops or for one side.

    If the house rules declare that fault, the guess is the opposite: that the engine lacks it.
    """

    name: str
    except_ops: frozenset[str] = frozenset()
    side: str | None = None

    @property
    def is_limited(self) -> bool:
        """Excepting `apply` does not count, since that op need not check legality."""
        return bool(self.except_ops - {"apply"} or self.side)

    def covers(self, op: str, side: str) -> bool:
        return op not in self.except_ops and self.side in (None, side)


Hypotheses = frozenset[Hypothesis]


class Simulation(NamedTuple):
    """What an engine with some faults would answer to one question.

    Attributes:
        asked: The faults that the plain rules consulted. No other fault can change the answer.
        diff: The mismatches between this answer and the real engine's.
        loss: The size of that difference. One wrong answer is about 1.
    """

    answer: Answer
    asked: frozenset[str]
    diff: AnswerDiff
    loss: float


class Effect(NamedTuple):
    """How one more fault changes a simulation: mismatches fixed and added, and loss saved."""

    fixed: AnswerDiff
    broken: AnswerDiff
    gain: float

    @property
    def verdict(self) -> Literal["confirmed", "refuted", "mixed"]:
        return "refuted" if not self.fixed else "mixed" if self.broken else "confirmed"


class Simulator:
    """Runs the plain rules with faults on, caches the results, and counts the work done.

    Attributes:
        declared: The differences in the house rules. Each is on unless a hypothesis names it.
        apply_is_unchecked: Whether the engine's `apply` may play turns that it would not list.
    """

    def __init__(self, declared: Iterable[str] = ()) -> None:
        self.declared = frozenset(declared)
        self.apply_is_unchecked = True
        self.predictor = Predictor()
        self._positions_written = 0  # each costs about as much as a micro-move
        self._simulations: dict[tuple[Observation, Prediction, Prediction], Simulation] = {}
        self._effects: dict[tuple[int, int], Effect | None] = {}

    @property
    def work(self) -> int:
        return self.predictor.steps + STEPS_PER_RUN * self.predictor.runs + self._positions_written

    def faults(self, hypotheses: Iterable[Hypothesis], op: str, side: str) -> frozenset[str]:
        """The faults to switch on when simulating this op for this side."""
        return self.declared ^ {h.name for h in hypotheses if h.covers(op, side)}

    def simulate(
        self, seen: Observation, faults: frozenset[str], max_steps: int = MAX_STEPS
    ) -> Simulation | None:
        """Returns None if the answer would take more than ``max_steps``."""
        try:
            run = played = self.predictor.predict(seen.question, faults, max_steps)
            if self.apply_is_unchecked and run.answer is None and seen.given is not None:
                # The engine played the turn anyway, so drop the faults that could forbid it.
                later = faults - _IN_FIRST_MOVES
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
        """Returns None if the two simulations have the same mismatches."""
        if after is None or after.answer == before.answer:
            return None
        if (key := (id(before), id(after))) not in self._effects:
            change = seen.diff(before.answer, after.answer)
            effect = Effect(change & before.diff, change & after.diff, before.loss - after.loss)
            self._effects[key] = effect if effect.fixed or effect.broken else None
        return self._effects[key]


def _compare(seen: Observation, answer: Answer, asked: frozenset[str]) -> Simulation:
    diff = seen.diff(answer, seen.given)
    adds_false_error = bool(diff - seen.errors) and (diff - seen.errors) & seen.diff(
        answer, seen.right
    )
    # The loss grows slowly with the count, so nearly right is better than far off.
    sizes = Counter(m.aspect for m in diff).values()
    loss = math.fsum(0.75 + 0.25 * math.log2(1 + size) for size in sizes)
    return Simulation(answer, asked, diff, loss + FALSE_ERROR_LOSS * bool(adds_false_error))
