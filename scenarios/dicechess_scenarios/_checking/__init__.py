"""Compares a scenario's expectations with an engine's answers."""

from .bookkeeping import (
    BOOKKEEPING,
    ignore_bookkeeping,
    only_bookkeeping,
    result_pattern,
    without_bookkeeping,
    written_fields,
)
from .check import check_against, check_scenario, undisputed_turns
from .differences import changed_fields, deciding_rule, result_difference
from .positions import ListsResults, OnlyKingCaptureError, ReachedPositions, takes_king

__all__ = [
    "BOOKKEEPING",
    "ListsResults",
    "OnlyKingCaptureError",
    "ReachedPositions",
    "changed_fields",
    "check_against",
    "check_scenario",
    "deciding_rule",
    "ignore_bookkeeping",
    "only_bookkeeping",
    "result_difference",
    "result_pattern",
    "takes_king",
    "undisputed_turns",
    "without_bookkeeping",
    "written_fields",
]
