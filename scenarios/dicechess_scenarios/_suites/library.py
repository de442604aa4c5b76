"""`load_suites`: how the commands, pytest, the studio and the site all load files and folders."""

import os
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from .._base import Problem, SuiteError, file_error
from .._model import Library, Rulebook, Suite
from .._rulebook import RULEBOOK_NAME, load_rulebooks
from .bundled import bundled_dir
from .discovery import is_excluded, paths_below, why_not_followed
from .file_detection import SUFFIXES, is_our_output, looks_like_suite, text_of, why_not_read
from .games import with_games
from .house_rules_file import HOUSE_RULES_NAME
from .other_formats import other_format
from .parse_cache import load_suite

_NO_SUITES_HINT = (
    f"a suite's name ends in {', '.join(SUFFIXES)}; dicechess import makes scenarios of games"
)


def load_suites(
    paths: Iterable[str | os.PathLike[str]],
    *,
    exclude: Sequence[str] = (),
    read: Callable[[Path], Suite] = load_suite,
    allow_empty: bool = False,
    rulebooks: bool = True,
    house_rules: str | os.PathLike[str] | None = None,
) -> Library:
    """Read the files named and the suites in the folders named. Bad input never raises.

    ``exclude`` holds globs for the files and folders to leave out. ``read`` loads one file, and may
    raise `SuiteError`. A path without scenarios is a problem unless ``allow_empty`` is set. With
    ``rulebooks``, the ``rules.md`` above the suites is read too, and naming it names its folder.
    Each suite then also gets the game of the file ``house_rules``, or else of its folder's.
    """
    named = list(dict.fromkeys(map(Path, paths)))
    if rulebooks:
        named = [p.parent if p.name == RULEBOOK_NAME and os.path.isfile(p) else p for p in named]
    wanted = [path for path in named if not _is_left_out(path, exclude)]
    loader = _Loader(read, exclude, allow_empty)
    for path in wanted or named:
        loader.load(path)
    suites = tuple(filter(None, loader.suites.values()))
    unchecked = (*(p for suite in suites for p in suite.unchecked), *loader.unread_files(named))
    library = Library(suites, tuple(loader.problems), unchecked)
    if not rulebooks:
        return library
    folders = list(filter(os.path.isdir, named))
    library = with_games(library, folders, None if house_rules is None else Path(house_rules))
    is_complete = len(library.suites) == len(suites)
    return load_rulebooks(library, folders, lambda each: is_complete and loader.has_all_of(each))


def rulebook_to_show(library: Library) -> Rulebook:
    """The library's rulebook, or else the bundled one, with all of its folder's scenarios."""
    own = library.rulebook
    if own and (own.is_whole or library.problems):
        return own
    rulebook = load_suites([own.path.parent if own else bundled_dir()]).rulebook
    return rulebook or Rulebook(path=bundled_dir() / RULEBOOK_NAME, text="")


def _is_left_out(path: Path, exclude: Sequence[str]) -> bool:
    """A shell's *.json also matches the schema, house rules, and the file that stdout goes to."""
    is_schema = path.name == "schema.json" and other_format(text_of(path)) is not None
    is_ours = is_schema or (path.name == HOUSE_RULES_NAME and not looks_like_suite(path))
    return is_ours or is_our_output(path) or is_excluded(path, path.parent, exclude)


class _Loader:
    def __init__(
        self, read: Callable[[Path], Suite], exclude: Sequence[str], allow_empty: bool
    ) -> None:
        self.read = read
        self.exclude = exclude
        self.allow_empty = allow_empty
        self.suites: dict[str, Suite | None] = {}  # by real path; None for a bad file
        self.searched: list[str] = []  # the real paths of the folders
        self.others: dict[Path, None] = {}  # what else is in the folders
        self.problems: list[Problem] = []

    def load(self, path: Path) -> None:
        if not os.path.exists(path):
            cause = "the link leads nowhere" if os.path.islink(path) else "no such file or folder"
            self.problems.append(Problem(path=path, cause=cause))
            return
        suites = [self.load_file(file) for file in self.search(path)]
        if not self.allow_empty and all(suite and not suite.scenarios for suite in suites):
            hint = None if suites else _NO_SUITES_HINT
            self.problems.append(Problem(path=path, cause="no scenarios found", hint=hint))

    def search(self, path: Path) -> list[Path]:
        if not os.path.isdir(path):
            return [path]
        self.searched.append(os.path.realpath(path))
        files = []
        for found in paths_below(path, self.exclude, self.report_folder):
            if looks_like_suite(found):
                files.append(found)
            else:
                self.others[found] = None
        return files

    def load_file(self, file: Path) -> Suite | None:
        real = os.path.realpath(file)
        if real not in self.suites:
            try:
                self.suites[real] = self.read(file)
            except SuiteError as error:
                self.suites[real] = None
                self.problems += error.problems
        return self.suites[real]

    def unread_files(self, named: list[Path]) -> list[Problem]:
        """What holds scenarios in the folders that were searched, and was not loaded."""
        left = (path for path in self.others if os.path.realpath(path) not in self.suites)
        found = (why_not_followed(p, named) if os.path.isdir(p) else why_not_read(p) for p in left)
        return list(filter(None, found))

    def has_all_of(self, folder: Path) -> bool:
        """Whether every suite in the folder was read, and none is damaged."""
        top = os.path.realpath(folder)
        if any(not s and Path(file).is_relative_to(top) for file, s in self.suites.items()):
            return False
        if any(Path(top).is_relative_to(searched) for searched in self.searched):
            return True
        left = (path for path in paths_below(folder) if os.path.realpath(path) not in self.suites)
        return not any(map(looks_like_suite, left))

    def report_folder(self, error: OSError) -> None:
        self.problems.append(file_error(Path(error.filename), "read", error))
