"""Mirrors a scenario: swaps the colours and reverses the ranks, in its text as well."""

import re

from dicechess_scenarios import Scenario, scenario_from_dict
from dicechess_scenarios._variants import mirrored_fields

from .drafts import authorship_of, draft_of
from .requests import Json

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
_FIGURES = ("1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th")
_OPPOSITES = {
    word: opposite
    for words in (("white", "black"), ("light", "dark"), _ORDINALS, _FIGURES)
    for word, opposite in zip(words, reversed(words), strict=True)
}
_OTHER_RANK = str.maketrans("12345678", "87654321")

_ORDINAL = "|".join(_ORDINALS + _FIGURES)
_AND = r"(?:,\s|\s(?:and|or|to)\s(?:the\s)?|[-\u2013])"
_SWAPPED = re.compile(
    rf"""\b(?:
        (?P<own>(?i:its|their|his|her|own|(?:white|black)['\u2019]s)\ (?:{_ORDINAL})[-\ ]rank)
      | (?i:white|black|(?:light|dark)(?=[-\ ]square))
      | (?i:(?:{_ORDINAL})(?=(?:{_AND}(?:{_ORDINAL}))*[-\ ]ranks?\b))
      | [Rr]anks?\ [1-8](?:{_AND}[1-8])*
      | [KQRBN]?[a-h]?x?(?:[a-h][1-8]x?)+(?:=?[nbrqNBRQ])?
    )\b""",
    re.VERBOSE,
)


def mirrored_draft(scenario: Scenario) -> Json:
    title = mirrored_words(scenario.title)
    draft = draft_of(scenario_from_dict(mirrored_fields(scenario)))
    return draft | {
        "title": f"{title} (mirrored)" if title == scenario.title else title,
        "description": mirrored_words(scenario.description),
        "tags": list(scenario.tags),
        "answer": draft["answer"] | authorship_of(scenario),
    }


def mirrored_words(text: str) -> str:
    """A rank that is counted from a side's own end, as in "its first rank", keeps its number."""
    return _SWAPPED.sub(_swapped, text)


def _swapped(match: re.Match[str]) -> str:
    if match["own"]:
        return re.sub("(?i)white|black", lambda colour: _opposite(colour[0]), match[0])
    return _opposite(match[0])


def _opposite(word: str) -> str:
    opposite = _OPPOSITES.get(word.lower())
    if opposite is None:
        return word.translate(_OTHER_RANK)
    if word.isupper():
        return opposite.upper()
    return opposite.capitalize() if word[0].isupper() else opposite
