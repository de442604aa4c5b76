"""Holding a scenario's expectations against an engine's answers."""

from .bookkeeping import (
    BOOKKEEPING,
    bookkeeping_in,
    ignoring,
    only_bookkeeping,
    without_bookkeeping,
    written_fields,
)
from .check import check_against, check_scenario
from .differences import about_legality, about_result, changed_fields
from .positions import Reached

__all__ = [
    "BOOKKEEPING",
    "Reached",
    "about_legality",
    "about_result",
    "bookkeeping_in",
    "changed_fields",
    "check_against",
    "check_scenario",
    "ignoring",
    "only_bookkeeping",
    "without_bookkeeping",
    "written_fields",
]
