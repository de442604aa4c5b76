"""Engines other than our own: running them, and reading the reports made of them."""

from .._answers import EngineError
from ._client import OutsideEngine
from ._process import EngineStartError
from ._saved_report import EngineReport, ReportEntry, ReportError, read_report

__all__ = [
    "EngineError",
    "EngineReport",
    "EngineStartError",
    "OutsideEngine",
    "ReportEntry",
    "ReportError",
    "read_report",
]
