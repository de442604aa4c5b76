"""Reads back what ``dicechess check --format json`` wrote."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from .._base import literal
from .._checking import only_bookkeeping
from .._model import Difference, EngineFailure, Result, first_error
from .._protocol import MAX_REPORT_BYTES
from .paths import data_without_home

if TYPE_CHECKING:
    from .._model import Scenario

REPORT_SCHEMA = Path(__file__).with_name("report.schema.json")

ResultData = dict[str, Any]  # one of a report's "scenarios"; escape its strings before showing them


class ReportError(ValueError):
    """A file is not a report of ``dicechess check``. The text names the file and the cause."""


@dataclass(frozen=True)
class EngineReport:
    """A report. ``name`` is what ``check --name`` was given, or else the file's name."""

    name: str
    scenarios: Sequence[ResultData]
    diagnosis: str | None = None
    rules: tuple[str, ...] = ()  # those that the diagnosis names
    diagnosis_data: Mapping[str, Any] = field(default_factory=dict)  # the whole of "diagnosis"
    house_rules: Mapping[str, Any] | None = None  # a run under house rules shows no conformance

    def result(self, scenario: Scenario) -> Result | None:
        """How the engine did, or None if the scenario was not run or has changed since."""
        entry = self._entry(scenario)
        return read_result(entry, scenario) if entry else None

    def sent(self, scenario: Scenario) -> str:
        """The position as the engine was given it."""
        return self._entry(scenario).get("sent") or scenario.fen_as_written

    def is_known(self, scenario: Scenario) -> bool:
        """Whether this is a failure that the known-failures file listed."""
        return bool(self._entry(scenario).get("known"))

    def broken_statements(self, scenario: Scenario) -> list[str]:
        """The words of the statements that its failure was put down to. Old reports have none."""
        statements = self._entry(scenario).get("statements") or ()
        return [statement.get("text", "") for statement in statements if statement]

    def unmatched(self, scenarios: Iterable[Scenario]) -> int:
        """How many of the report's entries match none of these scenarios."""
        matched = {_key(entry) for entry in map(self._entry, scenarios) if entry}
        return sum(_key(entry) not in matched for entry in self.scenarios)

    def _entry(self, scenario: Scenario) -> ResultData:
        exact = self._by_key.get((scenario.id, scenario.stored_digest))
        return exact or self._by_key.get((scenario.id, ""), {})

    @cached_property
    def _by_key(self) -> dict[tuple[str, str], ResultData]:
        return {_key(entry): entry for entry in self.scenarios}


def _key(entry: ResultData) -> tuple[str, str]:
    return entry["id"], entry.get("digest") or ""


def read_report(path: str | os.PathLike[str]) -> EngineReport:
    """Read a report. Raises `ReportError`."""
    file = Path(path)
    try:
        report = _load(file)
    except OSError as error:
        raise ReportError(f"{literal(file)}: cannot be read: {error.strerror}") from None
    except ReportError as error:
        hint = "write a report with dicechess check --format json"
        raise ReportError(f"{literal(file)}: {error} ({hint})") from None
    name, diagnosis = report.get("name") or literal(file.stem), report.get("diagnosis") or {}
    rules = diagnosis.get("rules")
    if rules is None:  # version 1
        rules = [fault["rule"] for fault in diagnosis.get("faults", ()) if "rule" in fault]
    return EngineReport(
        name,
        report["scenarios"],
        diagnosis=diagnosis.get("sentence"),
        rules=tuple(dict.fromkeys(rules)),
        diagnosis_data=diagnosis,
        house_rules=report.get("houseRules"),
    )


def _load(file: Path) -> Any:
    with file.open("rb") as stream:
        content = stream.read(MAX_REPORT_BYTES + 1)
    if len(content) > MAX_REPORT_BYTES:
        raise ReportError(f"larger than {MAX_REPORT_BYTES >> 20} MiB")
    try:
        report = data_without_home(json.loads(content, object_hook=_without_stderr))
    except (ValueError, RecursionError) as error:
        raise ReportError(f"not JSON: {error}") from None
    if invalid := first_error(report, REPORT_SCHEMA):
        raise ReportError(f"{invalid.place or 'a report'} {invalid.message}")
    _drop_stray_output(report)
    return report


def _without_stderr(data: dict[str, Any]) -> dict[str, Any]:
    """Reports are read in order to be published, and an engine's log may hold secrets."""
    return {key: value for key, value in data.items() if key != "stderr"}


def _drop_stray_output(report: dict[str, Any]) -> None:
    """Some engines log to standard output, and the cause of that failure quotes the line."""
    errors = (entry.get("error") or {} for entry in report["scenarios"])
    symptoms = (report.get("diagnosis") or {}).get("symptoms") or ()
    examples = [symptom["example"] for symptom in symptoms if symptom.get("example")]
    for error in errors:
        if output := error.pop("output", ""):
            cause = error.get("cause") or ""
            error["cause"] = cause.replace(f": {output}", "", 1)
            for example in examples:
                example["deed"] = example.get("deed", "").replace(cause, error["cause"])


def read_result(entry: ResultData, scenario: Scenario) -> Result:
    """The result that an entry was written from. The entry must fit the schema."""
    error = entry.get("error")
    reasons = entry.get("skipReasons") or [entry.get("skipReason")]  # version 1 has only one
    return Result(
        scenario,
        entry["status"],
        tuple(_difference(item, scenario) for item in entry.get("differences") or ()),
        entry.get("omitted") or 0,
        tuple(filter(None, reasons)),
        tuple(entry.get("checked") or ()),
        tuple(entry.get("unchecked") or ()),
        None
        if error is None
        else EngineFailure(**{"cause": "", **_known_fields(EngineFailure, error)}),
        tuple(entry.get("byPositions") or ()),
        tuple(entry.get("answered") or ()),
        tuple(entry.get("declined") or ()),
        tuple(entry.get("tooLarge") or ()),
    )


def _difference(item: dict[str, Any], scenario: Scenario) -> Difference:
    difference = Difference.from_dict(item)
    if "bookkeeping" in item or (item["field"], item["kind"]) != ("expectedResults", "wrong"):
        return difference
    # Version 1 did not tell bookkeeping from play.
    kinds = only_bookkeeping(scenario.position, str(item["expected"]), str(item["actual"]))
    return replace(difference, bookkeeping=kinds)


def _known_fields(kind: type, data: dict[str, Any]) -> dict[str, Any]:
    """The fields of a dataclass that the data has. A later version's report may have more."""
    return {f.name: data[f.name] for f in fields(kind) if data.get(f.name) is not None}
