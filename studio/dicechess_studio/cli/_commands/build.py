"""``dicechess build``: write the catalog as a static site."""

import shlex
import sys
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from dicechess_scenarios._base import SuiteError, counted

from .._common import (
    ExcludeOption,
    HouseRulesOption,
    SuitePaths,
    collect_garbage_rarely,
    fail,
    load_library,
    require_extra,
)
from .._output import show


def command(
    paths: SuitePaths = None,
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR",
            help="The folder to write. Files that dicechess did not write are left alone.",
            readable=False,
            show_default=False,
        ),
    ] = None,
    pages: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR",
            help="Write Markdown pages instead, into a folder of a Zensical site's docs.",
            readable=False,
            show_default=False,
        ),
    ] = None,
    results: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="FILE...",
            help="Reports of check --format json. Adds pages that compare their engines by rule.",
            readable=False,
            show_default=False,
        ),
    ] = None,
    house_rules: HouseRulesOption = None,
    site_url: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            help="Where the site will be published. Its 404 page needs this under a sub-path.",
            show_default=False,
        ),
    ] = None,
    coverage: Annotated[
        bool,
        typer.Option(
            "--coverage", help="Add pages on which scenarios catch which known faults. Slower."
        ),
    ] = False,
    studio: Annotated[
        bool,
        typer.Option(
            "--studio", help="Add the ask page, editor and review queue, to run in the browser."
        ),
    ] = False,
    pyodide: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR",
            help="With --studio: Pyodide's npm package, unpacked. Default: npm fetches it once.",
            readable=False,
            show_default=False,
        ),
    ] = None,
    send_to: Annotated[
        str | None,
        typer.Option(
            metavar="WHERE",
            help="With --studio: where people send their changes. An email, a link or any text.",
            show_default=False,
        ),
    ] = None,
    exclude: ExcludeOption = None,
) -> None:
    """Write the catalog as a static site that opens from disk or any web host.

    Exits with 2 if a suite is bad, after building the others.

    Examples:
      dicechess build --out site
      dicechess build castling.json more/suites --out public
      dicechess build --out site --coverage
      dicechess build --pages docs/catalog
      dicechess build --out site --results mine.json theirs.json
      dicechess build --out site --studio --send-to rules@example.org
    """
    folder = out or pages
    if folder is None or (out and pages):
        fail("give either --out DIR, for a finished site, or --pages DIR, for Markdown")
    needs_studio = out or (studio and not find_spec("starlette"))
    require_extra("studio" if needs_studio else "pages")
    from dicechess_docgen import BuildError, SiteBuilder, write_files
    from dicechess_docgen._pages import (
        Catalog,
        for_zensical,
        page_beside,
        read_reports,
    )
    from dicechess_scenarios import default_paths
    from dicechess_scenarios._reports import failing_lines

    if pages and site_url:
        fail("--site-url is for a finished site: with --pages, set site_url in the site's settings")
    if not studio and (pyodide or send_to):
        fail(f"{'--pyodide' if pyodide else '--send-to'} is for the studio: add --studio")
    if results:  # an option takes one value, so the other reports arrive among the paths
        results += [path for path in paths or () if _is_report(path)]
        paths = [path for path in paths or () if path not in results]
    collect_garbage_rarely()
    library = load_library(paths, exclude, house_rules, is_run=False)
    count = sum(len(suite.scenarios) for suite in library.suites)
    if count:
        try:
            runtime = _runtime(pyodide) if studio else {}
            if pages:
                catalog = Catalog(
                    library,
                    reports=read_reports(results or ()),
                    studio=studio,
                    coverage=coverage,
                    site_page=partial(page_beside, pages),
                )
                files, failing = catalog.site_files(), catalog.failing
            else:
                builder = SiteBuilder(studio=studio, coverage=coverage, site_url=site_url)
                files, failing = builder.build(library, results or ()), builder.failing
            if studio:  # after the catalog, whose cards have worked out the turns
                from ..._static_site import studio_files

                files |= studio_files(library, paths or default_paths(), runtime, send_to or "")
            write_files(for_zensical(files) if pages else files, folder)
        except BuildError as error:
            if isinstance(error.__cause__, SuiteError):  # which has a line for each problem
                raise error.__cause__ from None
            fail(error)
        show(failing_lines(failing), sys.stderr)
        scenarios = counted(count, "scenario")
        step = f"open {out / 'index.html'}" if out else f"its pages are in {pages}"
        show([(f"Built the catalog of {scenarios}: {step}", "good")])
        if studio and out:
            server = f"python -m http.server --bind 127.0.0.1 -d {shlex.quote(str(out))}"
            show(
                [(f"Its studio needs a web server. Publish the folder, or try: {server}", "quiet")]
            )
    raise typer.Exit(2 if library.problems else 0)


def _runtime(pyodide: Path | None) -> dict[str, bytes]:
    from ..._static_site import runtime_files

    return runtime_files(pyodide, lambda text: show([(text, "quiet")], sys.stderr))


def _is_report(path: Path) -> bool:
    from dicechess_scenarios._reports import ReportError, read_report

    try:
        return bool(read_report(path).scenarios)
    except ReportError:
        return False
