"""Follows the suite files in a folder as they are edited."""

import os
import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from dicechess_scenarios import Library, Problem, Suite, SuiteError, load_suite, load_suites
from dicechess_scenarios._house_rules import read_house_rules
from dicechess_scenarios._rulebook import RULEBOOK_NAME
from dicechess_scenarios._suites import find_house_rules

_Stamp = tuple[int, int, int, int] | None


@dataclass(frozen=True)
class _LoadedFile:
    stamp: _Stamp
    suite: Suite | None
    problems: tuple[Problem, ...] = ()


class WatchedFolder:
    """Polls for changes, which unlike notifications works on every system and mount."""

    def __init__(
        self, path: Path, exclude: Sequence[str] = (), house_rules: Path | None = None
    ) -> None:
        self.path = path
        self._exclude = exclude
        self._house_rules = house_rules
        self._stamps: dict[Path, _Stamp] | None = None
        self._files: dict[Path, _LoadedFile] = {}
        self._library = Library()
        self._lock = threading.Lock()

    def move_to(self, path: Path) -> None:
        """Follow a copy of the folder from now on."""
        with self._lock:
            self.path = path

    def library(self) -> Library:
        """The suites as they are now: the same object as last time, if no file has changed.

        A suite that becomes invalid keeps its last valid content, so its page stays open.
        """
        with self._lock:
            files = (*_candidates(self.path), self._rules_file())
            stamps = {file: _stamp(file) for file in files if file}
            if stamps != self._stamps:
                self._library = self._read_all()
                self._stamps = stamps
            return self._library

    def files(self) -> list[Path]:
        """Those that might be suites."""
        return [file for file in _candidates(self.path) if "json" in file.suffix.lower()]

    def _rules_file(self) -> Path | None:
        return self._house_rules or find_house_rules(self.path)

    def _has_damaged_rules(self) -> bool:
        try:
            if file := self._rules_file():
                read_house_rules(file)
        except SuiteError:
            return True
        return False

    def _read_all(self) -> Library:
        files: dict[Path, _LoadedFile] = {}

        def read(file: Path) -> Suite:
            loaded = files[file] = self._read(file)
            if loaded.suite is None:
                raise SuiteError(loaded.problems)
            return loaded.suite

        library = load_suites(
            [self.path],
            exclude=self._exclude,
            read=read,
            allow_empty=True,
            house_rules=self._house_rules,
        )
        self._files = files
        if self._has_damaged_rules():  # keep the last game
            return replace(self._library, problems=library.problems)
        kept = (loaded for loaded in files.values() if loaded.suite)
        newly_invalid = (problem for loaded in kept for problem in loaded.problems)
        return replace(library, problems=(*library.problems, *newly_invalid))

    def _read(self, file: Path) -> _LoadedFile:
        if not Path(os.path.realpath(file)).is_relative_to(os.path.realpath(self.path)):
            cause = "is a link that leaves the folder, so the studio does not open it"
            return _LoadedFile(None, None, (Problem(path=file, cause=cause),))
        stamp, last = _stamp(file), self._files.get(file)
        if last and last.stamp == stamp:
            return last
        try:
            return _LoadedFile(stamp, load_suite(file))
        except SuiteError as error:
            return _LoadedFile(stamp, last.suite if last else None, error.problems)


def _candidates(path: Path) -> Iterator[Path]:
    """Every file that might be a suite or a rulebook, found without opening any."""
    if not os.path.isdir(path):
        yield path
    for folder, folders, names in os.walk(path):
        folders[:] = [name for name in folders if name[0] != "." and name != "node_modules"]
        yield from (Path(folder, name) for name in names if "json" in name.lower())
        yield Path(folder, RULEBOOK_NAME)


def _stamp(file: Path) -> _Stamp:
    try:
        status = file.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
