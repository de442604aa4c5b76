"""Which folders are suites folders, where pytest applies the rule of ``dicechess check``.

Elsewhere a project's test data may hold a position or be broken on purpose, so it is left alone.
"""

import os
from functools import lru_cache
from pathlib import Path

import pytest

from .._base import Problem
from .._rulebook import RULEBOOK_NAME
from .._suites import (
    built_files,
    is_excluded,
    is_skipped,
    is_surely_suite,
    looks_like_suite,
    paths_below,
    why_not_followed,
    why_not_read,
)

_SIGNS_OF_A_PROJECT = (".git", "pyproject.toml", "setup.py", "setup.cfg", "package.json")


class Discovery:
    """A suites folder is one that holds a suite, with everything below it.

    The suite may lie deeper if the folder is called ``scenarios`` or ``suites``, has a rulebook, or
    is named on the command line and has no Python tests. A suite at the top of a project claims
    only the files beside it.
    """

    def __init__(self, config: pytest.Config) -> None:
        def paths(arguments: list[str]) -> list[Path]:
            start = config.invocation_params.dir
            return [(start / argument.partition("::")[0]).resolve() for argument in arguments]

        self._root = config.rootpath
        self._searched = paths(config.args)
        self._named = paths(config.option.file_or_dir or [])
        self._ignored = [Path(os.path.abspath(path)) for path in config.option.ignore or ()]
        self._exclude: list[str] = config.getini("dicechess_exclude")
        self._keeps_suites = lru_cache(maxsize=None)(self._holds_a_suite)
        self._built_files = lru_cache(maxsize=None)(built_files)
        self._suites_folders: set[Path] = set()

    def classify(self, path: Path, *, named: bool) -> tuple[bool, Problem | None]:
        """Whether to read a file as a suite, and what keeps it from being checked."""
        if self._is_excluded(path):
            return False, None
        if named:
            return looks_like_suite(path) or bool(why_not_read(path)), None
        below = self._below_suites_folder(path)
        if not below or any(map(is_skipped, below)):
            return False, None
        if any(path in self._built_files(folder) for folder in path.parents):
            return False, None
        self._suites_folders.add(below[-1].parent)
        is_suite = looks_like_suite(path)
        problem = None if is_suite else why_not_read(path)
        link = next((folder for folder in below[1:] if folder.is_symlink()), None)
        if link and (is_suite or problem) and (cut_off := why_not_followed(link, self._searched)):
            return False, cut_off
        return is_suite, problem

    def dead_links(self) -> list[Path]:
        """The suites that are links to nothing, which pytest's own search never offers."""
        paths = (
            path
            for folder in sorted(self._suites_folders)
            for path in (sorted(folder.iterdir()) if _is_a_project(folder) else paths_below(folder))
            if not os.path.exists(path)
            and any(map(path.is_relative_to, self._searched))
            and not any(map(path.is_relative_to, self._ignored))
        )
        return [path for path in dict.fromkeys(paths) if self.classify(path, named=False)[0]]

    def must_enter(self, folder: Path) -> bool:
        """Whether a folder that pytest would pass over, such as ``build``, is one of suites."""
        below = self._below_suites_folder(folder)
        if not below or any(map(is_skipped, below)) or folder in self._ignored:
            return False
        return not _has_tests(folder)

    def _below_suites_folder(self, path: Path) -> list[Path]:
        """The path and its parents, up to the outermost suites folder and without it."""
        chain, below = [path], []
        for folder in path.parents:
            if (folder == path.parent or not _is_a_project(folder)) and self._keeps_suites(folder):
                below = chain.copy()
            if folder == self._root or self._is_outermost(folder):
                break
            chain.append(folder)
        return below

    def _is_outermost(self, folder: Path) -> bool:
        """Like ``check``, look no higher than the folders that the run was given."""
        return folder in self._searched and not any(p in self._searched for p in folder.parents)

    def _holds_a_suite(self, folder: Path) -> bool:
        try:
            is_named = folder in self._named and not _has_tests(folder)
            is_ours = folder.name in ("scenarios", "suites") or (folder / RULEBOOK_NAME).exists()
            deep = (is_named or is_ours) and not _is_a_project(folder)
            paths = paths_below(folder) if deep else folder.iterdir()
            return any(
                is_surely_suite(path) and not is_skipped(path) and not self._is_excluded(path)
                for path in paths
            )
        except OSError:
            return False

    def _is_excluded(self, path: Path) -> bool:
        tops = (top for top in (self._root, *self._searched) if top in path.parents)
        return bool(self._exclude) and is_excluded(path, next(tops, path.parent), self._exclude)


def _is_a_project(folder: Path) -> bool:
    return any((folder / sign).exists() for sign in _SIGNS_OF_A_PROJECT)


def _has_tests(folder: Path) -> bool:
    return any(path.match("test_*.py") or path.match("*_test.py") for path in paths_below(folder))
