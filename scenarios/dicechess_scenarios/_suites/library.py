"""Reading many suites, so that one bad file does not hide the others."""

import os
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

from .._base import Problem, SuiteError, file_error
from .._model import Library, Suite
from .discovery import SUFFIXES, looks_like_suite, suite_files_at
from .readings import load_suite


def load_suites(paths: Iterable[str | os.PathLike[str]]) -> Library:
    """Read the files named and the suites in the folders named. Bad input never raises."""
    return load_each(paths, load_suite)


def load_each(paths: Iterable[str | os.PathLike[str]], read: Callable[[Path], Suite]) -> Library:
    """Like `load_suites`, with another way to read a file. It may raise `SuiteError`."""
    named = list(dict.fromkeys(map(Path, paths)))
    # A shell's scenarios/*.json names the schema beside the suites.
    wanted = [path for path in named if path.name != "schema.json" or not _is_other_json(path)]
    loader = _Loader(read)
    for path in wanted or named:
        loader.load(path)
    return Library(tuple(filter(None, loader.suites.values())), tuple(loader.problems))


def only_variant(library: Library, variant: str) -> Library:
    """The scenarios of one game, without the suites that have none of them."""
    suites = (
        replace(suite, scenarios=tuple(s for s in suite.scenarios if s.variant == variant))
        for suite in library.suites
    )
    return Library(tuple(suite for suite in suites if suite.scenarios), library.problems)


def by_listing_name(suites: Iterable[Suite]) -> dict[str, Suite]:
    """In the order of their paths. The second suite to be called "pawns" is "pawns/2"."""
    named = {}
    seen: Counter[str] = Counter()
    for suite in sorted(suites, key=lambda suite: suite.path):
        seen[suite.name] += 1
        named[suite.name if seen[suite.name] == 1 else f"{suite.name}/{seen[suite.name]}"] = suite
    return named


def _is_other_json(path: Path) -> bool:
    return os.path.isfile(path) and not looks_like_suite(path)


class _Loader:
    def __init__(self, read: Callable[[Path], Suite]) -> None:
        self.read = read
        self.suites: dict[str, Suite | None] = {}  # by real path; None for a bad file
        self.problems: list[Problem] = []

    def load(self, path: Path) -> None:
        if not os.path.exists(path):
            cause = "the link leads nowhere" if os.path.islink(path) else "no such file or folder"
            self.problems.append(Problem(path=path, cause=cause))
            return
        suites = [self.load_file(file) for file in suite_files_at(path, self.report_folder)]
        if all(suite and not suite.scenarios for suite in suites):
            hint = None if suites else f"a suite's name ends in {', '.join(SUFFIXES)}"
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

    def report_folder(self, error: OSError) -> None:
        self.problems.append(file_error(Path(error.filename), "read", error))
