"""Which scenarios catch which faults, and what would catch the others."""

from .by_fault import Coverage, FaultCoverage, coverage
from .by_scenario import Catches, catches
from .report import coverage_lines

__all__ = ["Catches", "Coverage", "FaultCoverage", "catches", "coverage", "coverage_lines"]
