"""Reviews, which of them count, the state that they give a scenario, and disputes' threads.

The studio's JavaScript repeats these rules. tests/vectors/reviews.txt is the test of both.
"""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from itertools import dropwhile
from typing import TYPE_CHECKING, Literal, NamedTuple

if TYPE_CHECKING:
    from .scenario import Scenario

ReviewState = Literal["unreviewed", "vetted", "stale", "disputed"]
ThreadState = Literal["open", "replied", "closed", "corrected", "accepted"]

# A date without a time was written in an unknown time zone, so its day may start and end this far
# from midnight UTC. Widening the range would change the review states of stored suites.
_DAY_START, _DAY_END = timedelta(hours=-14), timedelta(hours=24 + 8)
_DATE_LENGTH = len("YYYY-MM-DD")


@dataclass(frozen=True, kw_only=True)
class Review:
    """A person's verdict on the position and expectations that had this ``digest``.

    ``withdrawn`` takes that person's earlier verdict back. ``overrules`` is the date of an
    earlier review of theirs that was dated in the future when this one was given.

    ``replied`` and ``closed`` judge nothing. They answer the dispute that the reviewer ``to``
    dated ``answers``.
    """

    by: str
    on: str
    verdict: Literal["approved", "disputed", "withdrawn", "replied", "closed"]
    note: str = ""
    digest: str = ""
    overrules: str = field(default="", compare=False)
    to: str = ""
    answers: str = ""

    @property
    def is_answer(self) -> bool:
        return self.verdict in ("replied", "closed")

    def is_by(self, name: str) -> bool:
        """Whether this is the reviewer's name, ignoring case and spacing."""
        return _reviewer_key(self.by) == _reviewer_key(name)

    def applies_to(self, digest: str) -> bool:
        """A dispute without a digest applies to every version. An approval needs one."""
        return self.digest == digest or (not self.digest and self.verdict == "disputed")


class Thread(NamedTuple):
    """What a reviewer said from their first dispute on, and the answers that they got."""

    by: str
    state: ThreadState
    messages: list[Review]


def _reviewer_key(name: str) -> str:
    """Equal for two spellings of one name. Stored review states depend on this definition."""
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())


def latest_verdicts(reviews: Iterable[Review]) -> list[Review]:
    """Each reviewer's latest verdict on each digest, unless it was withdrawn or closed.

    Closing a dispute without a digest does not revive its author's earlier approvals, and does not
    reach a dispute of theirs that arrived later.
    """
    listed = list(reviews)
    latest = _latest(listed)
    if not any(review.verdict == "closed" for review in listed):
        return latest
    closed = [r for r in latest if any(a.verdict == "closed" for a in _answers_to(r, listed))]

    def is_ended(review: Review, by: Review) -> bool:
        is_newer = review.verdict == "disputed" and _place(review, listed) > _place(by, listed)
        return by.is_by(review.by) and by.applies_to(review.digest) and not is_newer

    return [r for r in latest if not any(is_ended(r, dispute) for dispute in closed)]


def _latest(reviews: Sequence[Review]) -> list[Review]:
    """A dispute without a digest lasts until its author's next verdict on any version."""
    latest: dict[tuple[str, str], Review] = {}
    for review in (review for review in _without_undone(reviews) if not review.is_answer):
        key = _reviewer_key(review.by), review.digest
        if key not in latest or not _is_older(review, latest[key]):
            latest[key] = review
        loose = latest.get((key[0], "")) if review.digest else None
        if loose and loose.verdict == "disputed" and not _is_older(review, loose):
            del latest[key[0], ""]
    return [review for review in latest.values() if review.verdict != "withdrawn"]


def _without_undone(reviews: Sequence[Review]) -> list[Review]:
    """Withdrawing an acceptance or a reopening leaves the dispute as its last answer left it."""
    kept: list[Review] = []
    for review in reviews:
        undone = _since_answered(review, kept) if review.verdict == "withdrawn" else []
        if undone and all(r.verdict != "withdrawn" for r in undone):
            kept = [r for r in kept if not any(r is gone for gone in undone)]
        else:
            kept.append(review)
    return kept


def _since_answered(review: Review, earlier: list[Review]) -> list[Review]:
    """Its author's verdicts on the same digest since they last got an answer, if they got one."""
    answers = [place for place, r in enumerate(earlier) if r.is_answer and review.is_by(r.to)]
    later = earlier[answers[-1] :] if answers else []
    return [
        r for r in later if not r.is_answer and r.digest == review.digest and r.is_by(review.by)
    ]


def _answers_to(dispute: Review, reviews: Sequence[Review]) -> list[Review]:
    """Only those listed after it, so that a dispute can be reopened on the same day."""
    if dispute.verdict != "disputed":
        return []
    later = reviews[_place(dispute, reviews) + 1 :]
    return [r for r in later if r.is_answer and r.answers == dispute.on and dispute.is_by(r.to)]


def _place(review: Review, reviews: Sequence[Review]) -> int:
    return next(place for place, other in enumerate(reviews) if other is review)


def threads(scenario: Scenario) -> list[Thread]:
    """One for each reviewer who has disputed the scenario, unless they withdrew."""
    by_reviewer: dict[str, list[Review]] = {}
    for review in scenario.reviews:
        name = review.to if review.is_answer else review.by
        by_reviewer.setdefault(_reviewer_key(name), []).append(review)
    found = []
    for reviews in by_reviewer.values():
        messages = list(dropwhile(lambda review: review.verdict != "disputed", reviews))
        own = _latest(reviews)
        if current := [r for r in own if r.applies_to(scenario.digest)]:
            own = [r for r in current if r.verdict == "disputed"] or current
        if messages and own:
            last = reviews[max(_place(review, reviews) for review in own)]
            found.append(Thread(messages[0].by, _thread_state(last, reviews, scenario), messages))
    return found


def _thread_state(last: Review, reviews: list[Review], scenario: Scenario) -> ThreadState:
    if last.verdict == "approved":
        return "accepted"
    if not last.applies_to(scenario.digest):
        return "corrected"
    answers = _answers_to(last, reviews)
    if any(answer.verdict == "closed" for answer in answers):
        return "closed"
    return "replied" if answers and not answers[-1].is_by(last.by) else "open"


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
            closed = any(thread.state == "closed" for thread in threads(scenario))
            remark = ", and closing a dispute is not an approval" if closed else ""
            return f"unreviewed: nobody has approved it{remark}"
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
