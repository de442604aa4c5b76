"""``dicechess build``: write the catalog as a static site."""

from pathlib import Path
from typing import Annotated

import typer

from dicechess_scenarios._base import counted

from .._common import SuitePaths, fail, load_library, require_studio_extra
from .._output import show


def command(
    out: Annotated[
        Path,
        typer.Option(
            metavar="DIR",
            help="The folder to write. Files that dicechess did not write are left alone.",
            readable=False,
            show_default=False,
        ),
    ],
    paths: SuitePaths = None,
    results: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="FILE...",
            help="Reports of check --format json. Adds pages that compare their engines by rule.",
            readable=False,
            show_default=False,
        ),
    ] = None,
) -> None:
    """Write the catalog as a static site that opens from disk or any web host.

    Exits with 2 if a suite is bad, after building the others.

    Examples:
      dicechess build --out site
      dicechess build castling.json more/suites --out public
      dicechess build --out site --results mine.json theirs.json
    """
    require_studio_extra()
    from dicechess_docgen import BuildError, SiteBuilder, write_files

    if results:  # an option takes one value, so the other reports arrive among the paths
        results += [path for path in paths or () if _is_report(path)]
        paths = [path for path in paths or () if path not in results]
    library = load_library(paths)
    count = sum(len(suite.scenarios) for suite in library.suites)
    if count:
        try:
            write_files(SiteBuilder(out).build(library, results or ()), out)
        except BuildError as error:
            fail(error)
        scenarios = counted(count, "scenario")
        show([(f"Built the catalog of {scenarios}: open {out / 'index.html'}", "good")])
    raise typer.Exit(2 if library.problems else 0)


def _is_report(path: Path) -> bool:
    from dicechess_scenarios._reports import ReportError, read_report

    try:
        return bool(read_report(path).scenarios)
    except ReportError:
        return False
