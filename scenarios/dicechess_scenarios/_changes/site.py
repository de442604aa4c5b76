"""Telling whether a changes file was made on this folder's site.

A build never writes to the folder, so before the first merge only its scenarios identify it.
After that the log does: it knows the site's address, and later builds name its first record.
"""

import heapq
import re
from collections.abc import Iterable, Mapping
from pathlib import PurePosixPath

from .._model import Suite
from .._suites import scenario_from_dict
from .file import Changes, Edit, Verdict
from .identity import Data, fingerprint
from .log import Log

_SAMPLE_SIZE = 8


def site_marks(suites: Iterable[Suite], log: Log) -> Data:
    """What a built site puts under ``builtFrom`` in its changes files."""
    ids = {scenario.id for suite in suites for scenario in suite.scenarios}
    sample = {"scenarios": heapq.nsmallest(_SAMPLE_SIZE, ids, key=fingerprint)}
    return sample | ({"record": log.records[0]} if log.records else {})


def why_foreign(changes: Changes, suites: Mapping[str, Suite], log: Log) -> str | None:
    """The reason to think that the file comes from another site, if there is one."""
    if changes.record in log.records:
        return None
    is_known = _address(changes.site) in map(_address, log.sites)
    if changes.site and log.sites and not is_known:
        return f"this folder has received changes only from {', '.join(sorted(log.sites))}"
    if changes.record and not is_known:
        return "that site's folder has received changes that this one has not"
    if any(change.change in log.changes for change in changes.all):
        return None
    known = {(s.id, s.digest) for suite in suites.values() for s in suite.scenarios}
    ids = {name for name, _ in known}
    added = {edit.id for edit in changes.edits if edit.base is None}
    old = [c for c in changes.all if c.id not in added]
    if changes.sample:
        # The sample may miss a part of the site's folder, and an id alone may be a coincidence.
        if ids.isdisjoint(changes.sample) and not any((c.id, _digest(c)) in known for c in old):
            return "this folder has none of its scenarios"
        return None
    if any(change.id in ids for change in old):
        return None
    names = {PurePosixPath(key).name for key in suites}
    if is_known or any(PurePosixPath(change.suite).name in names for change in old):
        return None
    return "this folder has none of the suites and scenarios that it changes" if old else None


def _digest(change: Edit | Verdict) -> str:
    """That of the scenario which the sender saw."""
    if isinstance(change, Verdict):
        return change.review.digest
    return scenario_from_dict(change.base).digest if change.base else ""


def _address(site: str) -> str:
    """Equal for the usual spellings of one address."""
    return re.sub(r"^https?://(www\.)?|/$", "", site.lower())
