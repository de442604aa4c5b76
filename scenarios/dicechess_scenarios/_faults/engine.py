"""The plain rules, set up for one of the games."""

import sys
from collections.abc import Iterable

from .._variants import DEFAULT_VARIANT, VARIANTS
from .plain import PlainAnswers, Switches


def plain_answers(
    dfen: str,
    variant: str = DEFAULT_VARIANT,
    faults: Iterable[str] = (),
    max_steps: int = sys.maxsize,
) -> PlainAnswers:
    """What an engine with these faults says about a DFEN in normal form."""
    return PlainAnswers(dfen, Switches(faults, max_steps), VARIANTS[variant].chess960)
