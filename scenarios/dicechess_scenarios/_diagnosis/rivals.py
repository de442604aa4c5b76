"""Which to name of faults that no answer tells apart: the one that charges the engine least."""

from collections.abc import Sequence

from .._faults import EXAMPLES, FAULTS, POSITIONS, Question, TooLargeError
from .hypothesis import Claim, Forecaster
from .observations import Observation

MAX_WEIGHED = 12  # of the positions at which they show
MAX_STEPS = 800


def mildest_first(
    claims: Sequence[Claim], shown: Sequence[Observation], by: Forecaster
) -> list[Claim]:
    """Bookkeeping, then by how many turns and results each changes here and at their examples."""
    places = [(seen.question.dfen, seen.question.variant) for seen in shown[:MAX_WEIGHED]]
    places += [(EXAMPLES[claim.name], FAULTS[claim.name].variant) for claim in claims]
    questions = [
        Question(dfen, field, "", variant)
        for dfen, variant in dict.fromkeys(places)
        for field in ("expectedTurns", POSITIONS)
    ]

    def weight(claim: Claim) -> tuple[bool, int]:
        changed = sum(_changed(question, claim, by) for question in questions)
        return not FAULTS[claim.name].is_bookkeeping, changed

    return sorted(claims, key=weight)


def _changed(question: Question, claim: Claim, by: Forecaster) -> int:
    try:
        right, wrong = (
            by.predictor.predict(question, faults, MAX_STEPS).answer
            for faults in (by.declared, by.declared ^ {claim.name})
        )
    except TooLargeError:
        return 0
    assert isinstance(right, frozenset)
    assert isinstance(wrong, frozenset)
    return len(right ^ wrong)
