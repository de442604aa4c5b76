"""Which of a scenario's reviews count, and why it is not vetted."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .reviews import Review, latest_verdicts

if TYPE_CHECKING:
    from .scenario import Scenario


def standing_reviews(scenario: Scenario) -> tuple[Review, ...]:
    """Each reviewer's last word on the present content. No other review is a verdict on it."""
    return tuple(r for r in latest_verdicts(scenario.reviews) if r.digest == scenario.digest)


def stale_reviews(scenario: Scenario) -> tuple[Review, ...]:
    """The last words on what the scenario used to say."""
    return tuple(r for r in latest_verdicts(scenario.reviews) if r.digest != scenario.digest)


def why_unvetted(scenario: Scenario) -> str | None:
    """A sentence that starts with the scenario's review state, or None if it is vetted."""
    match scenario.review_state:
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
