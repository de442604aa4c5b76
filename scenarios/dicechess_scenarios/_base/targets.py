"""The guard of every option that names a file to write."""

import json
import os
from collections.abc import Callable
from pathlib import Path

from .limits import MAX_FILE_BYTES
from .problems import Problem, SuiteError, file_error


def check_target(path: Path, is_ours: Callable[[Path], object], contents: str) -> None:
    """Raise `SuiteError` unless the file can be written, and is absent, empty or ours.

    Call it before any slow work. ``is_ours`` says whether a file holds ``contents``, and may raise
    a `SuiteError` that says why not.
    """
    if cause := _why_unwritable(path):
        raise SuiteError([Problem(path=path, cause=f"cannot be written: {cause}")])
    try:
        if not (os.path.exists(path) and os.path.getsize(path)) or is_ours(path):
            return
    except OSError as error:
        raise SuiteError([file_error(path, "read", error)]) from None
    cause = f"the file holds something other than {contents}, so it was left as it is"
    raise SuiteError([Problem(path=path, cause=cause, hint="name another file")])


def all_lines_have(path: Path, keys: set[str]) -> bool:
    """Whether the file is JSON Lines, with these keys in each object."""
    try:
        with path.open("rb") as file:
            lines = iter(lambda: file.readline(MAX_FILE_BYTES), b"")
            return all(keys <= json.loads(line).keys() for line in lines if line.strip())
    except (ValueError, AttributeError, RecursionError):
        return False


def _why_unwritable(path: Path) -> str | None:
    if os.path.exists(path) and not path.is_file():
        return "it is not a file"
    target = Path(os.path.realpath(path))
    folder = next(parent for parent in target.parents if os.path.exists(parent))
    if not folder.is_dir():
        return f"{folder} is not a folder"
    for place in folder, target:
        if os.path.exists(place) and not os.access(place, os.W_OK):
            return f"{place} is read-only"
    return None
