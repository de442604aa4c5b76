"""The search for the faults under which the plain rules come nearest to an engine's answers.

A set of hypotheses scores its loss over all answers plus a price for each hypothesis. The search adds the
hypothesis that lowers the score most, drops those that no longer pay, and then tries each hypothesis's place
for others. Only a fault that mends a wrong answer is tried on the rest, and only until they
refute it.
"""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain, combinations, zip_longest
from typing import NamedTuple

from .._faults import FAULTS
from .hypothesis import Effect, Hypotheses, Hypothesis, Simulation, Simulator
from .observations import Observation

# In the units of the loss, where one wrong answer is about 1.
PRICE = 0.7
PRICE_OF_A_LIMIT = 1.2  # for a hypothesis about some ops only, or one side
PRICE_OF_SPARING_APPLY = 0.3  # which often has code of its own, and no rules of legality
BATCH = 12  # wrong answers that propose faults at one time
PATIENCE = 2  # how far refutations may outrun confirmations in a trial
_TIE = 1e-6
_ORDER = {name: index for index, name in enumerate(FAULTS)}


def price(hypothesis: Hypothesis) -> float:
    ops = PRICE_OF_SPARING_APPLY if hypothesis.except_ops == {"apply"} else PRICE_OF_A_LIMIT
    return PRICE + ops * bool(hypothesis.except_ops) + PRICE_OF_A_LIMIT * bool(hypothesis.side)


class Fit:
    """Hypotheses, with their simulation of each observation."""

    def __init__(self, hypotheses: Hypotheses, seen: Sequence[Observation], by: Simulator) -> None:
        self.hypotheses = hypotheses
        self.faults = {
            cell: by.faults(hypotheses, *cell) for cell in {(o.op, o.side) for o in seen}
        }
        simulations = ((o, by.simulate(o, self.faults[o.op, o.side])) for o in seen)
        self.simulations: dict[Observation, Simulation] = {o: f for o, f in simulations if f}
        losses = (
            self.simulations[o].loss if o in self.simulations else bool(o.errors) for o in seen
        )
        self.score = math.fsum([*losses, *map(price, hypotheses)])  # exact, so ties stay ties

    @cached_property
    def missed(self) -> list[Observation]:
        """Those that it gets wrong: the smallest first, taking each kind in turn."""
        kinds = defaultdict(list)
        for seen, simulation in self.simulations.items():
            if simulation.diff:
                kinds[seen.op, frozenset(mismatch.aspect for mismatch in simulation.diff)].append(
                    seen
                )
        return [seen for seen in chain(*zip_longest(*kinds.values())) if seen]

    @cached_property
    def trial_order(self) -> list[Observation]:
        return self.missed + [
            seen for seen, simulation in self.simulations.items() if not simulation.diff
        ]


class Offer(NamedTuple):
    hypothesis: Hypothesis
    saving: float


