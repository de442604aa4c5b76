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
from .verdicts import Recorder, in_words
from .workspace import Create, Open, TrackedScenario, Workspace

_CONFLICT_TAG = "merge-conflict"


def plan_merge(
    changes: Changes, suites: Mapping[str, Suite], open_file: Open, create: Create
) -> Receipt:
    """Edit the files that the changes concern, and save none. May raise SuiteError."""
    workspace = Workspace(suites, open_file, create)
    merger = _Merger(workspace, Recorder(changes, workspace))
    entries = (*merger.edits(changes.edits), *map(merger.verdict, changes.verdicts))
    return Receipt(changes.by, entries, workspace.files())


class _Merger:
    def __init__(self, workspace: Workspace, recorder: Recorder) -> None:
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
        tracked = self.find(edit)
        if edit.scenario is None:
            return self.delete(edit, tracked)
        return (
            self.merge(edit, edit.scenario, tracked) if tracked else self.add(edit, edit.scenario)
        )

    def verdict(self, verdict: Verdict) -> ReceiptItem:
        review = parse_review(verdict.review)
        tracked = self.workspace.find(
            verdict.suite, verdict.id, Clues(review.digest, verdict.title)
        )
        if tracked is None:
            text = f"{in_words(review)}; not recorded: there is no such scenario here"
            return ReceiptItem(
                verdict.suite, verdict.id, verdict.title or verdict.id, "missing", text
            )
        return _entry(tracked, self.recorder.record(tracked, verdict.review))

    def find(self, edit: Edit) -> TrackedScenario | None:
        data = edit.base or edit.scenario or edit.sent[-1]
        was = scenario_from_dict(data)
        clues = Clues(was.digest, was.title if data.get("title") else "", was.dfen)
        found = self.workspace.find(edit.suite, edit.id, clues)
        is_only_alike = edit.base is None and found and found.scenario.id != edit.id
        return None if is_only_alike else found

    def add(self, edit: Edit, scenario: Data) -> ReceiptItem:
        key = self.workspace.destination(edit.suite, edit.suite_title)
        if tracked := next((h for h in self.workspace.named(edit.id) if h.suite == key), None):
            return self.merge(edit, scenario, tracked)
        tracked = self.workspace.add(key, edit.id, scenario)
        remark = Note("added", "added")
        if edit.base is not None:
            remark = Note("conflict", "deleted here, but edited by the sender: it is put back")
        brought = (Note("reviewed", in_words(r)) for r in standing_reviews(tracked.scenario))
        return _entry(tracked, remark, *brought)

    def merge(self, edit: Edit, scenario: Data, tracked: TrackedScenario) -> ReceiptItem:
        result = _merged(edit, self.workspace.data(tracked), scenario)
        remarks = [
            *self.keep_their_side(tracked, result, scenario),
            *self.take(tracked, result.ours),
        ]
        remarks += self.recorder.record_news(tracked, listed_reviews(scenario.get("reviews")))
        entry = _entry(tracked, *remarks or [Note("already", "already there")])
        return entry._replace(copy=tracked.copy.scenario.id if tracked.copy else None)

    def take(self, tracked: TrackedScenario, merged: Data) -> Iterator[Note]:
        ours, standing = self.workspace.data(tracked), standing_reviews(tracked.scenario)
        fields = [
            n for n in ours | merged if canonical_json(ours.get(n)) != canonical_json(merged.get(n))
        ]
        if fields:
            self.workspace.change(tracked, dict.fromkeys(ours) | merged)
            yield Note("edited", f"changed {', '.join(fields)}")
        for review in standing:
            if review.digest != tracked.scenario.digest:
                yield Note("edited", f"the verdict of {review.by} is now stale")

    def keep_their_side(
        self, tracked: TrackedScenario, result: MergedScenario, sent: Data
    ) -> Iterator[Note]:
        """The copy is named after what was sent, so that a second merge finds it."""
        if not result.conflicts:
            return
        content = canonical_json(sent | {"reviews": None}).encode()
        name = f"{tracked.scenario.id}-{hashlib.sha256(content).hexdigest()[:6]}"
        known = self.workspace.named(name)
        data = result.theirs | {"tags": [*scenario_from_dict(result.theirs).tags, _CONFLICT_TAG]}
        tracked.copy = known[0] if known else self.workspace.add(tracked.suite, name, data)
        fields = ", ".join(conflict.field for conflict in result.conflicts)
        text = f"both sides changed {fields}: ours stays, and the sender's is kept as {name}"
        yield Note("already" if known else "conflict", text)

    def delete(self, edit: Edit, tracked: TrackedScenario | None) -> ReceiptItem:
        if tracked is None:
            return ReceiptItem(edit.suite, edit.id, edit.id, "already", "already deleted")
        ours, bases = self.workspace.data(tracked) | {"id": None}, (edit.base, *edit.sent)
        if not any(base and same_content(base | {"id": None}, ours) for base in bases):
            why = "it was changed here"
        elif names := dict.fromkeys(
            review.by for review in latest_verdicts(tracked.scenario.reviews)
        ):
            why = f"it has a verdict by {', '.join(names)}"
        else:
            tracked.is_deleted = True
            return _entry(tracked, Note("deleted", "deleted"))
        return _entry(tracked, Note("conflict", f"deleted by the sender, but {why}: it stays"))

    def move(self, deletion: Edit, addition: Edit) -> tuple[ReceiptItem, ReceiptItem]:
        """The scenario goes with its reviews and comments, and is then merged like any edit."""
        assert addition.scenario
        edit = addition._replace(base=deletion.base, sent=(*deletion.sent, *addition.sent))
        left = ReceiptItem(deletion.suite, deletion.id, deletion.id, "already", "already moved")
        tracked = self.find(deletion) or self.find(edit)
        if tracked is None:
            return left, self.add(edit, addition.scenario)
        key = self.workspace.destination(edit.suite, edit.suite_title)
        if all(other.suite != key for other in self.workspace.named(tracked.scenario.id)):
            left, tracked.suite = _entry(tracked, Note("deleted", f"moved to {key}")), key
        elif tracked.suite != key:
            left = _entry(
                tracked, Note("conflict", f"not moved: {key} has a scenario with this id")
            )
        arrived = self.merge(edit, addition.scenario, tracked)
        if left.outcome == "deleted" and arrived.outcome == "already":
            arrived = arrived._replace(outcome="added", text=f"moved from {left.suite}")
        return left, arrived


def _merged(edit: Edit, ours: Data, theirs: Data) -> MergedScenario:
    """From whichever version we started at: the site's, or one that an earlier file carried."""
    # Ids have done their work, and reviews must pass the recorder one by one.
    aside = {"id": ours.get("id"), "reviews": None}
    bases = [base | aside if base else None for base in (edit.base, *edit.sent)]
    equal = [base for base in bases if base and same_content(base, ours)]
    results = (merge_scenario(base, ours, theirs | aside) for base in equal or bases)
    return min(results, key=lambda result: len(result.conflicts))


def _entry(tracked: TrackedScenario, *remarks: Note) -> ReceiptItem:
    """The outcome is a conflict if there is one, or else the first that is news."""
    main = min(remarks, key=lambda r: (r.outcome != "conflict", r.outcome == "already"))
    text = "; ".join(remark.text for remark in remarks)
    return ReceiptItem(
        tracked.suite, tracked.scenario.id, tracked.scenario.title, main.outcome, text
    )
