"""Which scenarios catch which faults, and what would catch the others."""

from .by_fault import Coverage, FaultCoverage, coverage
from .by_scenario import Catches, catches
from .core_selection import core
from .report import coverage_lines

__all__ = ["Catches", "Coverage", "FaultCoverage", "catches", "core", "coverage", "coverage_lines"]
