"""Three-way merging of suites: by id, then by field, review and comment."""

from .reviews import parse_review, with_review
from .scenario import MergedScenario, merge_scenario, same_content
from .suite import merge_suite

__all__ = [
    "MergedScenario",
    "merge_scenario",
    "merge_suite",
    "parse_review",
    "same_content",
    "with_review",
]
