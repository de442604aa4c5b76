"""Three-way merging of suites: by id, then by field, with reviews as a union."""

from .matching import Clues, find_by_clues
from .reviews import parse_review, with_review
from .scenario import MergedScenario, merge_scenario, same_content
from .suite import merge_suite

__all__ = [
    "Clues",
    "MergedScenario",
    "find_by_clues",
    "merge_scenario",
    "merge_suite",
    "parse_review",
    "same_content",
    "with_review",
]
