"""Real games and lists of positions, turned into draft scenarios."""

from .importer import Import
from .reading import FieldNames
from .report import report_lines, summary

__all__ = ["FieldNames", "Import", "report_lines", "summary"]
