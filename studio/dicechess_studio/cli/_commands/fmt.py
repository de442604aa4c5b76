"""``dicechess fmt``: rewrite suites in the schema's strict form."""

from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from .._common import ExcludeOption, SuitePaths, complain, warn
from .._output import show

if TYPE_CHECKING:
    from dicechess_scenarios import Suite
    from dicechess_scenarios._suites import Rewrite


def command(
    paths: SuitePaths = None,
    check: Annotated[
        bool, typer.Option("--check", help="Write nothing, and name the files that would change.")
    ] = False,
    exclude: ExcludeOption = None,
) -> None:
    """Rewrite suites in the schema's strict form, keeping ids, reviews and comments.

    Exits with 0 if all is well, 1 if --check finds a file to rewrite, 2 for bad input.

    Examples:
      dicechess fmt
      dicechess fmt --check scenarios
    """
    from dicechess_scenarios import default_paths
    from dicechess_scenarios._base import locked, read_bytes
    from dicechess_scenarios._suites import load_suites, plan_rewrite

    changed = []

    def format_file(path: Path) -> "Suite":
        rewrite = plan_rewrite(path)
        if rewrite.changes:
            with nullcontext() if check else locked(path):
                if read_bytes(path) != rewrite.old:  # another program wrote it meanwhile
                    rewrite = plan_rewrite(path)
                _save_or_report(rewrite, check=check)
            changed.append(path)
        return rewrite.suite

    library = load_suites(
        paths or default_paths(), exclude=exclude or (), read=format_file, rulebooks=False
    )
    for problem in library.problems:
        complain(problem)
    for warning in library.unchecked:
        warn(warning)
    verb, others = "to rewrite" if check else "rewritten", len(library.suites) - len(changed)
    if library.suites:
        show([(f"{len(changed)} {verb}, {others} already in strict form", "heading")])
    raise typer.Exit(2 if library.problems else 1 if check and changed else 0)


def _save_or_report(rewrite: "Rewrite", *, check: bool) -> None:
    name = rewrite.path
    if check:
        show([(f"would rewrite {name}", "warning")])
        return
    rewrite.save()
    show([(f"rewrote {name}", "plain")])
    for note in rewrite.notes:
        warn(f"{name}: {note}")
