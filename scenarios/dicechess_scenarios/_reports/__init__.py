"""A run over suites, and its reports as text, JSON and JUnit."""

from .diagnosis import diagnosis_lines, diagnosis_of
from .failure import failure_summary, failure_text, scenario_name, skip_text, start_error_text
from .junit import junit_xml
from .other_game import variant_lines
from .run import Run, check_library
from .saved import EngineReport, ReportEntry, ReportError, read_entry, read_report
from .skips import skip_lines
from .terminal import run_lines, warning_lines

__all__ = [
    "EngineReport",
    "ReportEntry",
    "ReportError",
    "Run",
    "check_library",
    "diagnosis_lines",
    "diagnosis_of",
    "failure_summary",
    "failure_text",
    "junit_xml",
    "read_entry",
    "read_report",
    "run_lines",
    "scenario_name",
    "skip_lines",
    "skip_text",
    "start_error_text",
    "variant_lines",
    "warning_lines",
]
