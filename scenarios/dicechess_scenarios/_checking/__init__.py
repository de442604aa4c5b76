"""Compares a scenario's expectations with an engine's answers."""

from .bookkeeping import (
    BOOKKEEPING,
    ignore_bookkeeping,
    only_bookkeeping,
    without_bookkeeping,
    written_fields,
)
from .check import check_against, check_scenario
from .differences import changed_fields, deciding_rule, result_difference
from .positions import ReachedPositions

__all__ = [
    "BOOKKEEPING",
    "ReachedPositions",
    "changed_fields",
    "check_against",
    "check_scenario",
    "deciding_rule",
    "ignore_bookkeeping",
    "only_bookkeeping",
    "result_difference",
    "without_bookkeeping",
    "written_fields",
]
