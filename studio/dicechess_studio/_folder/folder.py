"""Which files the studio may read and write."""

import hashlib
import os
import secrets
import shutil
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from dicechess_scenarios import Scenario, Suite, SuiteError, SuiteFile, find_suite_files
from dicechess_scenarios._base import locked
from dicechess_scenarios._house_rules import HouseRules, games_of
from dicechess_scenarios._rulebook import RULEBOOK_NAME
from dicechess_scenarios._suites import new_file_names, scenario_in, suite_key

from .._editor import Outline, RefusalError, Summary, outline_of, summaries_of
from .watch import WatchedFolder


class Folder:
    """The editor's Storage on disk. A suite's key is its path within the folder.

    A key is only ever looked up among the files found there, and never joined to a path.
    If the suites are the bundled ones, they are copied to `home` before the first change.
    """

    def __init__(self, watched: WatchedFolder, home: Path | None = None) -> None:
        self.watched = watched
        self.home = home
        path = os.fsencode(os.path.realpath(home or self.root))
        self.identity = hashlib.sha256(path).hexdigest()[:16]  # the same after the copy to `home`
        self._lock = threading.Lock()
        self._held = ExitStack()  # the locks of the files that the current change has opened

    @property
    def root(self) -> Path:
        path = self.watched.path
        return path.parent if path.is_file() else path

    def suites(self) -> dict[str, Suite]:
        while True:  # the first save may move the folder between these two reads
            root, suites = self.root, self.watched.library().suites
            if root == self.root:
                return {suite_key(suite.path, root): suite for suite in suites}

    def summaries(self) -> Iterator[Summary]:
        return summaries_of(self.suites())

    def house_rules(self) -> HouseRules | None:
        return self.watched.library().house_rules

    def in_game(self, scenario: Scenario) -> Scenario:
        return scenario_in(games_of(self.house_rules()), scenario)

    def outline(self) -> Outline:
        return outline_of(self.watched.library(), self.suites())

    def problems(self) -> list[str]:
        library = self.watched.library()
        return [str(problem) for problem in (*library.problems, *library.unchecked)]

    def copies_to(self) -> str | None:
        return str(self.home.absolute()) if self.home else None

    def open(self, key: str) -> SuiteFile:
        suite = self.suites().get(key)
        path = suite.path if suite else self._emptied(key)
        self._held.enter_context(locked(path))
        return SuiteFile.open(path)

    def _emptied(self, key: str) -> Path:
        """A bare list without scenarios does not look like a suite, so it is not listed."""
        for path in self.watched.files():
            if suite_key(path, self.root) == key and not path.is_symlink():
                with suppress(SuiteError):
                    if not SuiteFile.open(path).suite.scenarios:
                        return path
        raise RefusalError(f"there is no suite {key} in {self.root}", 404)

    def create(self, title: str) -> tuple[str, SuiteFile]:
        if self.watched.path.is_file():
            raise RefusalError("to add a suite, start the studio on a folder instead of a file")
        taken = {suite.name for suite in self.suites().values()}
        paths = (self.root / name for name in new_file_names(title, taken))
        path = next(path for path in paths if not os.path.lexists(path))
        return path.name, SuiteFile.create(path, title)

    def save(self, key: str, file: SuiteFile) -> None:
        file.save()

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Keeps other threads out, and every other writer out of the files that are opened."""
        with self._lock, self._held:
            self._copy_to_home()
            yield

    def _copy_to_home(self) -> None:
        """Copy every bundled suite, because once `home` exists every command looks only there."""
        if self.home is None:
            return
        try:
            _copy_suites(self.root, self.home)
        except OSError as error:
            cause = error.strerror or error
            raise RefusalError(f"{self.home} cannot be created: {cause}", 422) from error
        self.watched.move_to(self.home)
        self.home = None


def _copy_suites(source: Path, home: Path) -> None:
    """A new home appears whole or not at all. In one that exists, no file is overwritten."""
    staging = home if home.is_dir() else home.with_name(f".dicechess-{secrets.token_hex(8)}.tmp")
    try:
        beside = (*source.glob("schema.json"), *source.glob(RULEBOOK_NAME))
        for file in (*find_suite_files([source]), *beside):
            copy = staging / file.relative_to(source)
            if not os.path.lexists(copy):
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file, copy)
        if staging != home:
            staging.rename(home)
    finally:
        if staging != home:
            shutil.rmtree(staging, ignore_errors=True)
