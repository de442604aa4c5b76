"""Which scenarios catch which faults, and what would catch the others."""

from .catching import Coverage, FaultCoverage, coverage
from .choosing import core
from .report import coverage_lines
from .trying import Catches, catches

__all__ = ["Catches", "Coverage", "FaultCoverage", "catches", "core", "coverage", "coverage_lines"]
