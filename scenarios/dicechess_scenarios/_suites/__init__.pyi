from .discovery import (
    SUFFIXES,
    bundled_dir,
    default_paths,
    find_suite_files,
    is_installed,
    looks_like_suite,
)
from .library import by_listing_name, load_each, load_suites, only_variant
from .reader import load_suite, scenario_from_dict
from .rewrite import Rewrite, rewrite_of
from .writer import SuiteFile

__all__ = [
    "SUFFIXES",
    "Rewrite",
    "SuiteFile",
    "bundled_dir",
    "by_listing_name",
    "default_paths",
    "find_suite_files",
    "is_installed",
    "load_each",
    "load_suite",
    "load_suites",
    "looks_like_suite",
    "only_variant",
    "rewrite_of",
    "scenario_from_dict",
]
