"""``dicechess build``: write the catalog as a static site."""

from pathlib import Path
from typing import Annotated

import typer

from .._common import fail, load_library, require_studio_extra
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
    paths: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="PATH",
            help="Suite files or folders. Default: ./scenarios, else the bundled suites.",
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
    """
    require_studio_extra()
    from dicechess_docgen import BuildError, SiteBuilder, write_files

    library = load_library(paths)
    count = sum(len(suite.scenarios) for suite in library.suites)
    if count:
        try:
            write_files(SiteBuilder().build(library), out)
        except BuildError as error:
            fail(error)
        scenarios = "1 scenario" if count == 1 else f"{count:,} scenarios"
        show([(f"Built the catalog of {scenarios}: open {out / 'index.html'}", "good")])
    raise typer.Exit(2 if library.problems else 0)
