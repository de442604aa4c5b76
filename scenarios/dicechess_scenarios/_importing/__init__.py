"""Real games and lists of positions, turned into draft scenarios."""

from .importer import Import
from .report import report_lines, summary

__all__ = ["Import", "report_lines", "summary"]
