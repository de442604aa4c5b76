from .bundled import bundled_dir, default_paths, is_bundled, is_installed
from .discovery import (
    SUFFIXES,
    find_suite_files,
    is_skipped,
    is_surely_suite,
    looks_like_suite,
    paths_below,
    why_not_read,
)
from .entry import read_scenario, slug_of
from .evidence import CHANGES_FORMAT
from .library import by_listing_name, load_each, load_suites, only_variant
from .merging import (
    Conflict,
    Merged,
    MergedSuite,
    Trace,
    find_again,
    merge_scenario,
    merge_suite,
    review_key,
    says_the_same,
    with_review,
)
from .reader import scenario_from_dict
from .readings import load_suite
from .respelling import listed_reviews
from .rewrite import Rewrite, rewrite_of
from .schema import Validator, validator
from .writer import SuiteFile

__all__ = [
    "CHANGES_FORMAT",
    "SUFFIXES",
    "Conflict",
    "Merged",
    "MergedSuite",
    "Rewrite",
    "SuiteFile",
    "Trace",
    "Validator",
    "bundled_dir",
    "by_listing_name",
    "default_paths",
    "find_again",
    "find_suite_files",
    "is_bundled",
    "is_installed",
    "is_skipped",
    "is_surely_suite",
    "listed_reviews",
    "load_each",
    "load_suite",
    "load_suites",
    "looks_like_suite",
    "merge_scenario",
    "merge_suite",
    "only_variant",
    "paths_below",
    "read_scenario",
    "review_key",
    "rewrite_of",
    "says_the_same",
    "scenario_from_dict",
    "slug_of",
    "validator",
    "why_not_read",
    "with_review",
]
