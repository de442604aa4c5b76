"""Follows the suite files in a folder as they are edited."""

import filecmp
import os
import threading
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from dicechess_scenarios import Library, Problem, Suite, SuiteError, load_suite, load_suites

_Stamp = tuple[int, int, int, int] | None


@dataclass(frozen=True)
class _Reading:
    stamp: _Stamp
    suite: Suite | None
    problems: tuple[Problem, ...] = ()


class WatchedFolder:
    """Polls for changes, which unlike notifications works on every system and mount."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._stamps: dict[Path, _Stamp] | None = None
        self._readings: dict[Path, _Reading] = {}
        self._library = Library()
        self._lock = threading.Lock()

    def move_to(self, path: Path) -> None:
        """Follow a copy of the folder from now on, without reading identical files again."""
        with self._lock:
            for file, reading in list(self._readings.items()):
                copy = path / file.relative_to(self.path)
                stamp = _stamp(copy)
                sound = stamp and not reading.problems and reading.stamp == _stamp(file)
                if reading.suite and sound and filecmp.cmp(file, copy, shallow=False):
                    self._readings[copy] = _Reading(stamp, replace(reading.suite, path=copy))
            self.path = path

    def library(self) -> Library:
        """The suites as they are now: the same object as last time, if no file has changed.

        A suite that becomes invalid keeps its last valid content, so its page stays open.
        """
        with self._lock:
            stamps = {file: _stamp(file) for file in _candidates(self.path)}
            if stamps != self._stamps:
                self._library = self._read_all()
                self._stamps = stamps
            return self._library

    def _read_all(self) -> Library:
        readings: dict[Path, _Reading] = {}

        def read(file: Path) -> Suite:
            reading = readings[file] = self._read(file)
            if reading.suite is None:
                raise SuiteError(reading.problems)
            return reading.suite

        library = load_suites([self.path], read=read, allow_empty=True)
        self._readings = readings
        since_broken = (p for r in readings.values() if r.suite for p in r.problems)
        return replace(library, problems=(*library.problems, *since_broken))

    def _read(self, file: Path) -> _Reading:
        if not Path(os.path.realpath(file)).is_relative_to(os.path.realpath(self.path)):
            cause = "is a link that leaves the folder, so the studio does not open it"
            return _Reading(None, None, (Problem(path=file, cause=cause),))
        stamp, last = _stamp(file), self._readings.get(file)
        if last and last.stamp == stamp:
            return last
        try:
            return _Reading(stamp, load_suite(file))
        except SuiteError as error:
            return _Reading(stamp, last.suite if last else None, error.problems)


def _candidates(path: Path) -> Iterator[Path]:
    """Every file that might be a suite, found without opening any."""
    if not os.path.isdir(path):
        yield path
    for folder, folders, names in os.walk(path):
        folders[:] = [name for name in folders if name[0] != "." and name != "node_modules"]
        yield from (Path(folder, name) for name in names if "json" in name.lower())


def _stamp(file: Path) -> _Stamp:
    try:
        status = file.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
