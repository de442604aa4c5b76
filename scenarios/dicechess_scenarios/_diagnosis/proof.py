"""The standard that a claim must meet before it is named. Silence is better than a false charge."""

from collections import Counter

from .fitting import Fit, Search
from .hypothesis import Claim
from .signs import signs_at

MIN_CONFIRMED = 0.88  # of the answers in which the fault would show
MIN_SIGHTINGS = 4  # positions, for a fault that never accounts for the whole of an answer
MAX_LOOKALIKES = 0.5  # unexplained answers with the fault's symptom, for each that it explains


def is_proven(claim: Claim, fit: Fit, search: Search) -> bool:
    """Whether the engine shows the fault nearly wherever it would, and nothing wider."""
    effects = list(search.effects(fit, claim))
    verdicts = Counter(effect.verdict for _, effect in effects)
    trials = verdicts["confirmed"] + verdicts["refuted"] + verdicts["mixed"] / 2
    if not trials or verdicts["confirmed"] < MIN_CONFIRMED * trials:
        return False
    confirmed = [(seen, effect) for seen, effect in effects if effect.verdict == "confirmed"]
    positions = {seen.question.dfen for seen, _ in confirmed}
    if len(positions) < MIN_SIGHTINGS and not any(effect.is_exact for _, effect in confirmed):
        return False
    # An engine that never castles does refuse long castling, but that is not what is wrong.
    own = Counter(sign for seen, effect in confirmed for sign in signs_at(seen, effect.mended))
    left = Counter(sign for seen in fit.missed for sign in signs_at(seen, fit.forecasts[seen].gap))
    covered = sum(count for sign, count in own.items() if left[sign] <= MAX_LOOKALIKES * count)
    return covered >= own.total() / 2
