"""Holding a scenario's expectations against an engine's answers."""

from .check import check_against, check_scenario
from .differences import about_legality, about_result, changed_fields
from .known_failures import KnownFailures

__all__ = [
    "KnownFailures",
    "about_legality",
    "about_result",
    "changed_fields",
    "check_against",
    "check_scenario",
]
