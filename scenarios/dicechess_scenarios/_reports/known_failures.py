"""A file of the wrong answers that an engine is known to give, so that new ones stand out.

Each line is a JSON object: first the file's version and the ops that the engine answers, then a
scenario with its wrong answers and its gaps. Version 2 has no ops and no gaps. A line of version 1
is an id, or ``suite/id``, and excuses any failure. ``#`` starts a comment.
"""

from __future__ import annotations

import json
import os
import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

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
from .gaps import GameOp, Gaps
from .paths import bundled_name, real_path

if TYPE_CHECKING:
    from .._model import Result, Suite

VERSION = 3
_FORMAT = "dicechess-known-failures"
HUNT = "(hunt)"  # the suite of an entry that is about a hunt's finding
_COMMENT = re.compile(r"(?:^|\s)#.*")
_PLAIN_ID = re.compile(r"[\w./:-]+")


class Finding(NamedTuple):
    """What a run found about one scenario."""

    suite: Suite
    result: Result
    gaps: Gaps

    @property
    def fails(self) -> bool:
        return self.result.status == "failed" or bool(self.gaps)


@dataclass(frozen=True)
class _Header:
    version: int = VERSION
    answers: frozenset[GameOp] = frozenset()
    comment: str = ""

    def __str__(self) -> str:
        answers = defaultdict(list)
        for game, op in sorted(self.answers):
            answers[game].append(op)
        data = {"format": _FORMAT, "version": self.version, "answers": answers}
        return json.dumps(data) + self.comment


@dataclass(frozen=True, eq=False)
class KnownFailure:
    """One line that names a scenario. Version 1 has only the ``name``."""

    name: str
    suite: str = ""  # its file, relative to the folder of the known failures
    wrong: Signature = field(default_factory=dict)
    unchecked: Gaps = field(default_factory=dict)
    comment: str = ""
    is_quoted: bool = False

    def __str__(self) -> str:
        if not self.suite:
            return (json.dumps(self.name) if self.is_quoted else self.name) + self.comment
        data = {"suite": self.suite, "id": self.name, "wrong": self.wrong}
        gaps = {"unchecked": self.unchecked} if self.unchecked else {}
        return json.dumps(data | gaps) + self.comment

    def excuses(self, finding: Finding) -> bool:
        return not self.suite or (
            signature_of(finding.result).items() <= self.wrong.items()
            and finding.gaps.items() <= self.unchecked.items()
        )

    def is_fixed(self, findings: Sequence[Finding]) -> bool:
        if any(finding.fails for finding in findings):
            return False
        results = (finding.result for finding in findings)
        return any(r.checked and all(was_asked(q, r) for q in self.wrong) for r in results)


