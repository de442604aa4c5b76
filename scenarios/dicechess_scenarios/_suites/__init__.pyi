from .bundled import bundled_dir, default_paths, is_installed, is_void_on_purpose, scenario_warnings
from .discovery import (
    built_files,
    find_suite_files,
    is_excluded,
    is_skipped,
    paths_below,
    why_not_followed,
)
from .file_detection import is_surely_suite, looks_like_suite, why_not_read
from .formatting import Rewrite, plan_rewrite
from .games import (
    as_written_in,
    games_in_folder,
    holds_under,
    scenario_in,
    suite_under,
    with_games,
)
from .house_rules_file import HOUSE_RULES_NAME, find_house_rules
from .library import load_suites, rulebook_to_show
from .merging import (
    MergedScenario,
    merge_scenario,
    merge_suite,
    parse_review,
    same_content,
    with_review,
)
from .naming import by_listing_name, new_file_names, suite_key
from .own_fields import public_text, without_private
from .parse_cache import load_suite
from .reader import scenario_from_dict
from .scenario_edits import listed_reviews
from .scenario_reader import fast_replace, is_derived, read_scenario, review_errors, slug_of
from .writer import SuiteFile, write_unless_changed

__all__ = [
    "HOUSE_RULES_NAME",
    "MergedScenario",
    "Rewrite",
    "SuiteFile",
    "as_written_in",
    "built_files",
    "bundled_dir",
    "by_listing_name",
    "default_paths",
    "fast_replace",
    "find_house_rules",
    "find_suite_files",
    "games_in_folder",
    "holds_under",
    "is_derived",
    "is_excluded",
    "is_installed",
    "is_skipped",
    "is_surely_suite",
    "is_void_on_purpose",
    "listed_reviews",
    "load_suite",
    "load_suites",
    "looks_like_suite",
    "merge_scenario",
    "merge_suite",
    "new_file_names",
    "parse_review",
    "paths_below",
    "plan_rewrite",
    "public_text",
    "read_scenario",
    "review_errors",
    "rulebook_to_show",
    "same_content",
    "scenario_from_dict",
    "scenario_in",
    "scenario_warnings",
    "slug_of",
    "suite_key",
    "suite_under",
    "why_not_followed",
    "why_not_read",
    "with_games",
    "with_review",
    "without_private",
    "write_unless_changed",
]
