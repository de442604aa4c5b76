"""Adding a review to a list, and merging lists of reviews three ways."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from ..._model import Review, ValidationLog, is_future_dated, latest_verdicts
from ..normalise import strict_scenario
from ..scenario_edits import Data, listed_reviews

_Key = tuple[Review, int]


def parse_review(written: Data) -> Review:
    """Build a Review from valid JSON in any accepted spelling."""
    (fields,) = strict_scenario({"reviews": [written]}, ValidationLog())["reviews"]
    return Review(**fields)


def with_review(data: Data, reviews: Iterable[Review], written: Data) -> Data:
    """Add a review to a scenario's data, which holds ``reviews``, as its author's latest."""
    for old in latest_verdicts(reviews):
        is_theirs = old.is_by(str(written.get("by"))) and old.digest == written.get("digest")
        if is_theirs and is_future_dated(old) and old.on != written.get("on"):
            written = written | {"overrules": old.on}
    return data | {"reviews": [*listed_reviews(data.get("reviews")), written]}


def merge_reviews(base: Any, ours: Any, theirs: Any) -> list[Data]:
    """Both sides' additions, removals and edits of notes, each side's reviews in their order.

    If the dates do not order a reviewer's two new verdicts, the dispute counts as the later.
    """
    old, mine, other = map(_numbered, (base, ours, theirs))
    kept = {
        key: _versions(old.get(key), mine.get(key), other.get(key))
        for key in mine | other
        if key not in old or (key in mine and key in other)
    }
    order = list(kept)
    if kept.keys() - mine.keys():
        shared = [key for key in old if key in kept]
        orders = ([*shared, *a, *b] for a, b in ((mine, other), (other, mine)))
        order = max(([k for k in dict.fromkeys(o) if k in kept] for o in orders), key=_disputes)
    return [written for key in order for written in kept[key]]


def _versions(old: Data | None, mine: Data | None, other: Data | None) -> list[Data]:
    """One review after the merge. If each side gave it another note, both are kept."""
    if mine is None or other is None:
        return list(filter(None, (mine, other)))
    was, one, two = (written and parse_review(written) for written in (old, mine, other))
    if one == two:
        return [other if mine == old else mine]
    return [written for written, review in ((mine, one), (other, two)) if review != was]


def _numbered(reviews: Any) -> dict[_Key, Data]:
    """By all but the note. A verdict given, withdrawn and given again in a day is there twice."""
    seen: Counter[Review] = Counter()
    numbered = {}
    for written in listed_reviews(reviews):
        seen[review := replace(parse_review(written), note="")] += 1
        numbered[review, seen[review]] = written
    return numbered


def _disputes(order: list[_Key]) -> int:
    return sum(r.verdict == "disputed" for r in latest_verdicts(review for review, _ in order))
