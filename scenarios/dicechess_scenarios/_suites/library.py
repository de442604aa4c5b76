"""`load_suites`: how the commands, pytest, the studio and the site all load files and folders."""

import os
from collections.abc import Callable, Iterable
from itertools import islice
from pathlib import Path

from .._base import Problem, SuiteError, file_error
from .._model import Library, Rulebook, Suite
from .._rulebook import RULEBOOK_NAME, load_rulebooks
from .bundled import bundled_dir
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
    rulebooks: bool = True,
) -> Library:
    """Read the files named and the suites in the folders named. Bad input never raises.

    ``read`` loads one file, and may raise `SuiteError`. A path without scenarios is one of the
    library's problems unless ``allow_empty`` is set. With ``rulebooks``, the ``rules.md`` above
    the suites is read too, and naming that file names its folder.
    """
    named = list(dict.fromkeys(map(Path, paths)))
    if rulebooks:
        named = [p.parent if p.name == RULEBOOK_NAME and os.path.isfile(p) else p for p in named]
    wanted = [path for path in named if not _is_named_by_accident(path)]
    loader = _Loader(read, allow_empty)
    for path in wanted or named:
        loader.load(path)
    suites = tuple(filter(None, loader.suites.values()))
    warnings = (*(w for suite in suites for w in suite.unchecked), *loader.unread_files(named))
    library = Library(suites, tuple(loader.problems), warnings)
    if not rulebooks:
        return library
    return load_rulebooks(library, list(filter(os.path.isdir, named)), loader.has_all_of)


def rulebook_to_show(library: Library) -> Rulebook:
    """The library's rulebook, or else the bundled one, with all of its folder's scenarios."""
    own = library.rulebook
    if own and (own.is_whole or library.problems):
        return own
    rulebook = load_suites([own.path.parent if own else bundled_dir()]).rulebook
    return rulebook or Rulebook(path=bundled_dir() / RULEBOOK_NAME, text="")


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
        self.searched: list[str] = []  # the real paths that were named

    def load(self, path: Path) -> None:
        if not os.path.exists(path):
            cause = "the link leads nowhere" if os.path.islink(path) else "no such file or folder"
            self.problems.append(Problem(path=path, cause=cause))
            return
        self.searched.append(os.path.realpath(path))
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

    def has_all_of(self, folder: Path) -> bool:
        """Whether every suite in the folder was read, and none is damaged."""
        top = os.path.realpath(folder)
        if any(not s and Path(file).is_relative_to(top) for file, s in self.suites.items()):
            return False
        if any(Path(top).is_relative_to(searched) for searched in self.searched):
            return True
        return all(
            self.has_read(path) or not looks_like_suite(path) for path in paths_below(folder)
        )

    def report_folder(self, error: OSError) -> None:
        self.problems.append(file_error(Path(error.filename), "read", error))
