"""The standard that a hypothesis must meet to be named. Silence is better than a false charge.

A mistake that has no name draws in the known faults that resemble a part of it. Each test here
turns away one kind of those.
"""

from collections import Counter, defaultdict

from .fitting import Fit, Search, in_order
from .hypothesis import Effect, Hypothesis
from .observations import Observation
from .symptoms import symptoms_at

MIN_CONFIRMED = 0.85  # of the answers in which the fault would show
MAX_LOOKALIKES = 0.35  # unexplained answers with the fault's symptom, for each that it explains
MAX_LOOKALIKES_IF_LIMITED = 0.1  # to some ops or a side, since a limit lets far more faults fit
MAX_OUTDONE = 2 / 3  # of its symptoms may have more lookalikes than that
ENOUGH_CLEAN = 3  # positions that it explains wholly, or a third of those at which it shows
ENOUGH_SIGHTINGS = 15  # positions, if none need be explained wholly

Sightings = list[tuple[Observation, Effect]]


def accepted(fit: Fit, search: Search) -> Fit:
    """The fit without its unproven hypotheses, and without those that leant on them."""
    fit = _without_needless_limits(fit, search)
    doubted = in_order(fit.hypotheses)
    # The worst goes first, since it may be what makes another look wrong.
    while doubted := [
        hypothesis for hypothesis in doubted if _share(hypothesis, fit, search) < MIN_CONFIRMED
    ]:
        worst = min(doubted, key=lambda hypothesis: _share(hypothesis, fit, search))
        doubted.remove(worst)
        fit = search.fit(fit.hypotheses - {worst})
    while True:
        kept = set()
        for hypothesis in fit.hypotheses:
            sightings = [pair for pair in search.effects(fit, hypothesis) if pair[1].gain > 0]
            # Two faults with one symptom, each in ops of its own, are one that has no name.
            others = {c for c in fit.hypotheses if c.is_limited and hypothesis.is_limited} - {
                hypothesis
            }
            rest = search.fit(fit.hypotheses - others)
            if _stands_alone(sightings, fit) and not _is_part_of_more(hypothesis, sightings, rest):
                kept.add(hypothesis)
        if kept == fit.hypotheses:
            return fit
        fit = search.fit(frozenset(kept))


def _without_needless_limits(fit: Fit, search: Search) -> Fit:
    """The search may limit a true fault only to make room for a lookalike of another mistake."""
    unlimited = frozenset(hypothesis for hypothesis in fit.hypotheses if not hypothesis.is_limited)
    for hypothesis in in_order(fit.hypotheses - unlimited):
        whole = Hypothesis(hypothesis.name)
        if _share(whole, search.fit(unlimited | {whole}), search) >= MIN_CONFIRMED:
            fit = search.fit(fit.hypotheses - {hypothesis} | {whole})
    return fit


def _share(hypothesis: Hypothesis, fit: Fit, search: Search) -> float:
    """Of the answers in which the fault would show, the share in which it does."""
    confirmed = trials = 0.0
    for seen, effect in search.effects(fit, hypothesis):
        # Where another mistake is at work, that may be what hides this one.
        is_muddied = effect.verdict == "mixed" or fit.simulations[seen].diff & seen.errors
        confirmed += effect.verdict == "confirmed"
        trials += 0.5 if is_muddied and effect.verdict != "confirmed" else 1
    return confirmed / trials if trials else 0


def _stands_alone(sightings: Sightings, fit: Fit) -> bool:
    """Whether it shows where nothing else is amiss, and is not just the shadow of what is."""
    amiss: defaultdict[str, set[str]] = defaultdict(set)
    for seen in fit.missed:
        amiss[seen.question.dfen] |= {mismatch.aspect for mismatch in fit.simulations[seen].diff}
    positions = {seen.question.dfen for seen, _ in sightings}
    clean = positions - {
        seen.question.dfen
        for seen, effect in sightings
        if any(mismatch.aspect in amiss[seen.question.dfen] for mismatch in effect.fixed)
    }
    enough = min(ENOUGH_CLEAN, len(positions) / 3)
    return len(clean) >= enough > 0 or len(positions) >= ENOUGH_SIGHTINGS


def _is_part_of_more(hypothesis: Hypothesis, sightings: Sightings, fit: Fit) -> bool:
    """An engine that never castles does refuse long castling, but that is not what is wrong."""
    own = Counter(
        symptom for seen, effect in sightings for symptom in symptoms_at(seen, effect.fixed)
    )
    left = Counter(
        symptom
        for seen in fit.missed
        for symptom in symptoms_at(seen, fit.simulations[seen].diff)
        # A symptom that names no rule is too vague, unless the fault had a say in that answer.
        if symptom.rule or hypothesis.name in fit.simulations[seen].asked
    )
    allowed = MAX_LOOKALIKES_IF_LIMITED if hypothesis.is_limited else MAX_LOOKALIKES
    outdone = sum(count for symptom, count in own.items() if left[symptom] > allowed * count)
    return outdone > MAX_OUTDONE * own.total()
