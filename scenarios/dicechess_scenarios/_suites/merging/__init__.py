"""The one three-way merge: by id, then by field, with reviews as a union."""

from .matching import Trace, find_again
from .reviews import review_key, with_review
from .scenario import Conflict, Merged, merge_scenario, says_the_same
from .suite import MergedSuite, merge_suite

__all__ = [
    "Conflict",
    "Merged",
    "MergedSuite",
    "Trace",
    "find_again",
    "merge_scenario",
    "merge_suite",
    "review_key",
    "says_the_same",
    "with_review",
]
