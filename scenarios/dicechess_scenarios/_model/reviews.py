"""People's verdicts, and which of them stand."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from typing import Literal

# A bare date was written in some time zone, so its day may begin and end this far from UTC's.
# Going west of America's mainland would change the verdicts of files that are already stored.
_EARLIEST, _LATEST = timedelta(hours=-14), timedelta(hours=24 + 8)
_DAY_LENGTH = len("YYYY-MM-DD")


@dataclass(frozen=True, kw_only=True)
class Review:
    """A person's verdict on the position and expectations that had this ``digest``.

    ``withdrawn`` takes that person's earlier verdict back. ``overrules`` is the date of their
    review that lay in the future when this one was given.
    """

    by: str
    on: str
    verdict: Literal["approved", "disputed", "withdrawn"]
    note: str = ""
    digest: str = ""
    overrules: str = field(default="", compare=False)

    def is_by(self, name: str) -> bool:
        """Whether this is the reviewer's name, whatever its case and spacing."""
        return _person(self.by) == _person(name)


def latest_verdicts(reviews: Iterable[Review]) -> list[Review]:
    """Each reviewer's last verdict on each digest, unless they withdrew it."""
    last: dict[tuple[str, str], Review] = {}
    for review in reviews:
        key = _person(review.by), review.digest
        if key not in last or not _is_older(review, last[key]):
            last[key] = review
    return [review for review in last.values() if review.verdict != "withdrawn"]


def _is_older(review: Review, other: Review) -> bool:
    """Whether the dates prove it. Where they do not, the review that is listed later is newer."""
    if review.overrules == other.on or is_future_dated(other):
        return False
    if len(review.on) == len(other.on) == _DAY_LENGTH:
        return review.on < other.on
    return _moment(review) - _moment(other) < _leeway(other, _EARLIEST) - _leeway(review, _LATEST)


def is_future_dated(review: Review) -> bool:
    return datetime.now(UTC) - _moment(review) < _leeway(review, _EARLIEST)


def _moment(review: Review) -> datetime:
    moment = datetime.fromisoformat(review.on)
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def _leeway(review: Review, of_a_bare_date: timedelta) -> timedelta:
    return of_a_bare_date if len(review.on) == _DAY_LENGTH else timedelta()


def _person(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())
