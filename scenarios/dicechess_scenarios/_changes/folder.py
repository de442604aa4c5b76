"""Merging a changes file into the suites of a folder, all of it or none."""

import os
from contextlib import ExitStack, suppress
from pathlib import Path, PurePosixPath
from typing import NoReturn

from .._base import (
    ConflictError,
    Problem,
    SuiteError,
    file_error,
    locked,
    read_bytes,
    write_atomically,
)
from .._model import Suite
from .._suites import SuiteFile, is_installed, load_suites, new_file_names, suite_key
from .file import Changes, read_changes
from .plan import plan_merge
from .receipt import Receipt

_ATTEMPTS = 5  # another writer may change a file between reading and saving


def preview_changes(content: bytes, folder: Path, name: str | Path = "the changes file") -> Receipt:
    """What `apply_changes` would do. Raises SuiteError for a bad file."""
    return _Folder(folder).plan(read_changes(content, name))


def apply_changes(content: bytes, folder: Path, name: str | Path = "the changes file") -> Receipt:
    """Merge and save, or raise SuiteError and leave every suite as it was."""
    changes = read_changes(content, name)
    for _ in range(_ATTEMPTS - 1):
        with suppress(ConflictError):
            return _saved(_Folder(folder).plan(changes))
    return _saved(_Folder(folder).plan(changes))


def _saved(receipt: Receipt) -> Receipt:
    paths = [file.suite.path for file in receipt.files.values()]
    with ExitStack() as locks, ExitStack() as undoing:
        for path in sorted(paths):  # in one order, so that two merges cannot wait for each other
            locks.enter_context(locked(path))
        for path, file in zip(paths, receipt.files.values(), strict=True):
            before = read_bytes(path) if path.exists() else None
            file.save()
            undoing.callback(_restore, path, before)
        undoing.pop_all()
    return receipt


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

    def plan(self, changes: Changes) -> Receipt:
        keys = [edit.suite for edit in changes.edits] + [v.suite for v in changes.verdicts]
        named = {PurePosixPath(key).name for key in keys}
        needed = [key for key in self.unread if PurePosixPath(key).name in named]
        if needed:
            raise SuiteError(problem for key in needed for problem in self.unread[key])
        suites: dict[str, Suite] = {key: file.suite for key, file in self.files.items()}
        return plan_merge(changes, suites, self.files.__getitem__, self.create)

    def create(self, wanted: str, title: str) -> tuple[str, SuiteFile]:
        if self.root != self.path:
            _refuse(self.path, f"the changes need a new suite, {wanted}", "merge into a folder")
        paths = (self.root / name for name in new_file_names(PurePosixPath(wanted).stem))
        path = next(p for p in paths if not os.path.lexists(p) and p not in self.created)
        self.created.add(path)
        return path.name, SuiteFile.create(path, title)


def _refuse(path: Path, cause: str, hint: str | None = None) -> NoReturn:
    raise SuiteError([Problem(path=path, cause=cause, hint=hint)])
