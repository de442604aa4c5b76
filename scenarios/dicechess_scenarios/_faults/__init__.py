"""Mistakes that engines make: which scenarios catch them, and which of them an engine has."""

from ._coverage import Catches, Coverage, FaultCoverage, catches, coverage
from ._diagnosis import Diagnosis, diagnose
from ._fault import FAULTS, Fault, faulty_engine

__all__ = [
    "FAULTS",
    "Catches",
    "Coverage",
    "Diagnosis",
    "Fault",
    "FaultCoverage",
    "catches",
    "coverage",
    "diagnose",
    "faulty_engine",
]
