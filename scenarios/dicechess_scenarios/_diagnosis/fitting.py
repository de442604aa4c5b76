"""The search for faults under which the plain rules repeat an engine's answers."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import combinations
from typing import NamedTuple

from dicechess import dfen_fields

from .._faults import (
    FAULTS,
    Fault,
    Predictor,
    Question,
    TooLargeError,
    needs_whole_tree,
    side_to_move,
)
from .._model import EXPECTATIONS, Answer

# Once a candidate has taken this many micro-moves without a misfit, it has shown enough.
MAX_CANDIDATE_STEPS = 400_000
MAX_FITS = 3  # "this one", "or that one", "or others"


class Observation(NamedTuple):
    question: Question
    right: Answer
    given: Answer

    @property
    def is_wrong(self) -> bool:
        return self.given != self.right


class Fit(NamedTuple):
    names: tuple[str, ...]
    side: str | None = None  # set if the engine has the fault for one side only

    @property
    def faults(self) -> tuple[Fault, ...]:
        return tuple(FAULTS[name] for name in self.names)


def best_fits(observations: Iterable[Observation]) -> list[Fit]:
    """The simplest explanations of every answer, the right ones included."""
    fitter = _Fitter(observations)
    for candidates in (fitter.singles(), fitter.one_sided(), fitter.pairs()):
        fits: list[Fit] = []
        for fit in filter(fitter.fits, candidates):
            fits.append(fit)
            if len(fits) == MAX_FITS:
                break
        if fits:
            return fits
    return []


class _Fitter:
    def __init__(self, observations: Iterable[Observation]) -> None:
        self._predictor = Predictor()
        # Small wrong answers come first: they dismiss most candidates at once.
        self._observations = sorted(observations, key=lambda o: (not o.is_wrong, _size(o)))
        self._wrong = [o for o in self._observations if o.is_wrong]
        self._suspects = self._first_suspects()

    def _first_suspects(self) -> set[str]:
        """Any explanation holds one of these, or it would have left a wrong answer right."""
        for observation in self._wrong[:3]:
            with suppress(TooLargeError):
                return self._predictor.suspects(observation.question)
        return set()

    def singles(self) -> Iterator[Fit]:
        return (Fit((name,)) for name in FAULTS if name in self._suspects)

    def one_sided(self) -> Iterator[Fit]:
        sides = {side_to_move(o.question.dfen) for o in self._wrong}
        if len(sides) == 1:
            yield from (fit._replace(side=min(sides)) for fit in self.singles())

    def pairs(self) -> Iterator[Fit]:
        return (Fit(pair) for pair in combinations(FAULTS, 2) if self._suspects & set(pair))

    def fits(self, fit: Fit) -> bool:
        faults, limit = frozenset(fit.names), self._predictor.steps + MAX_CANDIDATE_STEPS
        explained = False
        for index, observation in enumerate(self._observations):
            if fit.side not in (None, side_to_move(observation.question.dfen)):
                continue
            with suppress(TooLargeError):
                if not self._repeats(observation, faults):
                    # What dismissed one candidate is the likeliest to dismiss the next.
                    self._observations.insert(0, self._observations.pop(index))
                    return False
                explained |= observation.is_wrong
            if self._predictor.steps > limit:
                break
        return explained

    def _repeats(self, observation: Observation, faults: frozenset[str]) -> bool:
        answer = self._predictor.answer(observation.question, faults)
        # An engine may trust its caller, and play a turn that it would never have listed.
        return answer == observation.given or (answer is None and not observation.is_wrong)


def _size(observation: Observation) -> tuple[int, bool, int]:
    """A guess at the work of an answer."""
    fields = dfen_fields(observation.question.dfen)
    whole_tree = needs_whole_tree(EXPECTATIONS[observation.question.field])
    return len(fields.dice), whole_tree, sum(map(str.isalpha, fields.placement))
