"""Merging changes into suites, in memory."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence

from .._jsonc import canonical_json
from .._model import Suite, latest_verdicts, standing_reviews
from .._suites import (
    Clues,
    MergedScenario,
    listed_reviews,
    merge_scenario,
    parse_review,
    same_content,
    scenario_from_dict,
)
from .file import Changes, Data, Edit, Verdict
from .receipt import Note, Receipt, ReceiptItem
from .verdicts import VerdictRecorder, describe_review
from .workspace import CreateSuite, OpenSuite, TrackedScenario, Workspace

_CONFLICT_TAG = "merge-conflict"


def plan_merge(
    changes: Changes, suites: Mapping[str, Suite], open_file: OpenSuite, create: CreateSuite
) -> Receipt:
    """Edit the files that the changes concern, and save none. May raise SuiteError."""
    workspace = Workspace(suites, open_file, create)
    merger = _Merger(workspace, VerdictRecorder(changes, workspace))
    entries = (*merger.edits(changes.edits), *map(merger.verdict, changes.verdicts))
    return Receipt(changes.by, entries, workspace.files())


class _Merger:
    def __init__(self, workspace: Workspace, recorder: VerdictRecorder) -> None:
        self.workspace = workspace
        self.recorder = recorder

    def edits(self, edits: Sequence[Edit]) -> list[ReceiptItem]:
        added = {e.id: place for place, e in enumerate(edits) if e.scenario and e.base is None}
        moved: dict[int, ReceiptItem] = {}
        for place, edit in enumerate(edits):
            if edit.scenario is None and (to := added.pop(edit.id, None)) is not None:
                moved[place], moved[to] = self.move(edit, edits[to])
        return [moved.get(place) or self.edit(edit) for place, edit in enumerate(edits)]

    def edit(self, edit: Edit) -> ReceiptItem:
        target = self.find(edit)
        if edit.scenario is None:
            return self.delete(edit, target)
        return self.merge(edit, edit.scenario, target) if target else self.add(edit, edit.scenario)

    def verdict(self, verdict: Verdict) -> ReceiptItem:
        review = parse_review(verdict.review)
        target = self.workspace.find(verdict.suite, verdict.id, Clues(review.digest, verdict.title))
        if target is None:
            text = f"{describe_review(review)}; not recorded: there is no such scenario here"
            return ReceiptItem(
                verdict.suite, verdict.id, verdict.title or verdict.id, "missing", text
            )
        return _receipt_item(target, self.recorder.record(target, verdict.review))

    def find(self, edit: Edit) -> TrackedScenario | None:
        data = edit.base or edit.scenario or edit.sent[-1]
        was = scenario_from_dict(data)
        clues = Clues(was.digest, was.title if data.get("title") else "", was.dfen)
        found = self.workspace.find(edit.suite, edit.id, clues)
        is_only_alike = edit.base is None and found and found.scenario.id != edit.id
        return None if is_only_alike else found

    def add(self, edit: Edit, scenario: Data) -> ReceiptItem:
        key = self.workspace.destination(edit.suite, edit.suite_title)
        if target := next((t for t in self.workspace.named(edit.id) if t.suite == key), None):
            return self.merge(edit, scenario, target)
        target = self.workspace.add(key, edit.id, scenario)
        note = Note("added", "added")
        if edit.base is not None:
            note = Note("conflict", "deleted here, but edited by the sender: it is put back")
        brought = (Note("reviewed", describe_review(r)) for r in standing_reviews(target.scenario))
        return _receipt_item(target, note, *brought)

    def merge(self, edit: Edit, scenario: Data, target: TrackedScenario) -> ReceiptItem:
        result = _merged(edit, self.workspace.data(target), scenario)
        notes = [
            *self.keep_their_side(target, result, scenario),
            *self.apply_fields(target, result.ours),
        ]
        notes += self.recorder.record_missing(target, listed_reviews(scenario.get("reviews")))
        entry = _receipt_item(target, *notes or [Note("already", "already there")])
        return entry._replace(copy=target.copy.scenario.id if target.copy else None)

    def apply_fields(self, target: TrackedScenario, merged: Data) -> Iterator[Note]:
        ours, standing = self.workspace.data(target), standing_reviews(target.scenario)
        fields = [
            n for n in ours | merged if canonical_json(ours.get(n)) != canonical_json(merged.get(n))
        ]
        if fields:
            self.workspace.change(target, dict.fromkeys(ours) | merged)
            yield Note("edited", f"changed {', '.join(fields)}")
        for review in standing:
            if review.digest != target.scenario.digest:
                yield Note("edited", f"the verdict of {review.by} is now stale")

    def keep_their_side(
        self, target: TrackedScenario, result: MergedScenario, sent: Data
    ) -> Iterator[Note]:
        """The copy is named after what was sent, so that a second merge finds it."""
        if not result.conflicts:
            return
        content = canonical_json(sent | {"reviews": None}).encode()
        name = f"{target.scenario.id}-{hashlib.sha256(content).hexdigest()[:6]}"
        known = self.workspace.named(name)
        data = result.theirs | {"tags": [*scenario_from_dict(result.theirs).tags, _CONFLICT_TAG]}
        target.copy = known[0] if known else self.workspace.add(target.suite, name, data)
        fields = ", ".join(conflict.field for conflict in result.conflicts)
        text = f"both sides changed {fields}: ours stays, and the sender's is kept as {name}"
        yield Note("already" if known else "conflict", text)

    def delete(self, edit: Edit, target: TrackedScenario | None) -> ReceiptItem:
        if target is None:
            return ReceiptItem(edit.suite, edit.id, edit.id, "already", "already deleted")
        ours, bases = self.workspace.data(target) | {"id": None}, (edit.base, *edit.sent)
        if not any(base and same_content(base | {"id": None}, ours) for base in bases):
            why = "it was changed here"
        elif names := dict.fromkeys(
            review.by for review in latest_verdicts(target.scenario.reviews)
        ):
            why = f"it has a verdict by {', '.join(names)}"
        else:
            target.is_deleted = True
            return _receipt_item(target, Note("deleted", "deleted"))
        return _receipt_item(
            target, Note("conflict", f"deleted by the sender, but {why}: it stays")
        )

    def move(self, deletion: Edit, addition: Edit) -> tuple[ReceiptItem, ReceiptItem]:
        """The scenario goes with its reviews and comments, and is then merged like any edit."""
        assert addition.scenario
        edit = addition._replace(base=deletion.base, sent=(*deletion.sent, *addition.sent))
        left = ReceiptItem(deletion.suite, deletion.id, deletion.id, "already", "already moved")
        target = self.find(deletion) or self.find(edit)
        if target is None:
            return left, self.add(edit, addition.scenario)
        key = self.workspace.destination(edit.suite, edit.suite_title)
        if all(other.suite != key for other in self.workspace.named(target.scenario.id)):
            left, target.suite = _receipt_item(target, Note("deleted", f"moved to {key}")), key
        elif target.suite != key:
            left = _receipt_item(
                target, Note("conflict", f"not moved: {key} has a scenario with this id")
            )
        arrived = self.merge(edit, addition.scenario, target)
        if left.outcome == "deleted" and arrived.outcome == "already":
            arrived = arrived._replace(outcome="added", text=f"moved from {left.suite}")
        return left, arrived


def _merged(edit: Edit, ours: Data, theirs: Data) -> MergedScenario:
    """Merge from the best base: the site's version, or one that an earlier changes file sent."""
    # The id is already matched, and the recorder adds the reviews one by one.
    aside = {"id": ours.get("id"), "reviews": None}
    bases = [base | aside if base else None for base in (edit.base, *edit.sent)]
    equal = [base for base in bases if base and same_content(base, ours)]
    results = (merge_scenario(base, ours, theirs | aside) for base in equal or bases)
    return min(results, key=lambda result: len(result.conflicts))


def _receipt_item(target: TrackedScenario, *notes: Note) -> ReceiptItem:
    """The outcome is a conflict if there is one, or else the first real change."""
    main = min(notes, key=lambda r: (r.outcome != "conflict", r.outcome == "already"))
    text = "; ".join(note.text for note in notes)
    return ReceiptItem(target.suite, target.scenario.id, target.scenario.title, main.outcome, text)
