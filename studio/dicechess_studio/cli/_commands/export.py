"""``dicechess export``: the scenarios as ready requests, for any language's test runner."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from .._common import ExcludeOption, HouseRulesOption, SuitePaths, fail, warn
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
    house_rules: HouseRulesOption = None,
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
    ).load(house_rules)
    if library.problems or library.unchecked:
        fail("nothing was exported, since a file without those scenarios would pass too easily")
    for scenario in (s for suite in library.suites for s in suite.scenarios):
        if scenario.derivation and (left := scenario.derivation.too_large):
            fields = ", ".join(" ".join(claim).strip() for claim in left)
            warn(f"{scenario.id}: not exported, being too large under house rules: {fields}")
    lines = list(export_lines(library.suites))
    if out is None or str(out) == "-":
        write_all(lines)
        return
    write_export(out, lines)
    scenarios = counted(sum(len(suite.scenarios) for suite in library.suites), "scenario")
    show([(f"{out}: {counted(len(lines), 'request')} for {scenarios}", "plain")], sys.stderr)
