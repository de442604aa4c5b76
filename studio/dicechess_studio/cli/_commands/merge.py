"""``dicechess merge``: apply a changes file, or merge two versions of a suite for git."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from .._common import fail, warn
from .._output import show, write_json

if TYPE_CHECKING:
    from collections.abc import Iterator

    from dicechess_scenarios._base import Tone
    from dicechess_scenarios._changes import Receipt


def command(
    paths: Annotated[
        list[Path],
        typer.Argument(
            metavar="FILE [DIR]",
            help="A changes file, and the suites' folder (default: ./scenarios).",
            readable=False,
            show_default=False,
        ),
    ],
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Show what the file holds, and write nothing.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print what was merged as JSON.")] = False,
    git: Annotated[
        bool, typer.Option("--git", help="Be git's merge driver: merge BASE OURS THEIRS into OURS.")
    ] = False,
) -> None:
    """Merge the scenarios and verdicts of a changes file, or act as git's merge driver.

    Exits with 0 if all is merged, 1 if a conflict needs a decision, 2 for bad input.

    Examples:
      dicechess merge dicechess-changes.json scenarios
      git config merge.dicechess.driver "dicechess merge --git %O %A %B"
      echo "scenarios/**/*.json merge=dicechess" >> .gitattributes
    """
    if git and (len(paths) != 3 or dry_run or as_json):
        fail("--git takes three files, BASE OURS THEIRS, and no other option")
    if not git and len(paths) > 2:
        fail("give one changes file and at most one folder")
    is_clean = _for_git(*paths) if git else _apply(*paths, dry_run=dry_run, as_json=as_json)
    raise typer.Exit(0 if is_clean else 1)


def _for_git(base: Path, ours: Path, theirs: Path) -> bool:
    from dicechess_scenarios._changes import merge_for_git

    is_clean, notes = merge_for_git(base, ours, theirs)
    for note in notes:
        warn(note)
    return is_clean


def _apply(file: Path, folder: Path | None = None, *, dry_run: bool, as_json: bool) -> bool:
    from dicechess_scenarios._base import read_bytes
    from dicechess_scenarios._changes import apply_changes, preview_changes

    if folder is None and not Path("scenarios").is_dir():
        fail("there is no ./scenarios here: name the suites' folder after the changes file")
    folder = folder or Path("scenarios")
    receipt = (preview_changes if dry_run else apply_changes)(read_bytes(file), folder, file)
    if as_json:
        write_json(receipt.to_dict())
    else:
        show(_lines(receipt, dry_run=dry_run))
    return not receipt.conflicts


def _lines(receipt: "Receipt", *, dry_run: bool) -> "Iterator[tuple[str, Tone]]":
    if receipt.by:
        yield f"Changes from {receipt.by}", "heading"
    for entry in receipt.entries:
        tone: Tone = "warning" if entry.needs_a_decision or entry.outcome == "stale" else "plain"
        yield f"{entry.suite}: {entry.title} [{entry.id}]", "quiet"
        yield f"  {entry.text}", tone
    for file in receipt.files.values():
        yield f"{'would write' if dry_run else 'wrote'} {file.suite.path}", "plain"
    yield receipt.summary, "heading"
