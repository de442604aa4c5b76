"""A hunt's findings in a known-failures file.

An entry names a known fault or a symptom, and holds how often each hunt saw it. A fault is known in
any hunt, since it accounts for each of its wrong answers exactly. A symptom could hide a new bug,
so it is known only in the same hunt, and only while it is no more common.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from .._base import Line
from .known_failures import HUNT, KnownFailure, KnownFailures
from .paths import shown_path

if TYPE_CHECKING:
    from .._diagnosis import Cause, Diagnosis, SymptomGroup
    from .._hunt import Hunt


@dataclass(frozen=True)
class KnownFindings:
    known: KnownFailures
    hunt: Hunt

    def new(self, diagnosis: Diagnosis) -> Diagnosis:
        """The diagnosis without the groups that are known."""
        return replace(
            diagnosis,
            causes=tuple(cause for cause in diagnosis.causes if not self._has_fault(cause)),
            unexplained=tuple(g for g in diagnosis.unexplained if not self._has_symptom(g)),
        )

    def lines(self, diagnosis: Diagnosis) -> Iterator[Line]:
        """What is new, and what this hunt once found and now does not."""
        file = shown_path(self.known.path)
        for group in self.new(diagnosis).groups:
            yield Line(f"NEW, or more common than {file} says: {self._name(group)}", "bad")
        found = set(map(self._name, diagnosis.groups))
        for name, entry in self._entries.items():
            if self._run in entry.wrong and name not in found:
                yield Line(f"Not found again, so remove from {file}: {name}", "warning")

    def updated(self, diagnosis: Diagnosis) -> KnownFindings:
        """With this hunt's counts. What other hunts and `check` recorded is kept."""
        entries = {
            name: replace(entry, wrong={r: n for r, n in entry.wrong.items() if r != self._run})
            for name, entry in self._entries.items()
        }
        for group in diagnosis.groups:
            entry = entries.setdefault(self._name(group), KnownFailure(self._name(group), HUNT))
            entry.wrong[self._run] = str(group.count)
        kept = [entry for entry in entries.values() if entry.wrong]
        return replace(self, known=self.known.with_hunt_entries(kept))

    @property
    def _entries(self) -> dict[str, KnownFailure]:
        return {entry.name: entry for entry in self.known.hunt_entries}

    @property
    def _run(self) -> str:
        return f"seed {self.hunt.seed}, {self.hunt.positions_wanted} positions"

    def _name(self, group: Cause | SymptomGroup) -> str:
        return f"{self.hunt.game.name}: {group.name}"

    def _has_fault(self, cause: Cause) -> bool:
        """`check` may have recorded its draft instead."""
        from .._hunt import draft_id

        drafts = (entry.name for entry in self.known.entries)
        return self._name(cause) in self._entries or draft_id(cause.example) in drafts

    def _has_symptom(self, group: SymptomGroup) -> bool:
        entry = self._entries.get(self._name(group))
        seen = entry.wrong.get(self._run, "") if entry else ""
        return seen.isdecimal() and group.count <= float(seen)
