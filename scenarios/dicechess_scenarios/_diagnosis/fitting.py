"""Searches for the faults with which the plain rules best reproduce an engine's answers.

The score of a set of hypotheses is its loss over all answers plus a penalty for each hypothesis;
lower is better. The search is greedy: it adds the hypothesis that lowers the score most, drops any
that no longer help, and then tries replacing each one. To save work, a fault is only considered
if it improves some wrong answer, and is abandoned once other answers refute it.
"""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain, combinations, zip_longest
from typing import NamedTuple

from .._faults import DIFFERENCES
from .hypothesis import Effect, Hypotheses, Hypothesis, Simulation, Simulator
from .observations import Observation

# In the units of the loss, where one wrong answer is about 1.
PENALTY = 0.7
LIMIT_PENALTY = 1.2  # added for a hypothesis about only some ops, or one side
EXCEPT_APPLY_PENALTY = 0.3  # lower, because `apply` is often separate code
BATCH = 12  # wrong answers used at a time to propose faults
MAX_REFUTATION_LEAD = 2  # refutations minus confirmations at which a trial stops
_TIE = 1e-6
_ORDER = {name: index for index, name in enumerate(DIFFERENCES)}


def penalty(hypothesis: Hypothesis) -> float:
    ops = EXCEPT_APPLY_PENALTY if hypothesis.except_ops == {"apply"} else LIMIT_PENALTY
    return PENALTY + ops * bool(hypothesis.except_ops) + LIMIT_PENALTY * bool(hypothesis.side)


class Fit:
    """A set of hypotheses, with its simulation of each observation and its score."""

    def __init__(
        self, hypotheses: Hypotheses, seen: Sequence[Observation], simulator: Simulator
    ) -> None:
        self.hypotheses = hypotheses
        self.faults = {
            cell: simulator.faults(hypotheses, *cell) for cell in {(o.op, o.side) for o in seen}
        }
        simulations = ((o, simulator.simulate(o, self.faults[o.op, o.side])) for o in seen)
        self.simulations: dict[Observation, Simulation] = {o: f for o, f in simulations if f}
        losses = (
            self.simulations[o].loss if o in self.simulations else bool(o.errors) for o in seen
        )
        self.score = math.fsum([*losses, *map(penalty, hypotheses)])  # fsum keeps ties exact

    @cached_property
    def missed(self) -> list[Observation]:
        """The answers that it fails to reproduce, smallest first, alternating between kinds."""
        kinds = defaultdict(list)
        for seen, simulation in self.simulations.items():
            if simulation.diff:
                kinds[seen.op, frozenset(m.aspect for m in simulation.diff)].append(seen)
        return [seen for seen in chain(*zip_longest(*kinds.values())) if seen]

    @cached_property
    def trial_order(self) -> list[Observation]:
        return self.missed + [
            seen for seen, simulation in self.simulations.items() if not simulation.diff
        ]


class Candidate(NamedTuple):
    hypothesis: Hypothesis
    saving: float


