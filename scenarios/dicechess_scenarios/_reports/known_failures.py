"""A file of the wrong answers that an engine is known to give, so that new ones stand out.

Each line is a JSON object: first the file's version, then a scenario with its wrong answers. A
line of version 1 is an id, or ``suite/id``, and excuses any failure. ``#`` starts a comment.
"""

from __future__ import annotations

import json
import os
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from .._base import (
    Line,
    Problem,
    SuiteError,
    decode,
    file_error,
    quoted,
    read_bytes,
    write_atomically,
)
from .failure_signatures import Signature, change_lines, signature_of, was_asked
from .paths import bundled_name, real_path

if TYPE_CHECKING:
    from .._model import Result, Suite

SuiteResults = Sequence[tuple["Suite", "Result"]]

VERSION = 2
_HEADER = json.dumps({"format": "dicechess-known-failures", "version": VERSION})
_COMMENT = re.compile(r"(?:^|\s)#.*")


@dataclass(frozen=True, eq=False)
class KnownFailure:
    """One line that names a scenario. Version 1 has only the ``name``."""

    name: str
    suite: str = ""  # its file, relative to the folder of the known failures
    wrong: Signature = field(default_factory=dict)
    comment: str = ""

    def __str__(self) -> str:
        data = {"suite": self.suite, "id": self.name, "wrong": self.wrong}
        return json.dumps(data) + self.comment

    def excuses(self, result: Result) -> bool:
        return not self.suite or signature_of(result).items() <= self.wrong.items()

    def is_fixed(self, results: Sequence[Result]) -> bool:
        if any(result.status == "failed" for result in results):
            return False
        return any(r.checked and all(was_asked(q, r) for q in self.wrong) for r in results)


