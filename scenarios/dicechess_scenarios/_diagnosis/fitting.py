"""The search for the faults under which the plain rules come nearest to an engine's answers.

A set of claims scores its loss over all answers plus a price for each claim. The search adds the
claim that lowers the score most, drops those that no longer pay, and then tries each claim's place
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
from .hypothesis import Claim, Claims, Effect, Forecast, Forecaster
from .observations import Observation

# In the units of the loss, where one wrong answer is about 1.
PRICE = 0.7
PRICE_OF_A_LIMIT = 1.2  # for a claim about some ops only, or one side
PRICE_OF_SPARING_APPLY = 0.3  # which often has code of its own, and no rules of legality
BATCH = 12  # wrong answers that propose faults at one time
PATIENCE = 2  # how far refutations may outrun confirmations in a trial
_TIE = 1e-6
_ORDER = {name: index for index, name in enumerate(FAULTS)}


def price(claim: Claim) -> float:
    ops = PRICE_OF_SPARING_APPLY if claim.spared == {"apply"} else PRICE_OF_A_LIMIT
    return PRICE + ops * bool(claim.spared) + PRICE_OF_A_LIMIT * bool(claim.side)


class Fit:
    """Claims, with their forecast of each observation."""

    def __init__(self, claims: Claims, seen: Sequence[Observation], by: Forecaster) -> None:
        self.claims = claims
        self.faults = {cell: by.faults(claims, *cell) for cell in {(o.op, o.side) for o in seen}}
        forecasts = ((o, by.forecast(o, self.faults[o.op, o.side])) for o in seen)
        self.forecasts: dict[Observation, Forecast] = {o: f for o, f in forecasts if f}
        losses = (self.forecasts[o].loss if o in self.forecasts else bool(o.errors) for o in seen)
        self.score = math.fsum([*losses, *map(price, claims)])  # exact, so ties stay ties

    @cached_property
    def missed(self) -> list[Observation]:
        """Those that it gets wrong: the smallest first, taking each kind in turn."""
        kinds = defaultdict(list)
        for seen, forecast in self.forecasts.items():
            if forecast.gap:
                kinds[seen.op, frozenset(point.aspect for point in forecast.gap)].append(seen)
        return [seen for seen in chain(*zip_longest(*kinds.values())) if seen]

    @cached_property
    def trial_order(self) -> list[Observation]:
        return self.missed + [seen for seen, forecast in self.forecasts.items() if not forecast.gap]


class Offer(NamedTuple):
    claim: Claim
    saving: float


class Search:
    """One search over a fixed set of observations. It settles for its best when work runs out."""

    def __init__(
        self, seen: Iterable[Observation], forecaster: Forecaster, may_go_on: Callable[[], bool]
    ) -> None:
        self._seen = sorted(seen, key=lambda observation: observation.work)
        self._forecaster = forecaster
        self._may_go_on = may_go_on
        self._fits: dict[Claims, Fit] = {}
        self._offers: dict[tuple[Claims, str], Offer | None] = {}

    def best(self, start: Claims = frozenset()) -> Fit:
        fit = self._grown(self._pruned(self.fit(start)))
        while self._may_go_on() and (revised := self._revised(fit)):
            fit = self._grown(revised)
        return fit

    def fit(self, claims: Claims) -> Fit:
        if claims not in self._fits:
            self._fits[claims] = Fit(claims, self._seen, self._forecaster)
        return self._fits[claims]

    def rivals(self, fit: Fit, claim: Claim) -> list[Claim]:
        """Those that would score the same in this claim's place."""
        rest = self.fit(fit.claims - {claim})
        names = self._proposed(rest, self._owed_to(claim, fit)[:2]) - {claim.name}
        offers = self._ranked(rest, names)
        return [o.claim for o in offers if abs(rest.score - o.saving - fit.score) < _TIE]

    def effects(self, fit: Fit, claim: Claim) -> Iterator[tuple[Observation, Effect]]:
        """What the claim does to the forecasts of the others."""
        for seen, before in self.fit(fit.claims - {claim}).forecasts.items():
            if effect := self._forecaster.effect(seen, before, fit.forecasts.get(seen)):
                yield seen, effect

    def _grown(self, fit: Fit, among: Sequence[Observation] | None = None, barred: str = "") -> Fit:
        """With claims added for as long as one of the missed answers proposes one that pays."""
        start = 0
        while self._may_go_on():
            missed = fit.missed if among is None else [o for o in fit.missed if o in among]
            if start >= len(missed):
                break
            names = self._proposed(fit, missed[start : start + BATCH]) - {barred}
            larger = (self.fit(fit.claims | {o.claim}) for o in self._ranked(fit, names))
            if better := next((other for other in larger if other.score < fit.score - _TIE), None):
                fit, start = self._pruned(better), 0
            else:
                start += BATCH
        return fit

    def _pruned(self, fit: Fit) -> Fit:
        while fit.claims:
            smaller = (self.fit(fit.claims - {claim}) for claim in in_order(fit.claims))
            if (best := min(smaller, key=lambda other: other.score)).score > fit.score:
                break
            fit = best
        return fit

    def _revised(self, fit: Fit) -> Fit | None:
        """A better fit, with one claim given other limits or replaced by other claims."""
        for claim in in_order(fit.claims):
            rest = self.fit(fit.claims - {claim})
            others = [self.fit(rest.claims | {o.claim}) for o in self._ranked(rest, [claim.name])]
            others.append(self._grown(rest, self._owed_to(claim, fit)[:4], barred=claim.name))
            if (best := min(others, key=lambda other: other.score)).score < fit.score - _TIE:
                return self._pruned(best)
        return None

    def _owed_to(self, claim: Claim, fit: Fit) -> list[Observation]:
        return [seen for seen, effect in self.effects(fit, claim) if effect.gain > 0]

    def _proposed(self, fit: Fit, missed: Iterable[Observation]) -> set[str]:
        """The faults that bring one of these forecasts nearer."""
        names: set[str] = set()
        claimed = {claim.name for claim in fit.claims}
        for seen in missed:
            suspects = FAULTS.keys() & fit.forecasts[seen].asked - claimed - names
            for name in suspects if self._may_go_on() else ():
                if (effect := self._try(fit, name, seen)) and effect.gain > 0:
                    names.add(name)
        return names

    def _try(self, fit: Fit, name: str, seen: Observation) -> Effect | None:
        before = fit.forecasts[seen]
        if name not in before.asked or (
            seen.op == "moves" and not FAULTS[name].shows_in_first_moves
        ):
            return None
        after = self._forecaster.forecast(seen, fit.faults[seen.op, seen.side] ^ {name})
        return self._forecaster.effect(seen, before, after)

    def _ranked(self, fit: Fit, names: Iterable[str]) -> list[Offer]:
        """The claims about these faults that would pay, the best first."""
        offers = []
        for name in sorted(names, key=_ORDER.__getitem__):
            if (fit.claims, name) not in self._offers and self._may_go_on():
                self._offers[fit.claims, name] = self._trial(fit, name)
            if offer := self._offers.get((fit.claims, name)):
                offers.append(offer)
        return sorted(offers, key=lambda offer: -round(offer.saving, 5))

    def _trial(self, fit: Fit, name: str) -> Offer | None:
        """The best claim about a fault, from what it does for each op and side."""
        gains: defaultdict[tuple[str, str], float] = defaultdict(float)
        lead: Counter[tuple[str, str]] = Counter()
        for seen in fit.trial_order:
            cell = seen.op, seen.side
            if lead[cell] >= -PATIENCE and (effect := self._try(fit, name, seen)):
                gains[cell] += effect.gain
                lead[cell] += {"confirmed": 1, "mixed": 0, "refuted": -1}[effect.verdict]
        offers = []
        for claim in _claims(name, sorted({op for op, _ in gains})):
            cells = [cell for cell in gains if claim.covers(*cell)]
            if all(lead[cell] >= -PATIENCE for cell in cells):
                offers.append(Offer(claim, sum(gains[cell] for cell in cells) - price(claim)))
        return max((o for o in offers if o.saving > _TIE), key=lambda o: o.saving, default=None)


def _claims(name: str, ops: Sequence[str]) -> Iterator[Claim]:
    """The fault everywhere, in some of the ops, or for one side."""
    for count in range(len(ops)):
        yield from (Claim(name, frozenset(spared)) for spared in combinations(ops, count))
    yield from (Claim(name, side=side) for side in ("white", "black"))


def in_order(claims: Iterable[Claim]) -> list[Claim]:
    return sorted(claims, key=lambda claim: _ORDER[claim.name])
