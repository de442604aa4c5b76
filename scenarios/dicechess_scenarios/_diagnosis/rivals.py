"""Chooses which to report among faults that fit the answers equally well."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from .._faults import DIFFERENCES, EXAMPLES, TooLargeError, plain_answers
from .hypothesis import Hypothesis
from .observations import Observation

MAX_COMPARED = 12  # of the positions at which they show
MAX_STEPS = 800


def mildest_first(
    hypotheses: Sequence[Hypothesis], shown: Sequence[Observation], declared: frozenset[str]
) -> list[Hypothesis]:
    """Sort bookkeeping faults first, then by how few turns and results each fault changes.

    They are compared at the positions where they show, and at their stored examples.
    """
    places = {(seen.question.dfen, seen.question.variant) for seen in shown[:MAX_COMPARED]}
    places |= {(EXAMPLES[h.name], DIFFERENCES[h.name].variant) for h in hypotheses}
    changed: Counter[Hypothesis] = Counter()
    for place in places:
        with suppress(TooLargeError):
            right = _results(*place, declared)
            changed.update(
                {h: len(right ^ _results(*place, declared ^ {h.name})) for h in hypotheses}
            )
    return sorted(hypotheses, key=lambda c: (not DIFFERENCES[c.name].is_bookkeeping, changed[c]))


def _results(dfen: str, variant: str, faults: frozenset[str]) -> set[tuple[str, str]]:
    return set(plain_answers(dfen, variant, faults, MAX_STEPS).results().items())
