"""Reviews, which of them count, and the review state that they give a scenario.

The studio's JavaScript repeats these rules. tests/vectors/reviews.txt is the test of both.
"""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from .scenario import Scenario

ReviewState = Literal["unreviewed", "vetted", "stale", "disputed"]

# A date without a time was written in an unknown time zone, so its day may start and end this far
# from midnight UTC. Widening the range would change the review states of stored suites.
_DAY_START, _DAY_END = timedelta(hours=-14), timedelta(hours=24 + 8)
_DATE_LENGTH = len("YYYY-MM-DD")


@dataclass(frozen=True, kw_only=True)
class Review:
    """A person's verdict on the position and expectations that had this ``digest``.

    ``withdrawn`` takes that person's earlier verdict back. ``overrules`` is the date of an
    earlier review of theirs that was dated in the future when this one was given.
    """

    by: str
    on: str
    verdict: Literal["approved", "disputed", "withdrawn"]
    note: str = ""
    digest: str = ""
    overrules: str = field(default="", compare=False)

    def is_by(self, name: str) -> bool:
        """Whether this is the reviewer's name, ignoring case and spacing."""
        return _reviewer_key(self.by) == _reviewer_key(name)

    def applies_to(self, digest: str) -> bool:
        """A dispute without a digest applies to every version. An approval needs one."""
        return self.digest == digest or (not self.digest and self.verdict == "disputed")


def _reviewer_key(name: str) -> str:
    """Equal for two spellings of one name. Stored review states depend on this definition."""
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())


def latest_verdicts(reviews: Iterable[Review]) -> list[Review]:
    """Each reviewer's latest verdict on each digest, unless they withdrew it.

    A dispute without a digest lasts until its author's next verdict on any version.
    """
    latest: dict[tuple[str, str], Review] = {}
    for review in reviews:
        key = _reviewer_key(review.by), review.digest
        if key not in latest or not _is_older(review, latest[key]):
            latest[key] = review
        loose = latest.get((key[0], "")) if review.digest else None
        if loose and loose.verdict == "disputed" and not _is_older(review, loose):
            del latest[key[0], ""]
    return [review for review in latest.values() if review.verdict != "withdrawn"]


def standing_reviews(scenario: Scenario) -> tuple[Review, ...]:
    """The latest verdicts on the scenario's current position and expectations."""
    return tuple(r for r in latest_verdicts(scenario.reviews) if r.applies_to(scenario.digest))


def stale_reviews(scenario: Scenario) -> tuple[Review, ...]:
    """The latest verdicts on earlier versions of the scenario."""
    return tuple(r for r in latest_verdicts(scenario.reviews) if not r.applies_to(scenario.digest))


def review_state(scenario: Scenario) -> ReviewState:
    if standing := standing_reviews(scenario):
        return "disputed" if any(r.verdict == "disputed" for r in standing) else "vetted"
    return "stale" if stale_reviews(scenario) else "unreviewed"


def why_unvetted(scenario: Scenario) -> str | None:
    """A sentence that starts with the scenario's review state, or None if it is vetted."""
    match review_state(scenario):
        case "vetted":
            return None
        case "unreviewed":
            return "unreviewed: nobody has approved it"
        case "stale":
            names = ", ".join(dict.fromkeys(review.by for review in stale_reviews(scenario)))
            return f"stale: the position or expectations are not those that {names} reviewed"
        case "disputed":
            disputes = (
                f"{review.by}: {review.note}" if review.note else review.by
                for review in standing_reviews(scenario)
                if review.verdict == "disputed"
            )
            return f"disputed by {'; '.join(disputes)}"


def is_future_dated(review: Review) -> bool:
    return datetime.now(UTC) - _time(review) < _margin(review, _DAY_START)


def _is_older(review: Review, other: Review) -> bool:
    """Whether the dates prove that ``review`` came first. If not, the order of the list decides."""
    if review.overrules == other.on or is_future_dated(other):
        return False
    if len(review.on) == len(other.on) == _DATE_LENGTH:
        return review.on < other.on
    return _time(review) - _time(other) < _margin(other, _DAY_START) - _margin(review, _DAY_END)


def _time(review: Review) -> datetime:
    time = datetime.fromisoformat(review.on)
    return time if time.tzinfo else time.replace(tzinfo=UTC)


def _margin(review: Review, for_a_date: timedelta) -> timedelta:
    """The uncertainty of a review's time, which is zero unless only a date was given."""
    return for_a_date if len(review.on) == _DATE_LENGTH else timedelta()
