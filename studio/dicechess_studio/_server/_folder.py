"""Which files the studio may read and write."""

import os
import re
import secrets
import shutil
from itertools import count
from pathlib import Path

from dicechess_scenarios import Suite, bundled_dir, find_suite_files

from ._requests import RefusalError
from ._watch import WatchedFolder

_LONGEST_NAME = 60


class Folder:
    """The suites being served. A suite is known by its *key*: its path within the folder.

    A key is only ever looked up among the files found there, and never joined to a path.
    If the suites are borrowed from the package, `home` is where they go before the first change.
    """

    def __init__(self, watched: WatchedFolder, home: Path | None = None) -> None:
        self.watched = watched
        self.home = home

    @property
    def root(self) -> Path:
        path = self.watched.path
        return path.parent if path.is_file() else path

    def suites(self) -> dict[str, Suite]:
        while True:  # the first save may move the folder between these two looks
            root, suites = self.root, self.watched.library().suites
            if root == self.root:
                return {suite.path.relative_to(root).as_posix(): suite for suite in suites}

    def path_of(self, key: str) -> Path:
        suite = self.suites().get(key)
        if suite is None:
            raise RefusalError(f"there is no suite {key} in {self.root}", 404)
        return suite.path

    def new_path(self, title: str) -> Path:
        """A free file name for a new suite."""
        if self.watched.path.is_file():
            raise RefusalError("to add a suite, start the studio on a folder instead of a file")
        stem = "_".join(re.findall(r"[^\W_]+", title.lower()))[:_LONGEST_NAME] or "suite"
        taken = {suite.name for suite in self.suites().values()} | {"schema"}
        names = (stem if number == 1 else f"{stem}_{number}" for number in count(1))
        paths = (self.root / f"{name}.json" for name in names if name not in taken)
        return next(path for path in paths if not os.path.lexists(path))

    def make_own(self) -> None:
        """Copy all borrowed suites home: once it exists, every command looks only there."""
        if self.home is None:
            return
        try:
            _copy_suites(self.root, self.home)
        except OSError as error:
            cause = error.strerror or error
            raise RefusalError(f"{self.home} cannot be created: {cause}", 422) from error
        self.watched.move_to(self.home)
        self.home = None


def is_installed(path: Path) -> bool:
    """Whether a path is among an installed package's suites. A checkout's are the user's own."""
    bundled = bundled_dir()
    return bundled.name == "data" and path.resolve().is_relative_to(bundled)


def _copy_suites(source: Path, home: Path) -> None:
    """A new home appears whole or not at all. In one that exists, no file is overwritten."""
    staging = home if home.is_dir() else home.with_name(f".dicechess-{secrets.token_hex(8)}.tmp")
    try:
        for file in (*find_suite_files([source]), *source.glob("schema.json")):
            copy = staging / file.relative_to(source)
            if not os.path.lexists(copy):
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file, copy)
        if staging != home:
            staging.rename(home)
    finally:
        if staging != home:
            shutil.rmtree(staging, ignore_errors=True)
