"""Real games and lists of positions, turned into draft scenarios."""

from .draft_file import DraftFile
from .importer import import_file
from .report import report_lines, summary

__all__ = ["DraftFile", "import_file", "report_lines", "summary"]
