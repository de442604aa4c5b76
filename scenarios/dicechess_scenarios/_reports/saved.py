"""Reads back what ``dicechess check --format json`` wrote."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from types import NoneType
from typing import TYPE_CHECKING, Any, get_args

from .._base import quoted, read_start, readable_name
from .._model import Breakdown, Difference, Kind, Result, Status
from .._protocol import MAX_REPORT_BYTES

if TYPE_CHECKING:
    from .._model import Scenario

_WORST_LAST = ("passed", "skipped", "failed")


class ReportError(ValueError):
    """A file is not a report of ``dicechess check``. The text names the file and the cause."""


@dataclass(frozen=True, kw_only=True)
class ReportEntry:
    """One scenario's `Result`, as a report has it. Every string is users' text."""

    id: str
    status: Status
    title: str = ""
    suite: str = ""
    dfen: str = ""
    digest: str = ""
    differences: tuple[Difference, ...] = ()
    omitted: int = 0
    skip_reason: str | None = None
    checked: tuple[str, ...] = ()
    unchecked: tuple[str, ...] = ()
    error: Breakdown | None = None
    known: bool = False  # a failure that the known-failures file lists

    @property
    def passed_in_part(self) -> bool:
        return self.status == "skipped" and bool(self.checked)

    def result(self, scenario: Scenario) -> Result:
        """The result that this entry was written from."""
        return Result(
            scenario,
            self.status,
            self.differences,
            self.omitted,
            self.skip_reason,
            self.checked,
            self.unchecked,
            self.error,
        )


@dataclass(frozen=True)
class EngineReport:
    """A report. ``name`` is what ``check --name`` was given, or else the file's name."""

    name: str
    scenarios: tuple[ReportEntry, ...]
    diagnosis: str | None = None

    @cached_property
    def entries(self) -> Mapping[str, ReportEntry]:
        """The entries by id. Where suites share an id this has the worst; `find` is exact."""
        ranked = sorted(self.scenarios, key=lambda entry: _WORST_LAST.index(entry.status))
        return {entry.id: entry for entry in ranked}

    def find(self, scenario: Scenario) -> ReportEntry | None:
        """The entry for this scenario, or None if it was not run or has changed since."""
        exact = self._by_content.get((scenario.id, scenario.digest))
        return exact or self._by_content.get((scenario.id, ""))

    @cached_property
    def _by_content(self) -> dict[tuple[str, str], ReportEntry]:
        return {(entry.id, entry.digest): entry for entry in self.scenarios}


def read_report(path: str | os.PathLike[str]) -> EngineReport:
    """Read a report. Raises `ReportError`."""
    file = Path(path)
    try:
        report = _Fields(_load(file), "")
        entries, diagnosis = report.get("scenarios", list), report.part("diagnosis")
        return EngineReport(
            report.get("name", str, NoneType) or readable_name(file.stem),
            tuple(read_entry(entry, f"scenarios[{n}]") for n, entry in enumerate(entries)),
            diagnosis.text("sentence") if diagnosis else None,
        )
    except OSError as error:
        raise ReportError(f"{readable_name(file)}: cannot be read: {error.strerror}") from None
    except ReportError as error:
        hint = "write a report with dicechess check --format json"
        raise ReportError(f"{readable_name(file)}: {error} ({hint})") from None


def _load(file: Path) -> object:
    content = read_start(file, MAX_REPORT_BYTES + 1)
    if len(content) > MAX_REPORT_BYTES:
        raise ReportError(f"larger than {MAX_REPORT_BYTES >> 20} MiB")
    try:
        return json.loads(content)
    except (ValueError, RecursionError) as error:
        raise ReportError(f"not JSON: {error}") from None


def read_entry(data: object, where: str = "entry") -> ReportEntry:
    """One entry of a report's ``scenarios``."""
    entry = _Fields(data, where)
    differences = enumerate(entry.get("differences", list, NoneType) or ())
    error = entry.part("error")
    return ReportEntry(
        id=entry.get("id", str),
        status=entry.choice("status", get_args(Status)),
        title=entry.text("title"),
        suite=entry.text("suite"),
        dfen=entry.text("dfen"),
        digest=entry.text("digest"),
        differences=tuple(
            _difference(_Fields(item, f"{where}.differences[{n}]")) for n, item in differences
        ),
        omitted=entry.get("omitted", int, NoneType) or 0,
        skip_reason=entry.get("skipReason", str, NoneType),
        checked=entry.texts("checked"),
        unchecked=entry.texts("unchecked"),
        error=Breakdown(*map(error.text, ("cause", "request", "stderr"))) if error else None,
        known=bool(entry.get("known", bool, NoneType)),
    )


def _difference(fields: _Fields) -> Difference:
    return Difference(
        fields.get("field", str),
        fields.choice("kind", get_args(Kind)),
        fields.get("subject", str),
        fields.get("expected", str, int),
        fields.get("actual", str, int),
        fields.get("message", str),
        fields.get("rule", str, NoneType),
        fields.get("witness", str, NoneType),
    )


class _Fields:
    """A JSON object whose fields are taken out by type, with errors that name the place."""

    def __init__(self, data: object, where: str) -> None:
        if not isinstance(data, dict):
            raise ReportError(f"{where or 'a report'} must be an object in {{ }}")
        self._data = data
        self._prefix = f"{where}." if where else ""

    def get(self, key: str, *types: type) -> Any:
        if type(value := self._data.get(key)) not in types:
            raise self._bad(key)
        return value

    def text(self, key: str) -> str:
        return self.get(key, str, NoneType) or ""

    def texts(self, key: str) -> tuple[str, ...]:
        values = tuple(self.get(key, list, NoneType) or ())
        if not all(isinstance(value, str) for value in values):
            raise self._bad(key)
        return values

    def choice(self, key: str, choices: tuple[str, ...]) -> Any:
        if (value := self.get(key, str)) not in choices:
            raise self._bad(key)
        return value

    def part(self, key: str) -> _Fields | None:
        value = self._data.get(key)
        return None if value is None else _Fields(value, self._prefix + key)

    def _bad(self, key: str) -> ReportError:
        cause = f"cannot be {quoted(self._data[key])}" if key in self._data else "is missing"
        return ReportError(f"{self._prefix}{key} {cause}")