@dataclass(frozen=True)
class KnownFailures:
    """The file's lines. Reading and saving raise `SuiteError`."""

    path: Path
    lines: tuple[_Header | KnownFailure | str, ...] = ()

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
        """Those about scenarios."""
        return [e for e in self.lines if isinstance(e, KnownFailure) and e.suite != HUNT]

    @cached_property
    def hunt_entries(self) -> list[KnownFailure]:
        return [e for e in self.lines if isinstance(e, KnownFailure) and e.suite == HUNT]

    def with_hunt_entries(self, entries: Sequence[KnownFailure]) -> KnownFailures:
        others = [line for line in self.lines if line not in self.hunt_entries]
        header = self._headers[0] if self._headers else _Header()
        return self._with_header(header, [*others, *entries])

    @property
    def answers(self) -> frozenset[GameOp]:
        """The ops that the engine is recorded to answer."""
        return frozenset(op for header in self._headers for op in header.answers)

    def is_recognisable(self, suites: Collection[Suite]) -> bool:
        """Any text reads as version 1, so such a file must list only ids, and one of these."""
        if self._headers or any(entry.suite for entry in self.entries):
            return True
        ids = {
            name
            for suite in suites
            for scenario in suite.scenarios
            for name in (scenario.id, f"{suite.name}/{scenario.id}")
        }
        others = [entry for entry in self.entries if entry.name not in ids]
        are_ids = all(entry.is_quoted or _PLAIN_ID.fullmatch(entry.name) for entry in others)
        return are_ids and len(others) < len(self.entries)

    def entries_for(self, suite: Suite, result: Result) -> list[KnownFailure]:
        """The entries for a scenario. One with a signature takes precedence over version 1."""
        name, file = result.scenario.id, _file_name(suite.path.absolute(), self._folder)
        named = self._by_name[name] + self._by_name[f"{suite.name}/{name}"]
        signed = [entry for entry in named if entry.suite and entry.name == name]
        here = [entry for entry in signed if entry.suite == file]
        moved = (entry for entry in signed if self._follows_move(entry, suite))
        return here or list(moved) or [entry for entry in named if not entry.suite]

    def excuses(self, finding: Finding) -> bool:
        """Whether this fails, with only the wrong answers and gaps that are listed."""
        entries = self.entries_for(finding.suite, finding.result) if finding.fails else ()
        return any(entry.excuses(finding) for entry in entries)

    def change_lines(self, suite: Suite, result: Result) -> list[Line]:
        """How a failure differs from the one that is listed for its scenario, if any is."""
        entries = self.entries_for(suite, result)
        return list(change_lines(entries[0].wrong, result)) if entries else []

    def fixed(self, findings: Sequence[Finding]) -> list[KnownFailure]:
        """The entries that were checked and no longer fail."""
        return [entry for entry, found in self._matches(findings) if entry.is_fixed(found)]

    def unmatched(self, findings: Sequence[Finding]) -> list[KnownFailure]:
        """The entries that name no scenario of this run."""
        return [entry for entry, found in self._matches(findings) if not found]

    def answering(self, answers: Collection[GameOp]) -> KnownFailures:
        """A copy that records these ops, and otherwise means the same."""
        old = self._headers[0] if self._headers else _Header(version=2)
        return self._with_header(replace(old, answers=frozenset(answers)), self.lines)

    def updated(self, findings: Sequence[Finding]) -> KnownFailures:
        """A copy with this run's failures, and without fixed ones. Other lines are kept."""
        successors: dict[KnownFailure, list[KnownFailure]] = {
            entry: [] for entry in self.fixed(findings)
        }
        added: list[KnownFailure] = []
        for finding in findings:
            if finding.fails:
                earlier = self.entries_for(finding.suite, finding.result)
                successors |= {entry: [] for entry in earlier if entry not in successors}
                place = successors[earlier[0]] if earlier else added
                place.append(self._entry(finding, earlier))
        lines: list[_Header | KnownFailure | str] = []
        for line in self.lines:
            lines += successors.get(line, [line]) if isinstance(line, KnownFailure) else [line]
        old = self._headers[0] if self._headers else _Header()
        return self._with_header(replace(old, version=VERSION), [*lines, *added])

    def save(self) -> None:
        text = "".join(f"{line}\n" for line in self.lines)
        try:
            write_atomically(self.path, text.encode())
        except OSError as error:
            raise SuiteError([file_error(self.path, "written", error)]) from None

    def _with_header(
        self, header: _Header, lines: Sequence[_Header | KnownFailure | str]
    ) -> KnownFailures:
        rest = (line for line in lines if not isinstance(line, _Header))
        return KnownFailures(self.path, (header, *rest))

    def _entry(self, finding: Finding, earlier: Sequence[KnownFailure]) -> KnownFailure:
        suite, result, gaps = finding
        old = earlier[0] if earlier else KnownFailure("")
        unasked = {q: answer for q, answer in old.wrong.items() if not was_asked(q, result)}
        file = _file_name(suite.path.absolute(), self._folder)
        wrong = unasked | signature_of(result)
        return KnownFailure(result.scenario.id, file, wrong, gaps, old.comment)

    def _follows_move(self, entry: KnownFailure, suite: Suite) -> bool:
        """In version 2, an entry whose suite is gone applies to one with the same file name."""
        if any(header.version > 2 for header in self._headers):
            return False
        named = Path(entry.suite)
        is_there = os.path.exists(real_path(self._folder / named))
        return named.name == suite.path.name and not is_there

    def _matches(self, findings: Sequence[Finding]) -> Iterator[tuple[KnownFailure, list[Finding]]]:
        found = defaultdict(list)
        for finding in findings:
            for entry in self.entries_for(finding.suite, finding.result):
                found[entry].append(finding)
        return ((entry, found[entry]) for entry in self.entries)

    @cached_property
    def _headers(self) -> list[_Header]:
        return [line for line in self.lines if isinstance(line, _Header)]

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


def _parse_line(line: str) -> _Header | KnownFailure | str:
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
            return KnownFailure(name, comment=text[end:], is_quoted=True)
        case {"suite": str(suite), "id": str(name), "wrong": wrong} if suite:
            gaps = _texts(data.get("unchecked", {}), "unchecked")
            return KnownFailure(name, suite, _texts(wrong, "wrong"), gaps, text[end:])
        case {"version": _}:
            return _parse_header(data, text[end:])
    raise ValueError('an entry in JSON needs "suite", "id" and "wrong"')


def _texts(value: object, name: str) -> dict[str, str]:
    if not (isinstance(value, dict) and all(isinstance(text, str) for text in value.values())):
        raise ValueError(f'"{name}" must be an object whose values are text')
    return value


def _parse_header(data: dict[str, object], comment: str) -> _Header:
    match {"format": _FORMAT, "answers": {}} | data:
        case {"format": name} if name != _FORMAT:
            raise ValueError(f"the format is {quoted(name)}, not known failures")
        case {"version": version} if version not in (2, VERSION):
            raise ValueError(f"this dicechess cannot read version {quoted(version)}")
        case {"format": _, "version": _, "answers": _, **others} if others:
            raise ValueError(f"{quoted(next(iter(others)))} is not a field of known failures")
        case {"version": int(version), "answers": dict(answers)} if all(
            isinstance(ops, list) and all(isinstance(op, str) for op in ops)
            for ops in answers.values()
        ):
            pairs = frozenset((game, op) for game, ops in answers.items() for op in ops)
            return _Header(version, pairs, comment)
    raise ValueError('"version" must be a whole number, and "answers" must list ops by game')
