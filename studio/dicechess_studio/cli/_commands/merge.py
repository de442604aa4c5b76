"""``dicechess merge``: apply changes files, or merge two versions of a suite for git."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from .._common import collect_garbage_rarely, fail, warn
from .._output import show, write_json

if TYPE_CHECKING:
    from collections.abc import Iterator

    from dicechess_scenarios._base import Tone
    from dicechess_scenarios._changes import Changes, Receipt


def command(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="FILE... [DIR]",
            help="Changes files (- for pasted text), then their folder (default: ./scenarios).",
            readable=False,
            show_default=False,
        ),
    ] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Show what the files hold, and write nothing.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print what was merged as JSON.")] = False,
    force: Annotated[
        bool, typer.Option("--force", help="Merge a file that seems to be from another site.")
    ] = False,
    install_git: Annotated[
        bool, typer.Option("--install-git", help="Make git merge the suites in DIR with dicechess.")
    ] = False,
    git: Annotated[
        bool, typer.Option("--git", help="Be git's merge driver: merge BASE OURS THEIRS into OURS.")
    ] = False,
    git_hook: Annotated[
        bool, typer.Option("--git-hook", help="Be git's pre-merge-commit hook.", hidden=True)
    ] = False,
) -> None:
    """Merge the scenarios and verdicts of changes files, or act as git's merge driver.

    Exits with 0 if all is merged, 1 if a conflict needs a decision, 2 for bad input.

    Examples:
      dicechess merge ~/Downloads/dicechess-changes-*.json scenarios
      dicechess merge - < message.txt
      dicechess merge --install-git
    """
    paths, has_options = paths or [], dry_run or as_json or force
    collect_garbage_rarely()
    if git_hook:
        raise typer.Exit(0 if _as_hook() else 1)
    if git:
        if len(paths) != 3 or has_options or install_git:
            fail("--git takes three files, BASE OURS THEIRS, and no other option")
        raise typer.Exit(0 if _for_git(*paths) else 1)
    if install_git:
        if len(paths) > 1 or has_options:
            fail("--install-git takes the suites' folder, and no other option")
        _install(paths[0] if paths else _default_folder())
        return
    if not paths:
        fail("give a changes file, or - to paste its text")
    receipt, folder = _merge(paths, dry_run=dry_run, force=force)
    if as_json:
        write_json(receipt.to_dict())
    else:
        show(_lines(receipt, folder, dry_run=dry_run))
    raise typer.Exit(1 if receipt.conflicts else 0)


def _default_folder() -> Path:
    if not Path("scenarios").is_dir():
        fail("there is no ./scenarios here: name the suites' folder last")
    return Path("scenarios")


def _install(folder: Path) -> None:
    from dicechess_scenarios._base import Problem
    from dicechess_scenarios._changes import install_driver, install_hook

    attributes = install_driver(folder)
    show([(f"git now merges the suites in {folder} with dicechess", "heading")])
    check = "stops a merge that would bring back a deleted scenario in another file"
    if install_hook(folder):
        show([(f"A pre-merge-commit hook {check}.", "plain")])
    else:
        cause = f"you have your own git hooks, so nothing {check}"
        warn(Problem(cause=cause, hint="run dicechess merge --git-hook in pre-merge-commit"))
    show([(f"Commit {attributes}, and run this in each clone.", "plain")])


def _as_hook() -> bool:
    from dicechess_scenarios._changes import deleted_but_moved

    problems = list(deleted_but_moved())
    for problem in problems:
        warn(problem)
    return not problems


def _for_git(base: Path, ours: Path, theirs: Path) -> bool:
    from dicechess_scenarios._changes import merge_for_git

    is_clean, notes = merge_for_git(base, ours, theirs)
    for note in notes:
        warn(note)
    return is_clean


def _merge(paths: list[Path], *, dry_run: bool, force: bool) -> "tuple[Receipt, Path]":
    from dicechess_scenarios._changes import apply_changes, preview_changes
    from dicechess_scenarios._suites import looks_like_suite

    *files, folder = paths
    is_target = folder.is_dir() or looks_like_suite(folder) or not folder.exists()
    if not files or str(folder) == "-" or not is_target:
        files, folder = paths, _default_folder()
    changes = [changes for file in files for changes in _read(file)]
    receipt = (preview_changes if dry_run else apply_changes)(changes, folder, force=force)
    return receipt, folder if folder.is_dir() else folder.parent


def _read(file: Path) -> "list[Changes]":
    from dicechess_scenarios._base import read_bytes
    from dicechess_scenarios._changes import MAX_CHANGES_BYTES, read_changes

    if str(file) != "-":
        return read_changes(read_bytes(file), file)
    if sys.stdin.isatty():
        typer.echo("Paste the message, then press Ctrl-D (Ctrl-Z and Enter on Windows).", err=True)
    return read_changes(sys.stdin.buffer.read(MAX_CHANGES_BYTES + 1), "the pasted text")


def _lines(receipt: "Receipt", folder: Path, *, dry_run: bool) -> "Iterator[tuple[str, Tone]]":
    if receipt.by:
        yield f"Changes from {receipt.by}", "heading"
    for dispute in receipt.disputes:
        status = "" if dispute.outcome == "reviewed" else f" ({dispute.outcome})"
        yield f"{dispute.title} [{dispute.id}]: disputed by {dispute.by}{status}", "warning"
        yield from ((f"  {line}", "plain") for line in dispute.note.splitlines())
        file = receipt.files.get(dispute.suite)
        if file and dispute.id in file.lines:
            yield f"  {file.path}" + ("" if dry_run else f":{file.lines[dispute.id]}"), "quiet"
        if dispute.link:
            yield f"  {dispute.link}", "quiet"
    for entry in sorted(receipt.entries, key=lambda entry: not entry.needs_a_decision):
        tone: Tone = "warning" if entry.needs_a_decision or entry.outcome == "stale" else "plain"
        yield f"{entry.suite}: {entry.title} [{entry.id}]", "quiet"
        yield f"  {entry.text}", tone
    for path in (*(f.path for f in receipt.files.values()), *(folder / k for k in receipt.records)):
        yield f"{'would write' if dry_run else 'wrote'} {path}", "plain"
    yield receipt.summary, "heading"
