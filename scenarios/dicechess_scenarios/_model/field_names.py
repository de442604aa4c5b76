"""The names of the fields, and which one a misspelling was meant to be."""

import re
from collections.abc import Iterable
from functools import lru_cache

from .expectations import EXPECTATIONS

SCENARIO_FIELDS = (  # in the order in which new scenarios are written
    *("id", "title", "description", "tags", "variant", "fen", "dice"),
    *EXPECTATIONS,
    *("answerSource", "correctedAfterEngine", "reviews", "reviewedContent"),
)
SUITE_FIELDS = ("title", "description", "scenarios")
REVIEW_FIELDS = ("by", "on", "verdict", "note", "digest", "overrules")

# Far from a field in spelling, but plainly meant as one.
_SYNONYMS = {
    "legalmoves": "expectedMoves",
    "expectedlegalmoves": "expectedMoves",
    "illegalmoves": "illegalTurns",
    "expectedlegalturns": "expectedTurns",
    "expectedturnscount": "expectedTurnCount",
    "turncount": "expectedTurnCount",
}
_CLAIMS = (
    "forbid",
    "legal",
    "illegal",
    "allow",
    "disallow",
    "invalid",
    "perft",
    "should",
    "assert",
)
_ANSWERS = (
    *("moves", "turns", "rolls", "nodes", "result", "results", "resulting", "outcome", "winner"),
    *("after", "must", "cannot", "valid", "pass", "count", "checkmate", "stalemate"),
)
_PRIVATE_PREFIXES = ("_", "$", "x-")


@lru_cache(maxsize=1024)
def intended_field(name: str, known: tuple[str, ...]) -> str | None:
    """The known field of which ``name`` is a near miss; None for a field of the user's own."""
    if name in known or is_private(name):
        return None
    synonym = _SYNONYMS.get(_folded(name))
    if synonym in known:
        return synonym
    return nearest(name, known)


def is_private(name: str) -> bool:
    return name.startswith(_PRIVATE_PREFIXES)


@lru_cache(maxsize=1024)
def sounds_like_expectation(name: str) -> bool:
    """Whether whoever wrote a field of this name probably believes that it is checked."""
    words = re.findall("[a-z]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", name).lower())
    is_claim = any(word.startswith(_CLAIMS) or word in _ANSWERS for word in words)
    return (
        not name.startswith("x-") if "expect" in name.lower() else is_claim and not is_private(name)
    )


def nearest(word: str, choices: Iterable[str]) -> str | None:
    """The choice that differs only in case and punctuation, or by a slip of the finger."""
    folded = _folded(word)
    # People get the first letter right: "ilegalTurns" must not be pointed at its opposite.
    choices = sorted(choices, key=lambda choice: choice[0] != folded[:1])
    for slips in range(3):
        for choice in choices:
            if slips <= _slips_allowed(choice) and _within(folded, _folded(choice), slips):
                return choice
    return None


def _slips_allowed(choice: str) -> int:
    """Short names have innocent neighbours: "uid" is not "id", nor "reviewer" "reviews"."""
    return 0 if len(choice) <= 2 else 1 if len(choice) <= 7 else 2


@lru_cache(maxsize=256)
def _folded(word: str) -> str:
    return re.sub(r"[\W_]", "", word.casefold())


def _within(a: str, b: str, slips: int) -> bool:
    """Whether so many letters added, dropped, changed or swapped turn one into the other."""
    if abs(len(a) - len(b)) > slips:
        return False
    while a and b and a[0] == b[0]:
        a, b = a[1:], b[1:]
    if a == b or not slips:
        return a == b
    repairs = [(a[1:], b), (a, b[1:]), (a[1:], b[1:]), (a[1:2] + a[:1] + a[2:], b)]
    return any(_within(left, right, slips - 1) for left, right in repairs)
