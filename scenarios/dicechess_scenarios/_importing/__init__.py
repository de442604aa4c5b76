"""Real games and lists of positions, turned into draft scenarios."""

from .draft_file import DraftFile
from .importer import Import
from .report import report_lines, summary

__all__ = ["DraftFile", "Import", "report_lines", "summary"]
