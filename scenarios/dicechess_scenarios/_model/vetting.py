"""Why a scenario does not count as vetted."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .scenario import Scenario


def why_unvetted(scenario: Scenario) -> str | None:
    """A sentence that starts with the scenario's review state, or None if it is vetted."""
    match scenario.review_state:
        case "vetted":
            return None
        case "unreviewed":
            return "unreviewed: nobody has approved it"
        case "stale":
            names = ", ".join(dict.fromkeys(review.by for review in scenario.reviews))
            return f"stale: the position or expectations are not those that {names} reviewed"
        case "disputed":
            disputes = (
                f"{review.by}: {review.note}" if review.note else review.by
                for review in scenario.reviews
                if review.verdict == "disputed" and review.digest == scenario.digest
            )
            return f"disputed by {'; '.join(disputes)}"
