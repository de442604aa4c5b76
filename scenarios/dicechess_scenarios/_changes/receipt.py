"""What merging a changes file did, or would do."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from .._suites import SuiteFile

MergeOutcome = Literal[
    "added", "edited", "deleted", "reviewed", "stale", "already", "conflict", "missing"
]

_COUNTED_AS: dict[MergeOutcome, str] = {
    "added": "added",
    "edited": "edited",
    "deleted": "deleted",
    "reviewed": "reviewed",
    "stale": "stale",
    "already": "already there",
    "conflict": "in conflict",
    "missing": "not found",
}


class Note(NamedTuple):
    outcome: MergeOutcome
    text: str


class ReceiptItem(NamedTuple):
    """The result of one edit or verdict. Every field but ``outcome`` may hold untrusted text.

    ``copy`` is the id under which the sender's side of a conflict is kept.
    """

    suite: str
    id: str
    title: str
    outcome: MergeOutcome
    text: str
    copy: str | None = None

    @property
    def needs_a_decision(self) -> bool:
        return self.outcome in ("conflict", "missing")


@dataclass(frozen=True)
class Receipt:
    """An entry for each edit and then each verdict, and the files that they change, by key."""

    by: str
    entries: tuple[ReceiptItem, ...]
    files: Mapping[str, SuiteFile]

    @property
    def conflicts(self) -> int:
        return sum(entry.needs_a_decision for entry in self.entries)

    @property
    def summary(self) -> str:
        counts = Counter(entry.outcome for entry in self.entries)
        parts = (f"{counts[o]:,} {words}" for o, words in _COUNTED_AS.items() if counts[o])
        return ", ".join(parts) or "the file holds no changes"

    def to_dict(self) -> dict[str, Any]:
        return {
            "by": self.by,
            "summary": self.summary,
            "changed": list(self.files),
            "conflicts": self.conflicts,
            "entries": [entry._asdict() for entry in self.entries],
        }
