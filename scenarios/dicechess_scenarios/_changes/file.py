"""Reading a changes file. It is untrusted, so all of it is validated before any is used."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from .._base import MAX_PROBLEMS, Problem, SuiteError, decode, quoted
from .._jsonc import Document
from .._model import FieldError, ValidationLog, Validator, validator
from .._suites import CHANGES_FORMAT, read_scenario

Data = dict[str, Any]

MAX_CHANGES_BYTES = 4 * 1024 * 1024

_VERSION = 1
# A relative path with no hidden name, ".." or drive letter.
_NAME = r"[^./\\\x00-\x1f][^/\x00-\x1f]*"
_KEY = re.compile(rf"(?![A-Za-z]:)(?!.*\\\.\.){_NAME}(/{_NAME})*")
_ANY_SCENARIO = {"fen": "8/8/8/8/8/8/8/8 w - - 0 1 P", "expectedMoves": []}  # to carry a review


class Edit(NamedTuple):
    """``base`` is None for an addition, and ``scenario`` for a deletion."""

    suite: str
    id: str
    base: Data | None
    scenario: Data | None
    sent: tuple[Data, ...] = ()
    suite_title: str = ""


class Verdict(NamedTuple):
    suite: str
    id: str
    review: Data
    title: str = ""


@dataclass(frozen=True)
class Changes:
    by: str
    edits: tuple[Edit, ...]
    verdicts: tuple[Verdict, ...]


def changes_schema() -> bytes:
    return Path(__file__).with_name("changes.schema.json").read_bytes()


def read_changes(content: bytes, name: str | Path = "the changes file") -> Changes:
    """Raises a SuiteError that lists everything wrong with the file."""
    path = Path(name)
    data = _data(content, path)
    errors = list(_validator()(data)) or list(_content_errors(data))
    if errors:
        problems = (Problem(path=path, field=e.place, cause=e.cause, hint=e.hint) for e in errors)
        raise SuiteError(list(problems)[:MAX_PROBLEMS])
    edits = (
        Edit(
            e["suite"],
            e["id"],
            e["base"],
            e["scenario"],
            tuple(e.get("sent", ())),
            e.get("suiteTitle", ""),
        )
        for e in data.get("edits", ())
    )
    verdicts = (Verdict(**verdict) for verdict in data.get("verdicts", ()))
    return Changes(data.get("by", "").strip(), tuple(edits), tuple(verdicts))


def _data(content: bytes, path: Path) -> Data:
    problem = Problem(
        path=path, cause="this is not a changes file", hint='a site\'s "Send my changes" makes one'
    )
    if len(content) > MAX_CHANGES_BYTES:
        cause = f"the file is larger than the limit of {MAX_CHANGES_BYTES // 2**20} MiB"
        raise SuiteError([replace(problem, cause=cause, hint=None)])
    document = Document(decode(content, path), path)
    if document.syntax_problems:
        raise SuiteError(document.problem_at(*error) for error in document.syntax_problems)
    data = document.roots[0].value if len(document.roots) == 1 else None
    if not isinstance(data, dict) or data.get("format") != CHANGES_FORMAT:
        raise SuiteError([problem])
    if (version := data.get("version", _VERSION)) != _VERSION:
        cause = f"the file has version {quoted(version)}, and only {_VERSION} can be read"
        raise SuiteError([replace(problem, cause=cause, hint="upgrade dicechess")])
    return data


@cache
def _validator() -> Validator:
    return validator(json.loads(changes_schema()))


def _content_errors(data: Data) -> Iterator[FieldError]:
    for kind in ("edits", "verdicts"):
        for index, entry in enumerate(data.get(kind, ())):
            for where, cause, hint in _entry_errors(entry):
                yield FieldError((kind, index, *where), cause, hint)


def _entry_errors(entry: Data) -> Iterator[FieldError]:
    if not _KEY.fullmatch(entry["suite"]):
        yield FieldError(("suite",), f"{quoted(entry['suite'])} is not a path within a folder")
    if "review" in entry:
        for where, cause, hint in _errors_in(_ANY_SCENARIO | {"reviews": [entry["review"]]}):
            yield FieldError(("review", *where[2:]), cause, hint)
        return
    if entry["base"] is None and entry["scenario"] is None and not entry.get("sent"):
        yield FieldError((), "there is neither a base nor a scenario")
    scenarios = [((name,), entry[name]) for name in ("base", "scenario") if entry[name] is not None]
    for place, scenario in (
        *scenarios,
        *((("sent", i), s) for i, s in enumerate(entry.get("sent", ()))),
    ):
        for where, cause, hint in _errors_in(scenario):
            yield FieldError((*place, *where), cause, hint)


def _errors_in(scenario: Data) -> list[FieldError]:
    read_scenario(scenario, None, log := ValidationLog())
    return log.errors
