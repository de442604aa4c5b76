from .discovery import (
    CHANGES_FORMAT,
    SUFFIXES,
    bundled_dir,
    default_paths,
    find_suite_files,
    is_installed,
    looks_like_suite,
)
from .entry import read_scenario, slug_of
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
    "is_installed",
    "listed_reviews",
    "load_each",
    "load_suite",
    "load_suites",
    "looks_like_suite",
    "merge_scenario",
    "merge_suite",
    "only_variant",
    "read_scenario",
    "review_key",
    "rewrite_of",
    "says_the_same",
    "scenario_from_dict",
    "slug_of",
    "validator",
]
