"""Which files the studio may read and write."""

import os
import re
import secrets
import shutil
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path

from dicechess_scenarios import Suite, find_suite_files
from dicechess_scenarios._base import literal, readable_name

from .requests import RefusalError
from .watch import WatchedFolder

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
                return {_key(suite.path, root): suite for suite in suites}

    def key_of(self, path: Path) -> str:
        return _key(path, self.root)

    def path_of(self, key: str) -> Path:
        suite = self.suites().get(key)
        if suite is None:
            raise RefusalError(f"there is no suite {key} in {readable_name(self.root)}", 404)
        return suite.path

    def new_path(self, title: str) -> Path:
        """A free file name for a new suite."""
        if self.watched.path.is_file():
            raise RefusalError("to add a suite, start the studio on a folder instead of a file")
        stem = "_".join(re.findall(r"[^\W_]+", title.lower()))[:_LONGEST_NAME] or "suite"
        taken = {suite.name for suite in self.suites().values()} | {"schema"}
        names = (stem if number == 1 else f"{stem}_{number}" for number in count(1))
        paths = (self.root / _in_the_locale(f"{name}.json") for name in names if name not in taken)
        return next(path for path in paths if not os.path.lexists(path))

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep other studios from changing this folder meanwhile, where the system can."""
        with ExitStack() as held:
            if sys.platform != "win32":
                import fcntl

                with suppress(OSError):  # some network file systems cannot lock a folder
                    descriptor = os.open(self.root, os.O_RDONLY)
                    held.callback(os.close, descriptor)
                    fcntl.flock(descriptor, fcntl.LOCK_EX)
            yield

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


def _key(path: Path, root: Path) -> str:
    """Bytes that are no text are spelt out, so that two such names stay apart."""
    name = path.relative_to(root).as_posix()
    readable = readable_name(name)
    return literal(name) if "\N{REPLACEMENT CHARACTER}" in readable else readable


def _in_the_locale(name: str) -> str:
    """A file name that the locale cannot spell is written in UTF-8, as it will be read."""
    try:
        os.fsencode(name)
    except UnicodeEncodeError:
        return os.fsdecode(name.encode())
    return name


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
