"""Merging changes files into the suites of a folder, all of it or none."""

import os
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path, PurePosixPath
from typing import NoReturn

from .._base import (
    ConflictError,
    Problem,
    SuiteError,
    file_error,
    locked,
    write_atomically,
)
from .._model import Suite
from .._suites import (
    SuiteFile,
    is_installed,
    load_suites,
    new_file_names,
    suite_key,
    write_unless_changed,
)
from .file import Changes
from .file_edits import EditedFile
from .log import read_log
from .plan import plan_merge
from .receipt import Receipt

_ATTEMPTS = 5  # another writer may change a file between reading and saving


def preview_changes(files: Sequence[Changes], folder: Path, *, force: bool = False) -> Receipt:
    """What `apply_changes` would do."""
    return _Folder(folder).plan(files, force=force)


def apply_changes(files: Sequence[Changes], folder: Path, *, force: bool = False) -> Receipt:
    """Merge, save and log, or raise SuiteError and leave the folder as it was.

    ``force`` accepts a file from another site.
    """
    for _ in range(_ATTEMPTS - 1):
        with suppress(ConflictError):
            return _Folder(folder).apply(files, force=force)
    return _Folder(folder).apply(files, force=force)


def _save(files: Sequence[EditedFile]) -> None:
    with ExitStack() as locks, ExitStack() as undoing:
        # In one order, so that two merges cannot wait for each other.
        for path in sorted(file.path for file in files):
            locks.enter_context(locked(path))
        for file in files:
            write_unless_changed(file.path, file.before, file.content)
            undoing.callback(_restore, file.path, file.before)
        undoing.pop_all()


def _restore(path: Path, content: bytes | None) -> None:
    try:
        path.unlink() if content is None else write_atomically(path, content)
    except OSError as error:
        raise SuiteError([file_error(path, "put back as it was", error)]) from error


class _Folder:
    """Keys are untrusted, so they are looked up among the suites and never joined to a path."""

    def __init__(self, path: Path) -> None:
        if not path.exists():
            _refuse(path, "no such file or folder")
        if is_installed(path):
            _refuse(path, "these suites belong to the installed package", "merge into a copy")
        self.path, self.root = path, path if path.is_dir() else path.parent
        self.files: dict[str, SuiteFile] = {}
        self.unread: dict[str, tuple[Problem, ...]] = {}
        self.created: set[Path] = set()
        load_suites([path], read=self._open, allow_empty=True, rulebooks=False)

    def _open(self, file: Path) -> Suite:
        key = suite_key(file, self.root)
        try:
            if file != self.path and not file.resolve().is_relative_to(self.root.resolve()):
                _refuse(file, "is a link that leaves the folder, so nothing is merged into it")
            self.files[key] = SuiteFile.open(file)
        except SuiteError as error:
            self.unread[key] = error.problems
            raise
        return self.files[key].suite

    def apply(self, files: Sequence[Changes], *, force: bool) -> Receipt:
        """The log is written last: after a crash, a change may arrive twice but is never lost."""
        receipt = self.plan(files, force=force)
        records = (EditedFile(self.root / k, None, text, ()) for k, text in receipt.records.items())
        _save([*receipt.files.values(), *records])
        return receipt

    def plan(self, files: Sequence[Changes], *, force: bool) -> Receipt:
        keys = {change.suite for changes in files for change in changes.all}
        named = {PurePosixPath(key).name for key in keys}
        needed = [
            key for key in self.unread if PurePosixPath(key).name in named or self.root != self.path
        ]
        if needed:
            raise SuiteError(problem for key in needed for problem in self.unread[key])
        suites: dict[str, Suite] = {key: file.suite for key, file in self.files.items()}
        log = read_log(self.root, (suite.path for suite in suites.values()))
        return plan_merge(files, suites, log, self.files.__getitem__, self.create, force=force)

    def create(self, wanted: str, title: str) -> tuple[str, SuiteFile]:
        if self.root != self.path:
            _refuse(self.path, f"the changes need a new suite, {wanted}", "merge into a folder")
        paths = (self.root / name for name in new_file_names(PurePosixPath(wanted).stem))
        path = next(p for p in paths if not os.path.lexists(p) and p not in self.created)
        self.created.add(path)
        return path.name, SuiteFile.create(path, title)


def _refuse(path: Path, cause: str, hint: str | None = None) -> NoReturn:
    raise SuiteError([Problem(path=path, cause=cause, hint=hint)])
