"""The standard that a claim must meet to be named. Silence is better than a false charge.

A mistake that has no name draws in the known faults that resemble a part of it. Each test here
turns away one kind of those.
"""

from collections import Counter, defaultdict

from .fitting import Fit, Search, in_order
from .hypothesis import Claim, Effect
from .observations import Observation
from .signs import signs_at

MIN_CONFIRMED = 0.85  # of the answers in which the fault would show
MAX_LOOKALIKES = 0.35  # unexplained answers with the fault's symptom, for each that it explains
MAX_LOOKALIKES_IF_LIMITED = 0.1  # to some ops or a side, since a limit lets far more faults fit
MAX_OUTDONE = 2 / 3  # of its symptoms may have more lookalikes than that
ENOUGH_CLEAN = 3  # positions that it explains wholly, or a third of those at which it shows
ENOUGH_SIGHTINGS = 15  # positions, if none need be explained wholly

Sightings = list[tuple[Observation, Effect]]


def proven(fit: Fit, search: Search) -> Fit:
    """The fit without its unproven claims, and without those that leant on them."""
    fit = _without_needless_limits(fit, search)
    doubted = in_order(fit.claims)
    # The worst goes first, since it may be what makes another look wrong.
    while doubted := [claim for claim in doubted if _share(claim, fit, search) < MIN_CONFIRMED]:
        worst = min(doubted, key=lambda claim: _share(claim, fit, search))
        doubted.remove(worst)
        fit = search.fit(fit.claims - {worst})
    while True:
        kept = set()
        for claim in fit.claims:
            sightings = [pair for pair in search.effects(fit, claim) if pair[1].gain > 0]
            # Two faults with one symptom, each in ops of its own, are one that has no name.
            others = {c for c in fit.claims if c.is_limited and claim.is_limited} - {claim}
            rest = search.fit(fit.claims - others)
            if _stands_alone(sightings, fit) and not _is_part_of_more(claim, sightings, rest):
                kept.add(claim)
        if kept == fit.claims:
            return fit
        fit = search.fit(frozenset(kept))


def _without_needless_limits(fit: Fit, search: Search) -> Fit:
    """The search may limit a true fault only to make room for a lookalike of another mistake."""
    unlimited = frozenset(claim for claim in fit.claims if not claim.is_limited)
    for claim in in_order(fit.claims - unlimited):
        whole = Claim(claim.name)
        if _share(whole, search.fit(unlimited | {whole}), search) >= MIN_CONFIRMED:
            fit = search.fit(fit.claims - {claim} | {whole})
    return fit


def _share(claim: Claim, fit: Fit, search: Search) -> float:
    """Of the answers in which the fault would show, the share in which it does."""
    confirmed = trials = 0.0
    for seen, effect in search.effects(fit, claim):
        # Where another mistake is at work, that may be what hides this one.
        is_muddied = effect.verdict == "mixed" or fit.forecasts[seen].gap & seen.errors
        confirmed += effect.verdict == "confirmed"
        trials += 0.5 if is_muddied and effect.verdict != "confirmed" else 1
    return confirmed / trials if trials else 0


def _stands_alone(sightings: Sightings, fit: Fit) -> bool:
    """Whether it shows where nothing else is amiss, and is not just the shadow of what is."""
    amiss: defaultdict[str, set[str]] = defaultdict(set)
    for seen in fit.missed:
        amiss[seen.question.dfen] |= {point.aspect for point in fit.forecasts[seen].gap}
    positions = {seen.question.dfen for seen, _ in sightings}
    clean = positions - {
        seen.question.dfen
        for seen, effect in sightings
        if any(point.aspect in amiss[seen.question.dfen] for point in effect.mended)
    }
    enough = min(ENOUGH_CLEAN, len(positions) / 3)
    return len(clean) >= enough > 0 or len(positions) >= ENOUGH_SIGHTINGS


def _is_part_of_more(claim: Claim, sightings: Sightings, fit: Fit) -> bool:
    """An engine that never castles does refuse long castling, but that is not what is wrong."""
    own = Counter(sign for seen, effect in sightings for sign in signs_at(seen, effect.mended))
    left = Counter(
        sign
        for seen in fit.missed
        for sign in signs_at(seen, fit.forecasts[seen].gap)
        # A sign that names no rule is too vague, unless the fault had a say in that answer.
        if sign.rule or claim.name in fit.forecasts[seen].asked
    )
    allowed = MAX_LOOKALIKES_IF_LIMITED if claim.is_limited else MAX_LOOKALIKES
    outdone = sum(count for sign, count in own.items() if left[sign] > allowed * count)
    return outdone > MAX_OUTDONE * own.total()
