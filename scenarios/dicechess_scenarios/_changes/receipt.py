"""What merging changes files did, or would do."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from .._model import Review
from .file_edits import EditedFile

MergeOutcome = Literal[
    "added", "edited", "deleted", "reviewed", "stale", "already", "conflict", "refused", "missing"
]

_COUNTED_AS: dict[MergeOutcome, str] = {
    "added": "added",
    "edited": "edited",
    "deleted": "deleted",
    "reviewed": "reviewed",
    "stale": "stale",
    "already": "already there",
    "conflict": "in conflict",
    "refused": "refused",
    "missing": "not found",
}


class Note(NamedTuple):
    outcome: MergeOutcome
    text: str
    review: Review | None = None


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
        return self.outcome in ("conflict", "refused", "missing")


class Dispute(NamedTuple):
    """One that has just arrived, recorded or not. ``link`` is its page on the sender's site."""

    suite: str
    id: str
    title: str
    outcome: MergeOutcome
    by: str
    note: str
    link: str | None


@dataclass(frozen=True)
class Receipt:
    """``entries`` has one for each edit and then each verdict of each file.

    ``files`` are the suites to write and ``records`` the additions to the log, both by key.
    ``foreign`` says why a file that was forced seems to come from another site.
    """

    by: str
    entries: tuple[ReceiptItem, ...]
    disputes: tuple[Dispute, ...]
    files: Mapping[str, EditedFile]
    records: Mapping[str, bytes]
    foreign: tuple[str, ...] = ()

    @property
    def conflicts(self) -> int:
        return sum(entry.needs_a_decision for entry in self.entries)

    @property
    def summary(self) -> str:
        counts = Counter(entry.outcome for entry in self.entries)
        parts = (f"{counts[o]:,} {words}" for o, words in _COUNTED_AS.items() if counts[o])
        disputed = f"; {len(self.disputes):,} disputed" if self.disputes else ""
        return (", ".join(parts) or "the file holds no changes") + disputed

    def to_dict(self) -> dict[str, Any]:
        return {
            "by": self.by,
            "summary": self.summary,
            "disputes": [dispute._asdict() for dispute in self.disputes],
            "changed": list(self.files),
            "logged": list(self.records),
            "foreign": list(self.foreign),
            "conflicts": self.conflicts,
            "entries": [entry._asdict() for entry in self.entries],
        }
