"""``dicechess import``: draft scenarios from game records or a list of DFENs."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from .._common import HouseRulesOption, chosen_games, complain, fail, warn, within_work_limit
from .._output import show, write, write_json

if TYPE_CHECKING:
    from dicechess_scenarios._importing import Import

_STDIO = Path("-")


def command(
    file: Annotated[
        Path,
        typer.Argument(
            metavar="FILE",
            help="Games in JSON or CSV, a book, DFENs, EPD or a study. - is standard input.",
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
    ] = _STDIO,
    mappings: Annotated[
        list[str] | None,
        typer.Option(
            "--map",
            metavar="ROLE=FIELD",
            help="Say what a field is: start, turns, dice, moves, before, after, side, result,"
            " ignore and more. Repeatable.",
            show_default=False,
        ),
    ] = None,
    house_rules: HouseRulesOption = None,
    keep_all: Annotated[
        bool, typer.Option("--all", help="Keep every legal turn, not only the rare ones.")
    ] = False,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print the counts as JSON. Needs --out.")
    ] = False,
    chess960: Annotated[
        bool, typer.Option("--chess960", help="Read every position as Chess960.")
    ] = False,
    max_drafts: Annotated[
        int | None,
        typer.Option(
            "--max-drafts",
            metavar="N",
            min=0,
            help="Keep at most this many. Default: 1,000 rare turns, or 20,000 of anything else.",
            show_default=False,
        ),
    ] = None,
) -> None:
    """Turn real games, or a list of DFENs, into draft scenarios.

    Exits with 0 if all is well, 1 for a rejected turn or a wrong result, 2 for bad input.

    Examples:
      dicechess import games.jsonl --out scenarios/drafts.json
      dicechess import games.json --map turns=rounds --map ignore=eval_fen
      dicechess import positions.txt > drafts.json
    """
    from dicechess import DiceChessError
    from dicechess_scenarios._drafts import check_draft_target
    from dicechess_scenarios._importing import FieldNames, Import

    if as_json and out == _STDIO:
        fail("--json needs --out, since the drafts would share standard output with the counts")
    try:
        names = FieldNames(mappings or ())
    except DiceChessError as error:
        fail(str(error))
    result = Import(
        Path("<stdin>") if file == _STDIO else file,
        names,
        keep_all=keep_all,
        max_drafts=max_drafts,
        games=chosen_games(house_rules or _rules_beside(out)),
    )
    if out != _STDIO:
        check_draft_target(out)
    with within_work_limit():
        _read(file, result, chess960)
    raise typer.Exit(_finish(result, out, as_json))


def _rules_beside(out: Path) -> Path | None:
    """The drafts are for the game of the folder that they go to."""
    from dicechess_scenarios._suites import find_house_rules

    return None if out == _STDIO else find_house_rules(out.parent)


def _read(file: Path, result: "Import", chess960: bool) -> None:
    from dicechess_scenarios._base import SuiteError, file_error

    try:
        with open(0 if file == _STDIO else file, "rb") as content, _progress(result) as progress:
            result.read(content, chess960=chess960, progress=progress)
    except OSError as error:
        raise SuiteError([file_error(result.log.path, "read", error)]) from error


@contextmanager
def _progress(result: "Import") -> Iterator[Callable[[], None]]:
    """A count on standard error: live on a terminal, and now and then in a log."""

    def text() -> str:
        return f"Read {result.games + result.positions:,} so far"

    def log() -> None:
        if (result.games + result.positions) % 10_000 == 0:
            show([(text(), "quiet")], sys.stderr)

    if not sys.stderr.isatty():
        yield log
        return
    from rich.console import Console
    from rich.live import Live

    with Live(console=Console(file=sys.stderr), transient=True, get_renderable=text):
        yield lambda: None


def _finish(result: "Import", out: Path, as_json: bool) -> int:
    from dicechess_scenarios._importing import report_lines, summary

    piped = out == _STDIO
    report = sys.stderr if piped or as_json else sys.stdout
    for problem in result.log.errors():
        complain(problem)
    for warning in result.log.warnings():
        warn(warning)
    show(report_lines(result), report)
    added = 0
    if result.games or result.positions:
        added = _save(result, out)
        show([summary(result, added, "standard output" if piped else str(out))], report)
    if as_json:
        write_json(result.to_dict(added))
    return result.verdict.exit_status


def _save(result: "Import", out: Path) -> int:
    from dicechess_scenarios import SuiteFile
    from dicechess_scenarios._drafts import add_drafts, save_drafts

    drafts = result.selection.drafts.values()
    if out != _STDIO:
        return save_drafts(out, drafts, one_per_position=True)
    suite = SuiteFile.create("drafts.json")
    added = add_drafts(suite, drafts, one_per_position=True)
    write(suite.text)
    return added
