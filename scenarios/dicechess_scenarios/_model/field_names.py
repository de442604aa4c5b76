"""The known field names, and detection of misspelt ones."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher, get_close_matches
from functools import lru_cache

from .expectations import EXPECTATIONS

SCENARIO_FIELDS = (  # in the order in which new scenarios are written
    *("id", "title", "description", "tags", "variant", "fen", "dice"),
    *EXPECTATIONS,
    *("answerSource", "correctedAfterEngine", "reviews", "reviewedContent"),
)
SUITE_FIELDS = ("title", "description", "scenarios")
REVIEW_FIELDS = ("by", "on", "verdict", "note", "digest", "overrules", "to", "answers")

# Common wrong names that are not typos.
_SYNONYMS = {
    "legalmoves": "expectedMoves",
    "expectedlegalmoves": "expectedMoves",
    "illegalmoves": "illegalTurns",
    "expectedlegalturns": "expectedTurns",
    "expectedturnscount": "expectedTurnCount",
    "turncount": "expectedTurnCount",
}
_CLAIM_PREFIXES = (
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
_ANSWER_WORDS = (
    *("moves", "turns", "rolls", "nodes", "result", "results", "resulting", "outcome", "winner"),
    *("after", "must", "cannot", "valid", "pass", "count", "checkmate", "stalemate"),
    *("answer", "answers", "solution", "solutions", "correct", "odds", "can"),
)
_PRIVATE_PREFIXES = ("_", "$", "x-", "X-", "//")


@lru_cache(maxsize=1024)
def intended_field(name: str, known: tuple[str, ...]) -> str | None:
    """The known field that ``name`` misspells. None if it is correct, or a custom field."""
    if name in known or is_private(name):
        return None
    synonym = _SYNONYMS.get(_folded(name))
    if synonym in known:
        return synonym
    return misspelling_of(name, known)


def is_private(name: str) -> bool:
    return name.startswith(_PRIVATE_PREFIXES)


@lru_cache(maxsize=1024)
def resembles_expectation(name: str) -> bool:
    """Whether a name is like an expectation's, however badly spelt. Only ``x-`` opts out."""
    if "expect" in name.lower():
        return not name.lower().startswith("x-")
    choices = [*map(_folded, EXPECTATIONS), *_SYNONYMS]
    return not is_private(name) and bool(get_close_matches(_folded(name), choices, cutoff=0.7))


@lru_cache(maxsize=1024)
def sounds_like_expectation(name: str) -> bool:
    """Whether a custom field's name has a word that suggests an answer."""
    words = re.findall("[a-z]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", name).lower())
    is_claim = any(word.startswith(_CLAIM_PREFIXES) or word in _ANSWER_WORDS for word in words)
    return is_claim and not is_private(name)


def misspelling_of(word: str, choices: Iterable[str]) -> str | None:
    """The choice that differs from ``word`` only in case, punctuation and a typo or two."""
    folded = _folded(word)
    by_folded = {_folded(choice): choice for choice in choices}
    candidates = [name for name in by_folded if abs(len(name) - len(folded)) <= _max_typos(name)]
    matches = get_close_matches(folded, candidates) if candidates else ()
    return next((by_folded[m] for m in matches if _is_near(folded, m, _max_typos(m))), None)


def _max_typos(name: str) -> int:
    """A misspelt field fails a run, so similarity is not enough: "reviewer" is not "reviews"."""
    return 0 if len(name) <= 2 else 1 if len(name) <= 7 else 2


def _is_near(word: str, name: str, typos: int) -> bool:
    """Whether at most so many letters differ. Two neighbours that are swapped count as one."""
    changes = SequenceMatcher(None, word, name).get_opcodes()
    if sum(max(i2 - i1, j2 - j1) for tag, i1, i2, j1, j2 in changes if tag != "equal") <= typos:
        return True
    pairs = (i for i in range(len(word) - 1) if word[i + 1] + word[i] in name)
    swaps = (word[:i] + word[i + 1] + word[i] + word[i + 2 :] for i in pairs)
    return typos > 0 and any(_is_near(swap, name, typos - 1) for swap in swaps)


@lru_cache(maxsize=256)
def _folded(word: str) -> str:
    return re.sub(r"[\W_]", "", word.casefold())
