"""Which to name of faults that no answer tells apart: the one that charges the engine least."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from .._faults import EXAMPLES, FAULTS, TooLargeError, plain_answers
from .hypothesis import Hypothesis
from .observations import Observation

MAX_WEIGHED = 12  # of the positions at which they show
MAX_STEPS = 800


def mildest_first(
    hypotheses: Sequence[Hypothesis], shown: Sequence[Observation], declared: frozenset[str]
) -> list[Hypothesis]:
    """Bookkeeping, then by how many turns and results each changes here and at their examples."""
    places = {(seen.question.dfen, seen.question.variant) for seen in shown[:MAX_WEIGHED]}
    places |= {
        (EXAMPLES[hypothesis.name], FAULTS[hypothesis.name].variant) for hypothesis in hypotheses
    }
    changed: Counter[Hypothesis] = Counter()
    for place in places:
        with suppress(TooLargeError):
            right = _results(*place, declared)
            changed.update(
                {c: len(right ^ _results(*place, declared ^ {c.name})) for c in hypotheses}
            )
    return sorted(hypotheses, key=lambda c: (not FAULTS[c.name].is_bookkeeping, changed[c]))


def _results(dfen: str, variant: str, faults: frozenset[str]) -> set[tuple[str, str]]:
    return set(plain_answers(dfen, variant, faults, MAX_STEPS).results().items())
