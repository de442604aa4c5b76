"""``dicechess check``: validate suites and run them."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from .._common import load_library
from .._output import show, write, write_json


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"
    JUNIT = "junit"


def command(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="PATH",
            help="Suite files or folders. Default: ./scenarios, else the bundled suites.",
            readable=False,
            show_default=False,
        ),
    ] = None,
    report: Annotated[
        Format, typer.Option("--format", help="The report to print on standard output.")
    ] = Format.TEXT,
) -> None:
    """Validate suites and check every scenario against the engine.

    Exits with 0 if all passed, 1 if one failed, 2 for a bad suite or no check.

    Examples:
      dicechess check
      dicechess check castling.json more/suites
      dicechess check --format junit > report.xml
    """
    from dicechess_scenarios._report_junit import junit_xml
    from dicechess_scenarios._report_run import run_lines, warning_lines
    from dicechess_scenarios._run import check_library

    run = check_library(load_library(paths))
    show(warning_lines(run), sys.stderr)
    if report is Format.JSON:
        write_json(run.to_dict())
    elif report is Format.JUNIT:
        write(junit_xml(run) + "\n")
    else:
        show(run_lines(run))
    raise typer.Exit(run.exit_status)
