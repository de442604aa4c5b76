"""`load_suites`: how the commands, pytest, the studio and the site all load files and folders."""

import os
from collections.abc import Callable, Iterable
from itertools import islice
from pathlib import Path

from .._base import Problem, SuiteError, file_error
from .._model import Library, Suite
from .discovery import (
    SUFFIXES,
    is_our_output,
    looks_like_suite,
    paths_below,
    suite_files_at,
    why_not_read,
)
from .file_detection import text_of
from .other_files import TABLE_SUFFIXES, holds_records
from .parse_cache import load_suite

_MAX_FILES_FOR_HINT = 100


def load_suites(
    paths: Iterable[str | os.PathLike[str]],
    *,
    read: Callable[[Path], Suite] = load_suite,
    allow_empty: bool = False,
) -> Library:
    """Read the files named and the suites in the folders named. Bad input never raises.

    ``read`` loads one file, and may raise `SuiteError`. A path without scenarios is one of the
    library's problems unless ``allow_empty`` is set.
    """
    named = list(dict.fromkeys(map(Path, paths)))
    wanted = [path for path in named if not _is_named_by_accident(path)]
    loader = _Loader(read, allow_empty)
    for path in wanted or named:
        loader.load(path)
    suites = tuple(filter(None, loader.suites.values()))
    warnings = (*(w for suite in suites for w in suite.unchecked), *loader.unread_files(named))
    return Library(suites, tuple(loader.problems), warnings)


def _is_named_by_accident(path: Path) -> bool:
    """A shell's *.json also matches the schema, and the file that stdout is redirected to."""
    is_schema = path.name == "schema.json" and os.path.isfile(path) and not looks_like_suite(path)
    return is_schema or is_our_output(path)


def _hint_for(folder: Path) -> str:
    if any(
        holds_records(text_of(path), path)
        for path in islice(paths_below(folder), _MAX_FILES_FOR_HINT)
        if path.suffix.lower() in (*SUFFIXES, *TABLE_SUFFIXES)
    ):
        return "dicechess import makes scenarios of the games or positions that it holds"
    return f"a suite's name ends in {', '.join(SUFFIXES)}"


class _Loader:
    def __init__(self, read: Callable[[Path], Suite], allow_empty: bool) -> None:
        self.read = read
        self.allow_empty = allow_empty
        self.suites: dict[str, Suite | None] = {}  # by real path; None for a bad file
        self.problems: list[Problem] = []

    def load(self, path: Path) -> None:
        if not os.path.exists(path):
            cause = "the link leads nowhere" if os.path.islink(path) else "no such file or folder"
            self.problems.append(Problem(path=path, cause=cause))
            return
        suites = [self.load_file(file) for file in suite_files_at(path, self.report_folder)]
        if not self.allow_empty and all(suite and not suite.scenarios for suite in suites):
            hint = None if suites else _hint_for(path)
            self.problems.append(Problem(path=path, cause="no scenarios found", hint=hint))

    def load_file(self, file: Path) -> Suite | None:
        real = os.path.realpath(file)
        if real not in self.suites:
            try:
                self.suites[real] = self.read(file)
            except SuiteError as error:
                self.suites[real] = None
                self.problems += error.problems
        return self.suites[real]

    def unread_files(self, paths: list[Path]) -> list[Problem]:
        """Warnings about files in these folders that hold scenarios and were not loaded."""
        below = (path for folder in paths if os.path.isdir(folder) for path in paths_below(folder))
        left = (path for path in dict.fromkeys(below) if not self.has_read(path))
        return list(filter(None, map(why_not_read, left)))

    def has_read(self, path: Path) -> bool:
        real = os.path.realpath(path)
        if os.path.isdir(path):
            return any(Path(file).is_relative_to(real) for file in self.suites)
        return real in self.suites

    def report_folder(self, error: OSError) -> None:
        self.problems.append(file_error(Path(error.filename), "read", error))
