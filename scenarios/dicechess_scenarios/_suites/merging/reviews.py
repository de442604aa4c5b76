"""Adding to a list of reviews: one more, or all of another list."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from ..._model import Review, ValidationLog, is_future_dated, latest_verdicts
from ..normalise import strict_scenario
from ..scenario_edits import Data, listed_reviews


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
    """Every review that either side has, each side's in their order.

    If the dates do not order a reviewer's two new verdicts, the dispute counts as the later.
    """
    old, mine, other = map(_numbered, (base, ours, theirs))
    written = other | mine
    if len(written) == len(mine):
        return list(mine.values())
    shared = [key for key in old if key in written]
    orders = (dict.fromkeys([*shared, *a, *b]) for a, b in ((mine, other), (other, mine)))
    return [written[key] for key in max(orders, key=_standing_disputes)]


def _numbered(reviews: Any) -> dict[tuple[Review, int], Data]:
    """A verdict that was given, withdrawn and given again on one day is there twice."""
    seen: Counter[Review] = Counter()
    numbered = {}
    for written in listed_reviews(reviews):
        seen[review := parse_review(written)] += 1
        numbered[review, seen[review]] = written
    return numbered


def _standing_disputes(order: dict[tuple[Review, int], None]) -> int:
    return sum(r.verdict == "disputed" for r in latest_verdicts(review for review, _ in order))
