"""Read, write and check suites of Dice Chess scenarios.

Names load on first use: pytest imports this package in every project that installs it.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from dicechess import BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK

    from ._builder import ScenarioBuilder, scenario
    from ._check import check_scenario
    from ._discovery import bundled_dir, default_paths, find_suite_files, looks_like_suite
    from ._library import load_suites
    from ._model import Library, Review, Scenario, Suite
    from ._problems import ConflictError, Problem, SuiteError
    from ._reader import load_suite, scenario_from_dict
    from ._results import Difference, Result
    from ._writer import SuiteFile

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

_EXPORTS = {
    "dicechess": ("BISHOP", "KING", "KNIGHT", "PAWN", "QUEEN", "ROOK"),
    "._builder": ("ScenarioBuilder", "scenario"),
    "._check": ("check_scenario",),
    "._discovery": ("bundled_dir", "default_paths", "find_suite_files", "looks_like_suite"),
    "._library": ("load_suites",),
    "._model": ("Library", "Review", "Scenario", "Suite"),
    "._problems": ("ConflictError", "Problem", "SuiteError"),
    "._reader": ("load_suite", "scenario_from_dict"),
    "._results": ("Difference", "Result"),
    "._writer": ("SuiteFile",),
}

if not TYPE_CHECKING:  # hidden, so that a type checker still reports a misspelt import

    def __getattr__(name: str) -> object:
        for module, names in _EXPORTS.items():
            if name in names:
                globals()[name] = getattr(import_module(module, __name__), name)
                return globals()[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
