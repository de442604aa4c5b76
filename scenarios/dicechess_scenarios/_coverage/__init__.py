"""Which scenarios catch which faults, and what would catch the others."""

from .catching import Catches, Coverage, FaultCoverage, catches, coverage
from .report import coverage_lines

__all__ = ["Catches", "Coverage", "FaultCoverage", "catches", "coverage", "coverage_lines"]
