"""Real games and lists of positions, turned into draft scenarios."""

from ._import import Import, import_file
from ._report import report_lines, summary
from ._suite import DraftFile

__all__ = ["DraftFile", "Import", "import_file", "report_lines", "summary"]
