"""A run over suites, and its reports as text, JSON and JUnit."""

from .diagnosis import diagnosis_lines
from .failure import failure_summary, failure_text, scenario_name, skip_text, start_error_text
from .junit import junit_xml
from .run import Run, SuiteRun, check_library
from .saved import EngineReport, ReportError, read_report, read_result
from .terminal import run_lines, summary_lines, warning_lines

__all__ = [
    "EngineReport",
    "ReportError",
    "Run",
    "SuiteRun",
    "check_library",
    "diagnosis_lines",
    "failure_summary",
    "failure_text",
    "junit_xml",
    "read_report",
    "read_result",
    "run_lines",
    "scenario_name",
    "skip_text",
    "start_error_text",
    "summary_lines",
    "warning_lines",
]
