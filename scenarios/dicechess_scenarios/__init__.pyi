from ._base import ConflictError, Problem, SuiteError
from ._builder import BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK, ScenarioBuilder, scenario
from ._checking import check_scenario
from ._model import Difference, Library, Result, Review, Scenario, Suite
from ._suites import (
    SuiteFile,
    bundled_dir,
    default_paths,
    find_suite_files,
    load_suite,
    load_suites,
    looks_like_suite,
    scenario_from_dict,
)

__all__ = [
    "BISHOP",
    "KING",
    "KNIGHT",
    "PAWN",
    "QUEEN",
    "ROOK",
    "ConflictError",
    "Difference",
    "Library",
    "Problem",
    "Result",
    "Review",
    "Scenario",
    "ScenarioBuilder",
    "Suite",
    "SuiteError",
    "SuiteFile",
    "bundled_dir",
    "check_scenario",
    "default_paths",
    "find_suite_files",
    "load_suite",
    "load_suites",
    "looks_like_suite",
    "scenario",
    "scenario_from_dict",
]