@dataclass(frozen=True)
class KnownFailures:
    """The file's lines. Reading and saving raise `SuiteError`."""

    path: Path
    lines: tuple[KnownFailure | str, ...] = ()

    @classmethod
    def read(cls, path: Path) -> KnownFailures:
        lines = []
        for number, line in enumerate(decode(read_bytes(path), path).splitlines(), 1):
            try:
                lines.append(_parse_line(line))
            except ValueError as error:
                hint = "--update-known writes such a file"
                problem = Problem(path=path, line=number, cause=str(error), hint=hint)
                raise SuiteError([problem]) from None
        return cls(path, tuple(lines))

    @cached_property
    def entries(self) -> list[KnownFailure]:
        return [line for line in self.lines if isinstance(line, KnownFailure)]

    def entries_for(self, suite: Suite, result: Result) -> list[KnownFailure]:
        """The entries for a scenario. One with a signature takes precedence over version 1."""
        name, file = result.scenario.id, _file_name(suite.path.absolute(), self._folder)
        named = self._by_name[name] + self._by_name[f"{suite.name}/{name}"]
        signed = [entry for entry in named if entry.suite and entry.name == name]
        here = [entry for entry in signed if entry.suite == file]
        moved = (entry for entry in signed if self._has_moved(entry, suite))
        return here or list(moved) or [entry for entry in named if not entry.suite]

    def excuses(self, suite: Suite, result: Result) -> bool:
        """Whether this is a failure, with only the wrong answers that are listed."""
        entries = self.entries_for(suite, result) if result.status == "failed" else ()
        return any(entry.excuses(result) for entry in entries)

    def change_lines(self, suite: Suite, result: Result) -> list[Line]:
        """How a failure differs from the one that is listed for its scenario, if any is."""
        entries = self.entries_for(suite, result)
        return list(change_lines(entries[0].wrong, result)) if entries else []

    def fixed(self, results: SuiteResults) -> list[KnownFailure]:
        """The entries that were checked and no longer fail."""
        return [entry for entry, found in self._matches(results) if entry.is_fixed(found)]

    def unmatched(self, results: SuiteResults) -> list[KnownFailure]:
        """The entries that name no scenario of this run."""
        return [entry for entry, found in self._matches(results) if not found]

    def updated(self, results: SuiteResults) -> KnownFailures:
        """A copy with this run's wrong answers, and without fixed ones. Other lines are kept."""
        successors: dict[KnownFailure, list[KnownFailure]] = {
            entry: [] for entry in self.fixed(results)
        }
        added: list[KnownFailure] = []
        for suite, result in results:
            if result.status == "failed":
                earlier = self.entries_for(suite, result)
                successors |= {entry: [] for entry in earlier if entry not in successors}
                place = successors[earlier[0]] if earlier else added
                place.append(self._entry(suite, result, earlier))
        lines: list[KnownFailure | str] = [] if _HEADER in self.lines else [_HEADER]
        for line in self.lines:
            lines += successors.get(line, [line]) if isinstance(line, KnownFailure) else [line]
        return KnownFailures(self.path, (*lines, *added))

    def save(self) -> None:
        text = "".join(f"{_format_line(line)}\n" for line in self.lines)
        try:
            write_atomically(self.path, text.encode())
        except OSError as error:
            raise SuiteError([file_error(self.path, "written", error)]) from None

    def _entry(self, suite: Suite, result: Result, earlier: Sequence[KnownFailure]) -> KnownFailure:
        old = earlier[0] if earlier else KnownFailure("")
        unasked = {q: answer for q, answer in old.wrong.items() if not was_asked(q, result)}
        file = _file_name(suite.path.absolute(), self._folder)
        return replace(
            old, name=result.scenario.id, suite=file, wrong=unasked | signature_of(result)
        )

    def _has_moved(self, entry: KnownFailure, suite: Suite) -> bool:
        """Whether the entry's suite no longer exists, and this suite has the same file name."""
        named = Path(entry.suite)
        is_there = os.path.exists(real_path(self._folder / named))
        return named.name == suite.path.name and not is_there

    def _matches(self, results: SuiteResults) -> Iterator[tuple[KnownFailure, list[Result]]]:
        found = defaultdict(list)
        for suite, result in results:
            for entry in self.entries_for(suite, result):
                found[entry].append(result)
        return ((entry, found[entry]) for entry in self.entries)

    @cached_property
    def _folder(self) -> Path:
        return self.path.parent.resolve()

    @cached_property
    def _by_name(self) -> dict[str, list[KnownFailure]]:
        by_name = defaultdict(list)
        for entry in self.entries:
            by_name[entry.name].append(entry)
        return by_name


@cache
def _file_name(suite: Path, folder: Path) -> str:
    real = suite.parent.resolve() / suite.name  # a link may lead out of the project
    named = Path(os.path.relpath(real, folder)) if real.drive == folder.drive else real
    return bundled_name(suite) or named.as_posix()


def _parse_line(line: str) -> KnownFailure | str:
    text = unicodedata.normalize("NFC", line).strip()  # as ids are
    if not text.startswith(("{", "[", '"')):
        name = _COMMENT.sub("", text).strip()
        return KnownFailure(name, comment=text.removeprefix(name)) if name else line
    try:
        data, end = json.JSONDecoder().raw_decode(text)
    except (ValueError, RecursionError):
        raise ValueError("an entry is an id, or JSON on one line") from None
    match data:
        case str(name):
            return KnownFailure(name, comment=text[end:])
        case {"suite": str(suite), "id": str(name), "wrong": dict(wrong)} if suite:
            return KnownFailure(name, suite, wrong, text[end:])
        case {"version": version} if version != VERSION:
            raise ValueError(f"this dicechess cannot read version {quoted(version)}")
        case {"version": _}:
            return _HEADER
    raise ValueError('an entry in JSON needs "suite", "id" and "wrong"')


def _format_line(line: KnownFailure | str) -> str:
    if isinstance(line, str) or line.suite:
        return str(line)
    is_plain = re.fullmatch(r"[\w./:-]+", line.name)
    return (line.name if is_plain else json.dumps(line.name)) + line.comment