class Search:
    """One search over a fixed set of observations. It settles for its best when work runs out."""

    def __init__(
        self, seen: Iterable[Observation], simulator: Simulator, may_go_on: Callable[[], bool]
    ) -> None:
        self._seen = sorted(seen, key=lambda observation: observation.work)
        self._simulator = simulator
        self._may_go_on = may_go_on
        self._fits: dict[Hypotheses, Fit] = {}
        self._offers: dict[tuple[Hypotheses, str], Offer | None] = {}

    def best(self, start: Hypotheses = frozenset()) -> Fit:
        fit = self._grown(self._pruned(self.fit(start)))
        while self._may_go_on() and (revised := self._revised(fit)):
            fit = self._grown(revised)
        return fit

    def fit(self, hypotheses: Hypotheses) -> Fit:
        if hypotheses not in self._fits:
            self._fits[hypotheses] = Fit(hypotheses, self._seen, self._simulator)
        return self._fits[hypotheses]

    def rivals(self, fit: Fit, hypothesis: Hypothesis) -> list[Hypothesis]:
        """Those that would score the same in this hypothesis's place."""
        rest = self.fit(fit.hypotheses - {hypothesis})
        names = self._proposed(rest, self._owed_to(hypothesis, fit)[:2]) - {hypothesis.name}
        offers = self._ranked(rest, names)
        return [o.hypothesis for o in offers if abs(rest.score - o.saving - fit.score) < _TIE]

    def effects(self, fit: Fit, hypothesis: Hypothesis) -> Iterator[tuple[Observation, Effect]]:
        """What the hypothesis does to the simulations of the others."""
        for seen, before in self.fit(fit.hypotheses - {hypothesis}).simulations.items():
            if effect := self._simulator.effect(seen, before, fit.simulations.get(seen)):
                yield seen, effect

    def _grown(self, fit: Fit, among: Sequence[Observation] | None = None, barred: str = "") -> Fit:
        """With hypotheses added for as long as one of the missed answers proposes one that pays."""
        start = 0
        while self._may_go_on():
            missed = fit.missed if among is None else [o for o in fit.missed if o in among]
            if start >= len(missed):
                break
            names = self._proposed(fit, missed[start : start + BATCH]) - {barred}
            larger = (self.fit(fit.hypotheses | {o.hypothesis}) for o in self._ranked(fit, names))
            if better := next((other for other in larger if other.score < fit.score - _TIE), None):
                fit, start = self._pruned(better), 0
            else:
                start += BATCH
        return fit

    def _pruned(self, fit: Fit) -> Fit:
        while fit.hypotheses:
            smaller = (
                self.fit(fit.hypotheses - {hypothesis}) for hypothesis in in_order(fit.hypotheses)
            )
            if (best := min(smaller, key=lambda other: other.score)).score > fit.score:
                break
            fit = best
        return fit

    def _revised(self, fit: Fit) -> Fit | None:
        """A better fit, with one hypothesis given other limits or replaced by other hypotheses."""
        for hypothesis in in_order(fit.hypotheses):
            rest = self.fit(fit.hypotheses - {hypothesis})
            others = [
                self.fit(rest.hypotheses | {o.hypothesis})
                for o in self._ranked(rest, [hypothesis.name])
            ]
            others.append(
                self._grown(rest, self._owed_to(hypothesis, fit)[:4], barred=hypothesis.name)
            )
            if (best := min(others, key=lambda other: other.score)).score < fit.score - _TIE:
                return self._pruned(best)
        return None

    def _owed_to(self, hypothesis: Hypothesis, fit: Fit) -> list[Observation]:
        return [seen for seen, effect in self.effects(fit, hypothesis) if effect.gain > 0]

    def _proposed(self, fit: Fit, missed: Iterable[Observation]) -> set[str]:
        """The faults that bring one of these simulations nearer."""
        names: set[str] = set()
        claimed = {hypothesis.name for hypothesis in fit.hypotheses}
        for seen in missed:
            suspects = FAULTS.keys() & fit.simulations[seen].asked - claimed - names
            for name in suspects if self._may_go_on() else ():
                if (effect := self._try(fit, name, seen)) and effect.gain > 0:
                    names.add(name)
        return names

    def _try(self, fit: Fit, name: str, seen: Observation) -> Effect | None:
        before = fit.simulations[seen]
        if name not in before.asked or (
            seen.op == "moves" and not FAULTS[name].shows_in_first_moves
        ):
            return None
        after = self._simulator.simulate(seen, fit.faults[seen.op, seen.side] ^ {name})
        return self._simulator.effect(seen, before, after)

    def _ranked(self, fit: Fit, names: Iterable[str]) -> list[Offer]:
        """The hypotheses about these faults that would pay, the best first."""
        offers = []
        for name in sorted(names, key=_ORDER.__getitem__):
            if (fit.hypotheses, name) not in self._offers and self._may_go_on():
                self._offers[fit.hypotheses, name] = self._trial(fit, name)
            if offer := self._offers.get((fit.hypotheses, name)):
                offers.append(offer)
        return sorted(offers, key=lambda offer: -round(offer.saving, 5))

    def _trial(self, fit: Fit, name: str) -> Offer | None:
        """The best hypothesis about a fault, from what it does for each op and side."""
        gains: defaultdict[tuple[str, str], float] = defaultdict(float)
        lead: Counter[tuple[str, str]] = Counter()
        for seen in fit.trial_order:
            cell = seen.op, seen.side
            if lead[cell] >= -PATIENCE and (effect := self._try(fit, name, seen)):
                gains[cell] += effect.gain
                lead[cell] += {"confirmed": 1, "mixed": 0, "refuted": -1}[effect.verdict]
        offers = []
        for hypothesis in _hypotheses(name, sorted({op for op, _ in gains})):
            cells = [cell for cell in gains if hypothesis.covers(*cell)]
            if all(lead[cell] >= -PATIENCE for cell in cells):
                offers.append(
                    Offer(hypothesis, sum(gains[cell] for cell in cells) - price(hypothesis))
                )
        return max((o for o in offers if o.saving > _TIE), key=lambda o: o.saving, default=None)


def _hypotheses(name: str, ops: Sequence[str]) -> Iterator[Hypothesis]:
    """The fault everywhere, in some of the ops, or for one side."""
    for count in range(len(ops)):
        yield from (
            Hypothesis(name, frozenset(except_ops)) for except_ops in combinations(ops, count)
        )
    yield from (Hypothesis(name, side=side) for side in ("white", "black"))


def in_order(hypotheses: Iterable[Hypothesis]) -> list[Hypothesis]:
    return sorted(hypotheses, key=lambda hypothesis: _ORDER[hypothesis.name])
