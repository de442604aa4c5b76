"""Which files pytest takes for suites.

Where suites are kept, it takes what ``dicechess check`` takes. Elsewhere a project's test data may
hold a FEN or be broken on purpose, so there a file needs a position and an expectation.
"""

import warnings
from functools import lru_cache
from itertools import takewhile
from pathlib import Path

import pytest

from .._base import literal
from .._suites import is_skipped, is_surely_suite, looks_like_suite, paths_below, why_not_read

_SIGNS_OF_A_PROJECT = (".git", "pyproject.toml", "setup.py", "setup.cfg", "package.json")


def is_suite_to_collect(path: Path, *, named: bool, root: Path | None = None) -> bool:
    """Whether to collect a file that pytest came upon below ``root``, or that the user named."""
    if named:
        return looks_like_suite(path)
    inner = [folder for folder in path.parents if root in folder.parents]
    # pytest enters a hidden folder only when it is told to.
    shown = (folder for folder in inner if not folder.name.startswith("."))
    if any(map(is_skipped, (path, *shown))) or not looks_like_suite(path):
        return False
    # A suite at the top of a project does not claim all of the project.
    above = takewhile(lambda f: not _is_a_project(f), (folder.parent for folder in inner))
    is_taken = is_surely_suite(path) or any(map(_keeps_suites, (path.parent, *above)))
    if is_taken:
        _warn_of_the_unread(path.parent, path.parent.stat().st_mtime_ns)
    return is_taken


def _is_a_project(folder: Path) -> bool:
    return any((folder / sign).exists() for sign in _SIGNS_OF_A_PROJECT)


def _keeps_suites(folder: Path) -> bool:
    try:
        return _holds_a_suite(folder, folder.stat().st_mtime_ns)
    except OSError:
        return False


@lru_cache(maxsize=256)
def _holds_a_suite(folder: Path, _changed: int) -> bool:
    paths = paths_below(folder) if folder.name == "scenarios" else folder.iterdir()
    return any(not is_skipped(path) and is_surely_suite(path) for path in paths)


@lru_cache(maxsize=256)  # once for each folder
def _warn_of_the_unread(folder: Path, _changed: int) -> None:
    files = (path for path in sorted(folder.iterdir()) if path.is_file() and not is_skipped(path))
    for problem in filter(None, map(why_not_read, files)):
        warnings.warn(pytest.PytestWarning(literal(problem)), stacklevel=1)
