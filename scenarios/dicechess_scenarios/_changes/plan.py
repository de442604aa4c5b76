"""Merging changes into suites, in memory."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence

from .._jsonc import fingerprint
from .._model import Suite, last_words, standing_reviews
from .._suites import (
    Merged,
    Trace,
    listed_reviews,
    merge_scenario,
    review_key,
    says_the_same,
    scenario_from_dict,
)
from .file import Changes, Data, Edit, Verdict
from .receipt import Entry, Receipt, Remark
from .verdicts import Recorder, in_words
from .workspace import Create, Held, Open, Workspace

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

    def edits(self, edits: Sequence[Edit]) -> list[Entry]:
        added = {e.id: place for place, e in enumerate(edits) if e.scenario and e.base is None}
        moved: dict[int, Entry] = {}
        for place, edit in enumerate(edits):
            if edit.scenario is None and (to := added.pop(edit.id, None)) is not None:
                moved[place], moved[to] = self.move(edit, edits[to])
        return [moved.get(place) or self.edit(edit) for place, edit in enumerate(edits)]

    def edit(self, edit: Edit) -> Entry:
        held = self.find(edit)
        if edit.scenario is None:
            return self.delete(edit, held)
        return self.merge(edit, edit.scenario, held) if held else self.add(edit, edit.scenario)

    def verdict(self, verdict: Verdict) -> Entry:
        review = review_key(verdict.review)
        held = self.workspace.find(verdict.suite, verdict.id, Trace(review.digest, verdict.title))
        if held is None:
            text = f"{in_words(review)}; not recorded: there is no such scenario here"
            return Entry(verdict.suite, verdict.id, verdict.title or verdict.id, "missing", text)
        return _entry(held, self.recorder.record(held, verdict.review))

    def find(self, edit: Edit) -> Held | None:
        data = edit.base or edit.scenario or edit.sent[-1]
        was = scenario_from_dict(data)
        trace = Trace(was.digest, was.title if data.get("title") else "", was.dfen)
        found = self.workspace.find(edit.suite, edit.id, trace)
        is_only_alike = edit.base is None and found and found.scenario.id != edit.id
        return None if is_only_alike else found

    def add(self, edit: Edit, scenario: Data) -> Entry:
        key = self.workspace.destination(edit.suite, edit.suite_title)
        if held := next((h for h in self.workspace.named(edit.id) if h.suite == key), None):
            return self.merge(edit, scenario, held)
        held = self.workspace.add(key, edit.id, scenario)
        remark = Remark("added", "added")
        if edit.base is not None:
            remark = Remark("conflict", "deleted here, but edited by the sender: it is put back")
        brought = (Remark("reviewed", in_words(r)) for r in standing_reviews(held.scenario))
        return _entry(held, remark, *brought)

    def merge(self, edit: Edit, scenario: Data, held: Held) -> Entry:
        result = _merged(edit, self.workspace.data(held), scenario)
        remarks = [*self.keep_their_side(held, result, scenario), *self.take(held, result.ours)]
        remarks += self.recorder.record_news(held, listed_reviews(scenario.get("reviews")))
        entry = _entry(held, *remarks or [Remark("already", "already there")])
        return entry._replace(copy=held.copy.scenario.id if held.copy else None)

    def take(self, held: Held, merged: Data) -> Iterator[Remark]:
        ours, standing = self.workspace.data(held), standing_reviews(held.scenario)
        fields = [
            n for n in ours | merged if fingerprint(ours.get(n)) != fingerprint(merged.get(n))
        ]
        if fields:
            self.workspace.change(held, dict.fromkeys(ours) | merged)
            yield Remark("edited", f"changed {', '.join(fields)}")
        for review in standing:
            if review.digest != held.scenario.digest:
                yield Remark("edited", f"the verdict of {review.by} is now stale")

    def keep_their_side(self, held: Held, result: Merged, sent: Data) -> Iterator[Remark]:
        """The copy is named after what was sent, so that a second merge finds it."""
        if not result.conflicts:
            return
        content = fingerprint(sent | {"reviews": None}).encode()
        name = f"{held.scenario.id}-{hashlib.sha256(content).hexdigest()[:6]}"
        known = self.workspace.named(name)
        data = result.theirs | {"tags": [*scenario_from_dict(result.theirs).tags, _CONFLICT_TAG]}
        held.copy = known[0] if known else self.workspace.add(held.suite, name, data)
        fields = ", ".join(conflict.field for conflict in result.conflicts)
        text = f"both sides changed {fields}: ours stays, and the sender's is kept as {name}"
        yield Remark("already" if known else "conflict", text)

    def delete(self, edit: Edit, held: Held | None) -> Entry:
        if held is None:
            return Entry(edit.suite, edit.id, edit.id, "already", "already deleted")
        ours, bases = self.workspace.data(held) | {"id": None}, (edit.base, *edit.sent)
        if not any(base and says_the_same(base | {"id": None}, ours) for base in bases):
            why = "it was changed here"
        elif names := dict.fromkeys(review.by for review in last_words(held.scenario.reviews)):
            why = f"it has a verdict by {', '.join(names)}"
        else:
            held.is_deleted = True
            return _entry(held, Remark("deleted", "deleted"))
        return _entry(held, Remark("conflict", f"deleted by the sender, but {why}: it stays"))

    def move(self, deletion: Edit, addition: Edit) -> tuple[Entry, Entry]:
        """The scenario goes with its reviews and comments, and is then merged like any edit."""
        assert addition.scenario
        edit = addition._replace(base=deletion.base, sent=(*deletion.sent, *addition.sent))
        left = Entry(deletion.suite, deletion.id, deletion.id, "already", "already moved")
        held = self.find(deletion) or self.find(edit)
        if held is None:
            return left, self.add(edit, addition.scenario)
        key = self.workspace.destination(edit.suite, edit.suite_title)
        if all(other.suite != key for other in self.workspace.named(held.scenario.id)):
            left, held.suite = _entry(held, Remark("deleted", f"moved to {key}")), key
        elif held.suite != key:
            left = _entry(held, Remark("conflict", f"not moved: {key} has a scenario with this id"))
        arrived = self.merge(edit, addition.scenario, held)
        if left.outcome == "deleted" and arrived.outcome == "already":
            arrived = arrived._replace(outcome="added", text=f"moved from {left.suite}")
        return left, arrived


def _merged(edit: Edit, ours: Data, theirs: Data) -> Merged:
    """From whichever version we started at: the site's, or one that an earlier file carried."""
    # Ids have done their work, and reviews must pass the recorder one by one.
    aside = {"id": ours.get("id"), "reviews": None}
    bases = [base | aside if base else None for base in (edit.base, *edit.sent)]
    equal = [base for base in bases if base and says_the_same(base, ours)]
    results = (merge_scenario(base, ours, theirs | aside) for base in equal or bases)
    return min(results, key=lambda result: len(result.conflicts))


def _entry(held: Held, *remarks: Remark) -> Entry:
    """The outcome is a conflict if there is one, or else the first that is news."""
    main = min(remarks, key=lambda r: (r.outcome != "conflict", r.outcome == "already"))
    text = "; ".join(remark.text for remark in remarks)
    return Entry(held.suite, held.scenario.id, held.scenario.title, main.outcome, text)
