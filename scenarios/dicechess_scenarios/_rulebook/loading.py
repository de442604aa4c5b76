"""Which rulebook governs a suite, and tying its citations to the loaded scenarios."""

import os
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TypeVar

from .._base import Problem, SuiteError, decode, folders_up_to_project, read_bytes
from .._model import Citation, Library, Passage, Rulebook, Suite
from .citations import ScenarioIndex, UnresolvedError

RULEBOOK_NAME = "rules.md"
_MAX_BYTES = 2**20

_P = TypeVar("_P", bound=Passage)


def find_rulebook(folder: Path) -> Path | None:
    """The nearest ``rules.md`` that cites scenarios, from this folder up to the project's top.

    Other files of that name are somebody's notes. The path is relative if the folder's is.
    """
    for above in folders_up_to_project(folder):
        path = above / RULEBOOK_NAME
        if os.path.isfile(path) and _may_cite(path):
            return path if folder.is_absolute() else Path(os.path.relpath(path))
    return None


def load_rulebooks(
    library: Library, folders: Sequence[Path], is_loaded: Callable[[Path], bool]
) -> Library:
    """Add the rulebooks of these folders and of the library's suites, with their problems.

    ``is_loaded`` says whether the library has every suite of a folder. Only then is a citation
    that names nothing known to be wrong.
    """
    nearest = cache(find_rulebook)
    own = (folder / RULEBOOK_NAME for folder in folders)
    paths = {os.path.abspath(path): path for path in own if os.path.lexists(path)}
    governed: dict[str, list[Suite]] = {name: [] for name in paths}
    for suite in library.suites:
        holding = (n for n in paths if Path(n).parent in Path(os.path.abspath(suite.path)).parents)
        candidates = filter(None, [nearest(suite.path.parent), *holding])
        if path := max(candidates, key=lambda path: len(os.path.abspath(path)), default=None):
            paths.setdefault(os.path.abspath(path), Path(path))
            governed.setdefault(os.path.abspath(path), []).append(suite)
    rulebooks: list[Rulebook] = []
    problems: list[Problem] = []
    for name, path in paths.items():
        try:
            rulebook, mistakes = _read(path)
        except SuiteError as error:
            problems += error.problems
            continue
        rulebook = replace(rulebook, suites=tuple(governed[name]), is_whole=is_loaded(path.parent))
        linker = _Linker(rulebook, library)
        rulebooks.append(linker.linked())
        if rulebook.is_whole:
            problems += sorted((*mistakes, *linker.problems), key=lambda p: p.line or 0)
    return replace(library, rulebooks=tuple(rulebooks), problems=(*library.problems, *problems))


def _read(path: Path) -> tuple[Rulebook, tuple[Problem, ...]]:
    from .markdown import parse_rulebook  # the parser is slow to import, and absent in a browser

    if not os.path.isfile(path):
        raise SuiteError([Problem(path=path, cause="cannot be read: it is not a file")])
    content = read_bytes(path)
    if len(content) > _MAX_BYTES:
        raise SuiteError([Problem(path=path, cause="the file is larger than the limit of 1 MiB")])
    return parse_rulebook(decode(content, path), path)


def _may_cite(path: Path) -> bool:
    try:
        if b"scenario" not in read_bytes(path).replace(b"\0", b"").lower():
            return False
        rulebook, mistakes = _read(path)
    except SuiteError:
        return True  # skipping a damaged rulebook would turn its checks off
    return bool(rulebook.passages or mistakes)


class _Linker:
    """Looks among the rulebook's own suites first, and then among all that were loaded."""

    def __init__(self, rulebook: Rulebook, library: Library) -> None:
        self.rulebook = rulebook
        self.own, self.all = ScenarioIndex(rulebook.suites), ScenarioIndex(library.suites)
        self.problems: list[Problem] = []

    def linked(self) -> Rulebook:
        return replace(
            self.rulebook,
            statements=tuple(map(self.passage, self.rulebook.statements)),
            figures=tuple(map(self.passage, self.rulebook.figures)),
        )

    def passage(self, passage: _P) -> _P:
        return replace(passage, citations=tuple(map(self.citation, passage.citations)))

    def citation(self, citation: Citation) -> Citation:
        index = self.own if self.own.matches(citation.name) else self.all
        if not (self.rulebook.is_whole or index.matches(citation.name)):
            return citation
        try:
            suite, scenario = index.resolve(citation.name)
        except UnresolvedError as error:
            path, line = self.rulebook.path, citation.line
            self.problems.append(Problem(path=path, line=line, cause=error.cause, hint=error.hint))
            return citation
        return replace(citation, suite=suite, scenario=scenario)
