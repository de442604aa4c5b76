"""Telling whether a changes file was made on this folder's site.

A build never writes to the folder, so before the first merge only its scenarios identify it.
After that the log does: it knows the site's address, and later builds name its first record.
"""

import heapq
import re
from collections.abc import Iterable, Mapping
from pathlib import PurePosixPath

from .._model import Suite
from .file import Changes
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
    ids = {scenario.id for suite in suites.values() for scenario in suite.scenarios}
    added = {edit.id for edit in changes.edits if edit.base is None}
    old = [c for c in changes.all if c.id not in added]
    if not ids.isdisjoint((*changes.sample, *(change.id for change in old))):
        return None
    if changes.sample:
        return "this folder has none of its scenarios"
    names = {PurePosixPath(key).name for key in suites}
    if is_known or any(PurePosixPath(change.suite).name in names for change in old):
        return None
    return "this folder has none of the suites and scenarios that it changes" if old else None


def _address(site: str) -> str:
    """Equal for the usual spellings of one address."""
    return re.sub(r"^https?://(www\.)?|/$", "", site.lower())
