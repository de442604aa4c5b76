"""Decides which fitted faults have enough evidence to be reported.

A bug that is not on the list of known faults makes the search pick known faults that resemble
parts of it. Naming a wrong fault is worse than naming none, so each test here rejects one kind of
such false match. A *lookalike* is an unexplained error with the same symptom as the fault's.
"""

from collections import Counter, defaultdict

from .fitting import Fit, Search, in_order
from .hypothesis import Effect, Hypothesis
from .observations import Observation
from .symptoms import symptoms_at

MIN_CONFIRMED = 0.85  # of the answers in which the fault would show
MAX_LOOKALIKES = 0.35  # for each error that the fault explains
MAX_LOOKALIKES_IF_LIMITED = 0.1  # stricter, since far more faults fit within some ops or a side
MAX_SHARE_WITH_LOOKALIKES = 2 / 3  # of the fault's symptoms may exceed those ratios
ENOUGH_CLEAN = 3  # positions with no similar unexplained error, or a third of all its positions
ENOUGH_POSITIONS = 15  # at which it shows; with this many, none need be clean

Evidence = list[tuple[Observation, Effect]]


def accepted(fit: Fit, search: Search) -> Fit:
    """The fit without its weak hypotheses, and without those that depended on them."""
    fit = _without_needless_limits(fit, search)
    doubted = in_order(fit.hypotheses)
    # Drop the worst first, since it may be what makes another look wrong.
    while doubted := [h for h in doubted if _confirmed_share(h, fit, search) < MIN_CONFIRMED]:
        worst = min(doubted, key=lambda hypothesis: _confirmed_share(hypothesis, fit, search))
        doubted.remove(worst)
        fit = search.fit(fit.hypotheses - {worst})
    while weak := {h for h in fit.hypotheses if not _holds(h, fit, search)}:
        fit = search.fit(fit.hypotheses - weak)
    return fit


def _holds(hypothesis: Hypothesis, fit: Fit, search: Search) -> bool:
    evidence = [pair for pair in search.effects(fit, hypothesis) if pair[1].gain > 0]
    if not _has_independent_evidence(evidence, fit):
        return False
    # Two limited faults with the same symptom are probably one unknown bug.
    limited = {h for h in fit.hypotheses if h.is_limited and hypothesis.is_limited}
    rest = search.fit(fit.hypotheses - (limited - {hypothesis}))
    return not _is_part_of_a_larger_bug(hypothesis, evidence, rest)


def _without_needless_limits(fit: Fit, search: Search) -> Fit:
    """Remove limits that the search added to a real fault only to make room for a false match."""
    unlimited = frozenset(h for h in fit.hypotheses if not h.is_limited)
    for hypothesis in in_order(fit.hypotheses - unlimited):
        whole = Hypothesis(hypothesis.name)
        if _confirmed_share(whole, search.fit(unlimited | {whole}), search) >= MIN_CONFIRMED:
            fit = search.fit(fit.hypotheses - {hypothesis} | {whole})
    return fit


def _confirmed_share(hypothesis: Hypothesis, fit: Fit, search: Search) -> float:
    """The share of the answers that the fault would change in which the engine agrees."""
    confirmed = trials = 0.0
    for seen, effect in search.effects(fit, hypothesis):
        # Another bug in the same answer may hide this one, so a miss counts half.
        has_other_errors = effect.verdict == "mixed" or fit.simulations[seen].diff & seen.errors
        confirmed += effect.verdict == "confirmed"
        trials += 0.5 if has_other_errors and effect.verdict != "confirmed" else 1
    return confirmed / trials if trials else 0


def _has_independent_evidence(evidence: Evidence, fit: Fit) -> bool:
    """Whether the fault shows at enough positions that have no similar unexplained error."""
    unexplained: defaultdict[str, set[str]] = defaultdict(set)
    for seen in fit.missed:
        unexplained[seen.question.dfen] |= {m.aspect for m in fit.simulations[seen].diff}
    positions = {seen.question.dfen for seen, _ in evidence}
    clean = positions - {
        seen.question.dfen
        for seen, effect in evidence
        if any(m.aspect in unexplained[seen.question.dfen] for m in effect.fixed)
    }
    enough = min(ENOUGH_CLEAN, len(positions) / 3)
    return len(clean) >= enough > 0 or len(positions) >= ENOUGH_POSITIONS


def _is_part_of_a_larger_bug(hypothesis: Hypothesis, evidence: Evidence, fit: Fit) -> bool:
    """Whether most of the fault's symptoms also occur in many answers that it does not explain.

    For example, an engine that never castles also fits "refuses long castling".
    """
    own = Counter(
        symptom for seen, effect in evidence for symptom in symptoms_at(seen, effect.fixed)
    )
    left = Counter(
        symptom
        for seen in fit.missed
        for symptom in symptoms_at(seen, fit.simulations[seen].diff)
        # A symptom without a rule is too vague, unless this fault could affect the answer.
        if symptom.rule or hypothesis.name in fit.simulations[seen].asked
    )
    allowed = MAX_LOOKALIKES_IF_LIMITED if hypothesis.is_limited else MAX_LOOKALIKES
    with_lookalikes = sum(
        count for symptom, count in own.items() if left[symptom] > allowed * count
    )
    return with_lookalikes > MAX_SHARE_WITH_LOOKALIKES * own.total()
