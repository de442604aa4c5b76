"""Which files the studio may read and write."""

import os
import re
import secrets
import shutil
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path

from dicechess_scenarios import Suite, SuiteFile, find_suite_files

from .._editor import RefusalError
from .watch import WatchedFolder

_LONGEST_NAME = 60


class Folder:
    """The editor's Storage on disk. A suite's key is its path within the folder.

    A key is only ever looked up among the files found there, and never joined to a path.
    If the suites are borrowed from the package, `home` is where they go before the first change.
    """

    def __init__(self, watched: WatchedFolder, home: Path | None = None) -> None:
        self.watched = watched
        self.home = home
        self._lock = threading.Lock()

    @property
    def root(self) -> Path:
        path = self.watched.path
        return path.parent if path.is_file() else path

    def suites(self) -> dict[str, Suite]:
        while True:  # the first save may move the folder between these two looks
            root, suites = self.root, self.watched.library().suites
            if root == self.root:
                return {_key(suite.path, root): suite for suite in suites}

    def problems(self) -> list[str]:
        return [str(problem) for problem in self.watched.library().problems]

    def copies_to(self) -> str | None:
        return str(self.home.absolute()) if self.home else None

    def open(self, key: str) -> SuiteFile:
        suite = self.suites().get(key)
        if suite is None:
            raise RefusalError(f"there is no suite {key} in {self.root}", 404)
        return SuiteFile.open(suite.path)

    def create(self, title: str) -> tuple[str, SuiteFile]:
        if self.watched.path.is_file():
            raise RefusalError("to add a suite, start the studio on a folder instead of a file")
        stem = "_".join(re.findall(r"[^\W_]+", title.lower()))[:_LONGEST_NAME] or "suite"
        taken = {suite.name for suite in self.suites().values()} | {"schema"}
        names = (stem if number == 1 else f"{stem}_{number}" for number in count(1))
        paths = (self.root / f"{name}.json" for name in names if name not in taken)
        path = next(path for path in paths if not os.path.lexists(path))
        return path.name, SuiteFile.create(path, title)

    def save(self, key: str, file: SuiteFile) -> None:
        file.save()

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Keeps other threads out, and other studios too where the system can."""
        with self._lock, ExitStack() as held:
            self._make_own()
            if sys.platform != "win32":
                import fcntl

                with suppress(OSError):  # some network file systems cannot lock a folder
                    descriptor = os.open(self.root, os.O_RDONLY)
                    held.callback(os.close, descriptor)
                    fcntl.flock(descriptor, fcntl.LOCK_EX)
            yield

    def _make_own(self) -> None:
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


def _key(path: Path, root: Path) -> str:
    """Bytes that are no text are spelt out, so that two such names stay apart."""
    return path.relative_to(root).as_posix().encode("utf-8", "backslashreplace").decode()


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
