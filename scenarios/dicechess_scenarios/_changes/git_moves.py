"""Finding scenarios that one branch deleted and the other moved to another file.

A merge driver sees one file at a time, and is not run at all when both sides made the same change
to it. So this runs as git's pre-merge-commit hook.
"""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from .._base import Problem, SuiteError
from .._suites import SuiteFile
from .git_setup import run_git

_Digests = dict[tuple[str, str], str]  # by file and id
_INDEX = ""  # as a revision, the result of the merge


def deleted_but_moved() -> Iterator[Problem]:
    """git names the other branch only in the environment."""
    for name in os.environ:
        if name.startswith("GITHEAD_"):
            yield from _survivors(name.removeprefix("GITHEAD_"))


def _survivors(theirs: str) -> Iterator[Problem]:
    try:
        base = _git("merge-base", "HEAD", theirs).decode().strip()
    except SuiteError:  # unrelated histories
        return
    diff = ("diff", "--name-only", "--no-renames", "-z", base)
    names = (_git(*diff, side, "--", ":(attr:merge=dicechess)") for side in ("HEAD", theirs))
    files = {os.fsdecode(name) for listed in names for name in listed.split(b"\0") if name}
    old, merged, *sides = (_digests(revision, files) for revision in (base, _INDEX, "HEAD", theirs))
    survived, *moved = (_new_files(version, old) for version in (merged, *sides))
    for (file, name), digest in old.items():
        is_deleted = any(
            (file, name) not in side and name not in new and digest not in new
            for side, new in zip(sides, moved, strict=True)
        )
        if is_deleted and (place := survived.get(name) or survived.get(digest)):
            cause = f"one side deleted it, and the other moved it to {place}"
            hint = "keep it or delete it there, then run git commit"
            yield Problem(path=Path(file), scenario=name, cause=cause, hint=hint)


def _new_files(version: _Digests, old: _Digests) -> dict[str, str]:
    """The file of each scenario that is new in it, under both its id and its digest."""
    new = version.keys() - old.keys()
    return {key: file for file, name in new for key in (name, version[file, name])}


def _digests(revision: str, files: set[str]) -> _Digests:
    found: _Digests = {}
    for file in sorted(files):
        with suppress(SuiteError):  # it is absent there, or is no suite
            content = _git("cat-file", "blob", f"{revision}:{file}")
            scenarios = SuiteFile(Path(file), content, on_disk=False).suite.scenarios
            found |= {(file, scenario.id): scenario.digest for scenario in scenarios}
    return found


def _git(*words: str) -> bytes:
    return run_git(Path(), *words)
