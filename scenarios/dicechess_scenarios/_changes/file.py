"""Reading a changes file. It is untrusted, so all of it is validated before any is used."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from .._base import MAX_PROBLEMS, Problem, SuiteError, decode, quoted
from .._jsonc import Document
from .._model import FieldError, Review, ValidationLog, Validator, validator
from .._suites import parse_review, read_scenario, review_errors
from .identity import Data, edit_identities, verdict_identity
from .pasted import MARKER, files_in

MAX_CHANGES_BYTES = 4 * 1024 * 1024

_FORMAT, _VERSIONS = "dicechess-changes", (1, 2)
# A relative path with no hidden name, ".." or drive letter.
_NAME = r"[^./\\\x00-\x1f][^/\x00-\x1f]*"
_KEY = re.compile(rf"(?![A-Za-z]:)(?!.*\\\.\.){_NAME}(/{_NAME})*")


class Edit(NamedTuple):
    """``base`` is None for an addition, and ``scenario`` for a deletion.

    ``change`` is its identity, and ``sent_as`` has that of each version in ``sent``.
    """

    change: str
    suite: str
    id: str
    base: Data | None
    scenario: Data | None
    sent: tuple[Data | None, ...]
    sent_as: tuple[str, ...]
    suite_title: str

    @property
    def earlier(self) -> list[Data]:
        return list(filter(None, (self.base, *self.sent)))

    @property
    def is_arrival(self) -> bool:
        """Whether the scenario is new in this suite, or has come back to it."""
        return self.scenario is not None and None in (self.base, *self.sent)

    @property
    def title(self) -> str:
        return str((self.scenario or self.base or {}).get("title") or self.id)


class Verdict(NamedTuple):
    """``repeat`` counts the equal verdicts before it in the file."""

    change: str
    suite: str
    id: str
    title: str
    review: Review
    written: Data
    repeat: int


@dataclass(frozen=True)
class Changes:
    """``sample`` and ``record`` tell which folder the site was built from: see site.py."""

    path: Path
    by: str
    site: str
    sample: tuple[str, ...]
    record: str
    edits: tuple[Edit, ...]
    verdicts: tuple[Verdict, ...]

    @property
    def all(self) -> tuple[Edit | Verdict, ...]:
        return *self.edits, *self.verdicts


def changes_schema() -> bytes:
    return Path(__file__).with_name("changes.schema.json").read_bytes()


def read_changes(content: bytes, name: str | Path = "the changes file") -> list[Changes]:
    """Read a file, or a message that holds some. Raises a SuiteError that lists all its faults."""
    path = Path(name)
    if len(content) > MAX_CHANGES_BYTES:
        cause = f"the file is larger than the limit of {MAX_CHANGES_BYTES // 2**20} MiB"
        raise SuiteError([Problem(path=path, cause=cause)])
    documents = [Document(text := decode(content, path), path)]
    if documents[0].syntax_problems or len(documents[0].roots) != 1:
        pasted, begun = list(files_in(text)), len(MARKER.findall(text))
        if len(pasted) >= max(begun, 1):
            documents = [Document(file, path) for file in pasted]
        elif not begun:
            raise SuiteError([_not_changes(path)])
        elif pasted or not text.lstrip().startswith("{"):
            cause, hint = "the changes are cut short or altered", "ask for them as a file"
            raise SuiteError([Problem(path=path, cause=cause, hint=hint)])
    return [_changes(_data(document, path), path) for document in documents]


def _not_changes(path: Path) -> Problem:
    hint = 'a site\'s "Send my changes" makes one'
    return Problem(path=path, cause="this is not a changes file", hint=hint)


def _data(document: Document, path: Path) -> Data:
    if document.syntax_problems:
        raise SuiteError(document.problem_at(*error) for error in document.syntax_problems)
    data = document.roots[0].value if len(document.roots) == 1 else None
    if not isinstance(data, dict) or data.get("format") != _FORMAT:
        raise SuiteError([_not_changes(path)])
    if (version := data.get("version", 1)) not in _VERSIONS:
        cause = f"the file has version {quoted(version)}, and only 1 and 2 can be read"
        raise SuiteError([replace(_not_changes(path), cause=cause, hint="upgrade dicechess")])
    if errors := list(_validator()(data)) or list(_content_errors(data)):
        problems = (Problem(path=path, field=e.place, cause=e.cause, hint=e.hint) for e in errors)
        raise SuiteError(list(problems)[:MAX_PROBLEMS])
    return data


def _changes(data: Data, path: Path) -> Changes:
    built_from = data.get("builtFrom", {})
    return Changes(
        path,
        data.get("by", "").strip(),
        data.get("site", ""),
        tuple(built_from.get("scenarios", ())),
        built_from.get("record", ""),
        tuple(map(_edit, data.get("edits", ()))),
        tuple(_verdicts(data.get("verdicts", ()))),
    )


def _edit(entry: Data) -> Edit:
    suite, name, base, scenario = (entry[key] for key in ("suite", "id", "base", "scenario"))
    sent = tuple(entry.get("sent", ()))
    given = (*entry.get("sentAs", [None] * len(sent)), entry.get("change"))
    derived = edit_identities(suite, name, (base, *sent, scenario))
    *sent_as, change = (one or other for one, other in zip(given, derived, strict=True))
    title = entry.get("suiteTitle", "")
    return Edit(change, suite, name, base, scenario, sent, tuple(sent_as), title)


def _verdicts(entries: list[Data]) -> Iterator[Verdict]:
    seen: Counter[tuple[str, str, Review]] = Counter()
    for entry in entries:
        suite, name, written = entry["suite"], entry["id"], entry["review"]
        review = parse_review(written)
        repeat = seen[suite, name, review]
        seen[suite, name, review] += 1
        change = entry.get("change") or verdict_identity(name, written, repeat)
        yield Verdict(change, suite, name, entry.get("title") or name, review, written, repeat)


@cache
def _validator() -> Validator:
    return validator(json.loads(changes_schema()))


def _content_errors(data: Data) -> Iterator[FieldError]:
    if data["version"] > 1 and not data.get("by", "").strip():
        yield FieldError(("by",), "the sender's name is missing")
    for kind in ("edits", "verdicts"):
        for index, entry in enumerate(data.get(kind, ())):
            for where, cause, hint in _entry_errors(entry):
                yield FieldError((kind, index, *where), cause, hint)


def _entry_errors(entry: Data) -> Iterator[FieldError]:
    if not _KEY.fullmatch(entry["suite"]):
        yield FieldError(("suite",), f"{quoted(entry['suite'])} is not a path within a folder")
    if "review" in entry:
        for where, cause, hint in review_errors(entry["review"]):
            yield FieldError(("review", *where), cause, hint)
        return
    if entry["base"] is None and entry["scenario"] is None and not entry.get("sent"):
        yield FieldError((), "there is neither a base nor a scenario")
    if "sentAs" in entry and len(entry["sentAs"]) != len(entry.get("sent", ())):
        yield FieldError(("sentAs",), "must be as long as sent")
    scenarios = [((name,), entry[name]) for name in ("base", "scenario") if entry[name] is not None]
    for place, scenario in (
        *scenarios,
        *((("sent", i), s) for i, s in enumerate(entry.get("sent", ())) if s is not None),
    ):
        for where, cause, hint in _errors_in(scenario):
            yield FieldError((*place, *where), cause, hint)


def _errors_in(scenario: Data) -> list[FieldError]:
    read_scenario(scenario, None, log := ValidationLog())
    return log.errors
