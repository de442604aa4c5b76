"""``dicechess export``: the scenarios as ready requests, for any language's test runner."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from .._common import ExcludeOption, SuitePaths, fail
from .._output import show, write_all
from .._selection import CoreOption, Selection, TagOption, VariantOption, WordsOption

OutOption = Annotated[
    Path | None,
    typer.Option("--out", metavar="FILE", help="Default: standard output.", readable=False),
]


def command(
    paths: SuitePaths = None,
    out: OutOption = None,
    variant: VariantOption = None,
    tag: TagOption = None,
    words: WordsOption = None,
    core: CoreOption = False,
    exclude: ExcludeOption = None,
) -> None:
    """Write the scenarios as protocol requests, each with what its reply must satisfy.

    The file is JSON Lines, which a project can run in its own tests without Python.

    Examples:
      dicechess export --out requests.jsonl
      dicechess export my-suites --variant dice --out test/requests.jsonl
    """
    from dicechess_scenarios._base import counted
    from dicechess_scenarios._protocol import export_lines, write_export

    library = Selection(
        paths or (), variant or (), tag or (), words or (), core, exclude or ()
    ).load()
    if library.problems or library.unchecked:
        fail("nothing was exported, since a file without those scenarios would pass too easily")
    lines = list(export_lines(library.suites))
    if out is None or str(out) == "-":
        write_all(lines)
        return
    write_export(out, lines)
    scenarios = counted(sum(len(suite.scenarios) for suite in library.suites), "scenario")
    show([(f"{out}: {counted(len(lines), 'request')} for {scenarios}", "plain")], sys.stderr)