class Search:
    """One search over fixed observations. When the budget runs out, it returns its best so far."""

    def __init__(
        self, seen: Iterable[Observation], simulator: Simulator, has_budget: Callable[[], bool]
    ) -> None:
        self._seen = sorted(seen, key=lambda observation: observation.work)
        self._simulator = simulator
        self._has_budget = has_budget
        self._fits: dict[Hypotheses, Fit] = {}
        self._candidates: dict[tuple[Hypotheses, str], Candidate | None] = {}

    def best(self, start: Hypotheses = frozenset()) -> Fit:
        fit = self._grow(self._prune(self.fit(start)))
        while self._has_budget() and (revised := self._revise(fit)):
            fit = self._grow(revised)
        return fit

    def fit(self, hypotheses: Hypotheses) -> Fit:
        if hypotheses not in self._fits:
            self._fits[hypotheses] = Fit(hypotheses, self._seen, self._simulator)
        return self._fits[hypotheses]

    def rivals(self, fit: Fit, hypothesis: Hypothesis) -> list[Hypothesis]:
        """The hypotheses that would give the same score in place of this one."""
        rest = self.fit(fit.hypotheses - {hypothesis})
        names = self._propose(rest, self._explained_by(hypothesis, fit)[:2]) - {hypothesis.name}
        candidates = self._rank(rest, names)
        return [o.hypothesis for o in candidates if abs(rest.score - o.saving - fit.score) < _TIE]

    def effects(self, fit: Fit, hypothesis: Hypothesis) -> Iterator[tuple[Observation, Effect]]:
        """How adding the hypothesis to the fit's other hypotheses changes each simulation."""
        for seen, before in self.fit(fit.hypotheses - {hypothesis}).simulations.items():
            if effect := self._simulator.effect(seen, before, fit.simulations.get(seen)):
                yield seen, effect

    def _grow(self, fit: Fit, among: Sequence[Observation] | None = None, barred: str = "") -> Fit:
        """Add hypotheses suggested by the missed answers, for as long as the score improves."""
        start = 0
        while self._has_budget():
            missed = fit.missed if among is None else [o for o in fit.missed if o in among]
            if start >= len(missed):
                break
            names = self._propose(fit, missed[start : start + BATCH]) - {barred}
            larger = (self.fit(fit.hypotheses | {o.hypothesis}) for o in self._rank(fit, names))
            if better := next((other for other in larger if other.score < fit.score - _TIE), None):
                fit, start = self._prune(better), 0
            else:
                start += BATCH
        return fit

    def _prune(self, fit: Fit) -> Fit:
        """Drop hypotheses for as long as the score gets no worse."""
        while fit.hypotheses:
            smaller = (self.fit(fit.hypotheses - {h}) for h in in_order(fit.hypotheses))
            if (best := min(smaller, key=lambda other: other.score)).score > fit.score:
                break
            fit = best
        return fit

    def _revise(self, fit: Fit) -> Fit | None:
        """A better fit in which one hypothesis has other limits or is replaced, if there is one."""
        for hypothesis in in_order(fit.hypotheses):
            rest = self.fit(fit.hypotheses - {hypothesis})
            others = [
                self.fit(rest.hypotheses | {o.hypothesis})
                for o in self._rank(rest, [hypothesis.name])
            ]
            others.append(
                self._grow(rest, self._explained_by(hypothesis, fit)[:4], barred=hypothesis.name)
            )
            if (best := min(others, key=lambda other: other.score)).score < fit.score - _TIE:
                return self._prune(best)
        return None

    def _explained_by(self, hypothesis: Hypothesis, fit: Fit) -> list[Observation]:
        return [seen for seen, effect in self.effects(fit, hypothesis) if effect.gain > 0]

    def _propose(self, fit: Fit, missed: Iterable[Observation]) -> set[str]:
        """The faults that improve the simulation of at least one of these answers."""
        names: set[str] = set()
        claimed = {h.name for h in fit.hypotheses}
        for seen in missed:
            suspects = DIFFERENCES.keys() & fit.simulations[seen].asked - claimed - names
            for name in suspects if self._has_budget() else ():
                if (effect := self._try(fit, name, seen)) and effect.gain > 0:
                    names.add(name)
        return names

    def _try(self, fit: Fit, name: str, seen: Observation) -> Effect | None:
        before = fit.simulations[seen]
        if name not in before.asked or (
            seen.op == "moves" and not DIFFERENCES[name].shows_in_first_moves
        ):
            return None
        after = self._simulator.simulate(seen, fit.faults[seen.op, seen.side] ^ {name})
        return self._simulator.effect(seen, before, after)

    def _rank(self, fit: Fit, names: Iterable[str]) -> list[Candidate]:
        """The best hypothesis about each of these faults, if it lowers the score; best first."""
        candidates = []
        for name in sorted(names, key=_ORDER.__getitem__):
            if (fit.hypotheses, name) not in self._candidates and self._has_budget():
                self._candidates[fit.hypotheses, name] = self._trial(fit, name)
            if candidate := self._candidates.get((fit.hypotheses, name)):
                candidates.append(candidate)
        return sorted(candidates, key=lambda candidate: -round(candidate.saving, 5))

    def _trial(self, fit: Fit, name: str) -> Candidate | None:
        """Measure a fault in each cell (an op and a side), and choose the limits that fit best."""
        gains: defaultdict[tuple[str, str], float] = defaultdict(float)
        lead: Counter[tuple[str, str]] = Counter()
        for seen in fit.trial_order:
            cell = seen.op, seen.side
            if lead[cell] >= -MAX_REFUTATION_LEAD and (effect := self._try(fit, name, seen)):
                gains[cell] += effect.gain
                lead[cell] += {"confirmed": 1, "mixed": 0, "refuted": -1}[effect.verdict]
        candidates = []
        for hypothesis in _hypotheses(name, sorted({op for op, _ in gains})):
            cells = [cell for cell in gains if hypothesis.covers(*cell)]
            if all(lead[cell] >= -MAX_REFUTATION_LEAD for cell in cells):
                candidates.append(
                    Candidate(hypothesis, sum(gains[cell] for cell in cells) - penalty(hypothesis))
                )
        return max((o for o in candidates if o.saving > _TIE), key=lambda o: o.saving, default=None)


def _hypotheses(name: str, ops: Sequence[str]) -> Iterator[Hypothesis]:
    """The ways to have a fault: everywhere, in some of the ops, or for one side."""
    for count in range(len(ops)):
        yield from (
            Hypothesis(name, frozenset(except_ops)) for except_ops in combinations(ops, count)
        )
    yield from (Hypothesis(name, side=side) for side in ("white", "black"))


def in_order(hypotheses: Iterable[Hypothesis]) -> list[Hypothesis]:
    return sorted(hypotheses, key=lambda hypothesis: _ORDER[hypothesis.name])
