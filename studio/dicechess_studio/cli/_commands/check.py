"""``dicechess check``: validate suites and run them, against our engine or another."""

import os
import sys
from contextlib import nullcontext
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from .._common import SuitePaths, fail, load_library
from .._output import show, write, write_json
from .._outside import TimeoutOption, progress_bar, running

if TYPE_CHECKING:
    from dicechess_scenarios import Library, Result, Scenario
    from dicechess_scenarios._checking import KnownFailures
    from dicechess_scenarios._reports import Run


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"
    JUNIT = "junit"


class Game(StrEnum):
    DICE = "dice"
    CLASSIC = "classic"


EngineOption = Annotated[
    str | None,
    typer.Option("--engine", metavar="COMMAND", help="Check the engine that this command starts."),
]
VariantOption = Annotated[
    Game | None,
    typer.Option("--variant", metavar="GAME", help="Check only one game: dice or classic."),
]
FormatOption = Annotated[
    Format, typer.Option("--format", metavar="FORMAT", help="The report: text, json or junit.")
]
NameOption = Annotated[
    str | None,
    typer.Option("--name", metavar="NAME", help="What the JSON report calls the engine."),
]
KnownOption = Annotated[
    Path | None,
    typer.Option(
        "--known-failures",
        metavar="FILE",
        help="Scenario ids, one a line, whose failures do not fail the run.",
        readable=False,
    ),
]
UpdateOption = Annotated[
    bool, typer.Option("--update-known", help="Make that file list this run's failures.")
]
VettedOption = Annotated[
    bool, typer.Option("--require-vetted", help="Fail unless a person approved every scenario.")
]


def command(
    paths: SuitePaths = None,
    engine: EngineOption = None,
    timeout: TimeoutOption = None,
    variant: VariantOption = None,
    report: FormatOption = Format.TEXT,
    name: NameOption = None,
    known_failures: KnownOption = None,
    update_known: UpdateOption = False,
    require_vetted: VettedOption = False,
) -> None:
    """Validate suites and check every scenario, against our engine or yours.

    Exits with 0 if all passed, 1 if one failed, 2 for bad input or no check.

    Examples:
      dicechess check
      dicechess check castling.json more/suites --require-vetted
      dicechess check --engine "node adapter.js" --known-failures known.txt
      dicechess check --engine "node adapter.js" --variant dice
      dicechess check --format junit > report.xml
    """
    from dicechess_scenarios import SuiteError

    try:
        known = _read_known(known_failures, update_known)
        run = _check(_selected(load_library(paths), variant), engine, timeout)
        if known and update_known:
            known = _update_known(known, run)
    except SuiteError as error:
        fail(error)
    run = replace(run, name=name, known=known, require_vetted=require_vetted, variant=variant)
    _print(run, report)
    raise typer.Exit(run.exit_status)


def _selected(library: "Library", variant: Game | None) -> "Library":
    from dicechess_scenarios._suites import only_variant

    if variant is None:
        return library
    selected = only_variant(library, variant)
    if not selected.suites and not selected.problems:
        fail(f"--variant {variant} leaves no scenario to check")
    return selected


def _check(library: "Library", command: str | None, timeout: float | None) -> "Run":
    from dicechess_scenarios._checking import check_against, check_scenario
    from dicechess_scenarios._reports import check_library

    total = sum(len(suite.scenarios) for suite in library.suites)
    outside = nullcontext() if command is None else running(command, timeout)
    with outside as engine, progress_bar(total) as advance:

        def check(scenario: "Scenario") -> "Result":
            result = check_against(engine, scenario) if engine else check_scenario(scenario)
            advance(result.status == "failed")
            return result

        return replace(check_library(library, check), outside=bool(engine))


def _read_known(path: Path | None, updating: bool) -> "KnownFailures | None":
    from dicechess_scenarios._checking import KnownFailures

    if path is None:
        if updating:
            fail("--update-known needs --known-failures FILE")
        return None
    if os.path.exists(path):
        return KnownFailures.read(path)
    if not updating:
        fail(f"{path}: no such file (add --update-known to create it)")
    return KnownFailures(path)


def _update_known(known: "KnownFailures", run: "Run") -> "KnownFailures":
    updated = known.updated(run.outcomes)
    updated.save()
    added, removed = updated.names.keys() - known.names, known.names.keys() - updated.names
    show([(f"{known.path}: {len(added)} added, {len(removed)} removed", "plain")], sys.stderr)
    return updated


def _print(run: "Run", report: Format) -> None:
    from dicechess_scenarios._reports import junit_xml, run_lines, warning_lines

    show(warning_lines(run), sys.stderr)
    if report is Format.JSON:
        write_json(run.to_dict())
    elif report is Format.JUNIT:
        write(junit_xml(run) + "\n")
    else:
        show(run_lines(run))
