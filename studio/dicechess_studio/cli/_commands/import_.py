"""``dicechess import``: draft scenarios from game records or a list of DFENs."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from .._common import complain, warn
from .._output import show, write

_STREAM = Path("-")


def command(
    file: Annotated[
        Path,
        typer.Argument(
            metavar="FILE",
            help="Game records in JSON or JSON Lines, or a list of DFENs. - is standard input.",
            readable=False,
        ),
    ],
    out: Annotated[
        Path,
        typer.Option(
            "--out",
            metavar="FILE",
            help="The suite to add the drafts to. Default: standard output.",
            readable=False,
            show_default=False,
        ),
    ] = _STREAM,
    keep_all: Annotated[
        bool, typer.Option("--all", help="Keep every legal turn, not only the rare ones.")
    ] = False,
) -> None:
    """Turn real games, or a list of DFENs, into draft scenarios.

    Exits with 0 if all is well, 1 if the rules reject a turn, 2 for bad input.

    Examples:
      dicechess import games.jsonl --out scenarios/drafts.json
      dicechess import positions.txt > drafts.json
    """
    from dicechess_scenarios import SuiteError

    try:
        status = _import(file, out, keep_all=keep_all)
    except SuiteError as error:
        for problem in error.problems:
            complain(problem)
        status = 2
    raise typer.Exit(status)


def _import(file: Path, out: Path, *, keep_all: bool) -> int:
    from dicechess_scenarios._importing import DraftFile, import_file, report_lines, summary

    piped = out == _STREAM
    report = sys.stderr if piped else sys.stdout
    suite = DraftFile.create("drafts.json") if piped else DraftFile.at(out)
    result = import_file(*_read(file), keep_all=keep_all)
    for problem in result.problems:
        complain(problem)
    for warning in result.warnings:
        warn(warning)
    show(report_lines(result), report)
    if result.games or result.positions:
        added = suite.add(result.drafts)
        if piped:
            write(suite.text)
        else:
            suite.save()
        show([summary(result, added, "standard output" if piped else str(out))], report)
    return result.exit_status


def _read(file: Path) -> tuple[bytes, Path]:
    """The content, and the name by which messages call it."""
    from dicechess_scenarios._base import MAX_FILE_BYTES, read_bytes

    if file != _STREAM:
        return read_bytes(file), file
    return sys.stdin.buffer.read(MAX_FILE_BYTES + 1) if sys.stdin else b"", Path("<stdin>")
