"""A run over suites, its known failures, and its reports as text, JSON and JUnit."""

from .diagnosis import diagnosis_lines
from .downloads import download_files
from .failure import (
    failure_summary,
    failure_text,
    is_named,
    scenario_name,
    skip_text,
    start_error_text,
    trace_lines,
)
from .json_report import report_data
from .junit import junit_xml
from .known_failures import Finding, KnownFailures
from .known_findings import KnownFindings
from .paths import BUNDLED, as_published, bundled_name, real_path, shown_path, without_home
from .rules_or_bugs import chosen_rules
from .run import Run, ScenarioCheck, check_one
from .saved_report import EngineReport, ReportError, read_report, read_result
from .skips import GAPS_TEST, gap_lines
from .statements import with_statements
from .terminal import failing_lines, run_lines, summary_lines, warning_lines

__all__ = [
    "BUNDLED",
    "GAPS_TEST",
    "EngineReport",
    "Finding",
    "KnownFailures",
    "KnownFindings",
    "ReportError",
    "Run",
    "ScenarioCheck",
    "as_published",
    "bundled_name",
    "check_one",
    "chosen_rules",
    "diagnosis_lines",
    "download_files",
    "failing_lines",
    "failure_summary",
    "failure_text",
    "gap_lines",
    "is_named",
    "junit_xml",
    "read_report",
    "read_result",
    "real_path",
    "report_data",
    "run_lines",
    "scenario_name",
    "shown_path",
    "skip_text",
    "start_error_text",
    "summary_lines",
    "trace_lines",
    "warning_lines",
    "with_statements",
    "without_home",
]
