"""The log of what a suites folder has received, which makes each change arrive only once.

Each merged changes file adds a record. Records are never edited and are named by their content,
so any two branches merge cleanly, with or without our driver.
"""

import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple

from .._base import Problem, SuiteError, decode, quoted, read_bytes
from .._model import Review, Scenario, Suite
from .._suites import slug_of
from .identity import fingerprint

LOG_FOLDER = "dicechess-received"

_FORMAT, _VERSION = "dicechess-received", 1


class Received(NamedTuple):
    """What became of one change. ``left`` is the fingerprint of the scenario or review it left."""

    change: str
    outcome: str
    suite: str = ""
    id: str = ""
    text: str = ""
    left: str = ""


@dataclass
class Log:
    changes: dict[str, Received] = field(default_factory=dict)
    records: list[str] = field(default_factory=list)  # their file names, the oldest first
    sites: set[str] = field(default_factory=set)

    def add(self, received: Received) -> None:
        """A verdict that found no scenario gives way to a later attempt, and nothing else does."""
        known = self.changes.get(received.change)
        if known is None or known.outcome == "missing":
            self.changes[received.change] = received


def read_log(root: Path, suites: Iterable[Path] = ()) -> Log:
    """Also reads the logs of merges into a folder below ``root``. Raises SuiteError."""
    below = {folder for path in suites for folder in path.parents if folder.is_relative_to(root)}
    paths = (path for folder in {root, *below} for path in folder.glob(f"{LOG_FOLDER}/[!.]*.json"))
    log = Log()
    for path in sorted(paths, key=lambda path: path.name):
        site, entries = _read_record(path)
        log.records.append(path.name)
        log.sites |= {site} - {""}
        for received in entries:
            log.add(received)
    return log


def _read_record(path: Path) -> tuple[str, list[Received]]:
    text = decode(read_bytes(path), path)
    cause, hint = "this record of received changes is damaged", "restore it, or move it elsewhere"
    try:
        data = json.loads(text)
        if data["format"] == _FORMAT and data["version"] != _VERSION:
            cause = f"it has version {quoted(data['version'])}, and only {_VERSION} can be read"
            hint = "upgrade dicechess"
        else:
            site, entries = data["site"], [Received(**entry) for entry in data["changes"]]
            if all(isinstance(value, str) for entry in ([site], *entries) for value in entry):
                return site, entries
    except (ValueError, LookupError, TypeError, RecursionError):
        pass
    raise SuiteError([Problem(path=path, cause=cause, hint=hint)])


def new_record(by: str, site: str, entries: Iterable[Received]) -> tuple[str, bytes]:
    """A record's path within the folder, and its content, with a line for each change."""
    today = datetime.now(UTC).date().isoformat()
    header = {"format": _FORMAT, "version": _VERSION, "on": today, "by": by, "site": site}
    lines = (json.dumps({n: value for n, value in e._asdict().items() if value}) for e in entries)
    text = json.dumps(header)[:-1] + ', "changes": [\n' + ",\n".join(lines) + "\n]}\n"
    name = "-".join(filter(None, (today, slug_of(by), fingerprint(text)[:10])))
    return f"{LOG_FOLDER}/{name}.json", text.encode()


def content_fingerprint(scenario: Scenario) -> str:
    return fingerprint(scenario.digest, scenario.title, scenario.description, scenario.tags)


def review_fingerprint(review: Review) -> str:
    return fingerprint(review.by, review.on, review.verdict, review.digest)


def published_log(log: Log, suites: Mapping[str, Suite]) -> dict[str, dict[str, Any]]:
    """What a site tells the senders: each change's outcome, and whether it was undone ``since``."""
    now: dict[str, set[str]] = {}
    places = {(key, scenario.id) for key, suite in suites.items() for scenario in suite.scenarios}
    if log.changes:
        for scenario in (scenario for suite in suites.values() for scenario in suite.scenarios):
            now.setdefault(scenario.id, set()).update(_fingerprints(scenario))
    present = set().union(*now.values())

    def since(entry: Received) -> str:
        if not entry.left:
            return (
                "restored"
                if entry.outcome == "deleted" and (entry.suite, entry.id) in places
                else ""
            )
        if entry.left in now.get(entry.id, present):
            return ""
        return "changed" if entry.id in now else "removed"

    return {
        change: {"outcome": entry.outcome, "text": entry.text, "since": since(entry)}
        for change, entry in log.changes.items()
    }


def _fingerprints(scenario: Scenario) -> Iterator[str]:
    yield content_fingerprint(scenario)
    yield from map(review_fingerprint, scenario.reviews)
