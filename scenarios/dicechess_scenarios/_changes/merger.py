"""Merging each kind of change. Scenarios are matched by id or by exact content."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .._jsonc import canonical_json
from .._model import Review, Scenario, latest_verdicts, standing_reviews
from .._suites import (
    MergedScenario,
    is_derived,
    listed_reviews,
    merge_scenario,
    parse_review,
    same_content,
    scenario_from_dict,
    without_private,
)
from .file import Changes, Edit, Verdict
from .identity import Data
from .log import Log
from .receipt import Note, ReceiptItem
from .verdicts import VerdictRecorder, describe_review
from .workspace import TrackedScenario, Workspace

_CONFLICT_TAG = "merge-conflict"


class Merged(NamedTuple):
    """One change's result, and the scenario as the change left it."""

    item: ReceiptItem
    notes: tuple[Note, ...] = ()
    scenario: Scenario | None = None


class Merger:
    def __init__(self, changes: Changes, workspace: Workspace, log: Log) -> None:
        self.workspace, self.log = workspace, log
        self.recorder = VerdictRecorder(changes, workspace)
        self.kept_in: defaultdict[str, list[str]] = defaultdict(list)  # the sender's suites, by id
        for edit in changes.edits:
            if edit.scenario:
                self.kept_in[edit.id].append(edit.suite)

    def edits(self, edits: Sequence[Edit]) -> list[Merged]:
        """A scenario that was moved has an edit for each suite that it has been in."""
        by_id: defaultdict[str, list[Edit]] = defaultdict(list)
        for edit in edits:
            by_id[edit.id].append(edit)
        done: dict[str, Merged] = {}
        for related in by_id.values():
            done |= self.follow(related)
        return [done.get(edit.change) or self.edit(edit) for edit in edits]

    def follow(self, related: list[Edit]) -> dict[str, Merged]:
        """Go straight from the suite where it was last received to the one where it ends."""
        deletions = [edit for edit in related if edit.scenario is None]
        if not deletions or len(related) == 1:
            return {}
        source = next((e for e in deletions if self.since_received(e).base), deletions[0])
        stops = [e for e in deletions if e is not source and not self.since_received(e).base]
        done = {e.change: _without_target(e, Note("already", "already moved")) for e in stops}
        on_the_way = tuple(version for edit in stops for version in edit.earlier)
        source = source._replace(sent=source.sent + on_the_way)
        if arrival := next((edit for edit in related if edit.is_arrival), None):
            done[source.change], done[arrival.change] = self.move(source, arrival)
        else:
            done[source.change] = self.delete(source)
        return done

    def edit(self, edit: Edit) -> Merged:
        if (scenario := edit.scenario) is None:
            return self.delete(edit)
        edit = self.since_received(edit)
        target = self.find(edit) or self.find_renamed(edit)
        return self.merge(edit, scenario, target) if target else self.add(edit, scenario)

    def since_received(self, edit: Edit) -> Edit:
        """Start from the last version that arrived, so that what was decided about it stands.

        If that was a deletion there is no base, but the version before it may still be here.
        """
        versions = (edit.base, *edit.sent)
        arrived = [0, *(n for n, c in enumerate(edit.sent_as, start=1) if c in self.log.changes)]
        start = max((n for n in arrived if versions[n]), default=0)
        base = versions[arrived[-1]]
        sent = tuple(filter(None, versions[start + 1 :] if base else versions[start:]))
        return edit._replace(base=base, sent=sent, sent_as=())

    def by_id(self, change: Edit | Verdict, digests: set[str]) -> TrackedScenario | None:
        """Suites may share an id, so one in another suite needs more than that to count."""
        key = self.workspace.key_of(change.suite)
        if target := self.workspace.in_suite(key, change.id):
            return target
        named = self.workspace.named(change.id)
        if key is not None and not is_derived(change.id):
            named = [target for target in named if target.scenario.digest in digests]
        return named[0] if len(named) == 1 else None

    def find(self, edit: Edit) -> TrackedScenario | None:
        if target := self.workspace.in_suite(self.workspace.key_of(edit.suite), edit.id):
            return target
        if edit.base is None and not edit.sent and not is_derived(edit.id):
            return None
        return self.by_id(edit, {scenario_from_dict(data).digest for data in edit.earlier})

    def copies_of(self, edit: Edit) -> list[TrackedScenario]:
        """The scenarios with the position and expectations of the edit's base."""
        return self.workspace.with_digest(scenario_from_dict(edit.base).digest) if edit.base else []

    def find_renamed(self, edit: Edit) -> TrackedScenario | None:
        """The only scenario that equals the edit's base in all but its id."""
        data = self.workspace.data
        copies = [t for t in self.copies_of(edit) if edit.base and _is_same(edit.base, data(t))]
        return copies[0] if len(copies) == 1 else None

    def find_judged(self, verdict: Verdict) -> TrackedScenario | None:
        """Without its id, a verdict goes to the only scenario with the content that it judged."""
        digest = verdict.review.digest
        if target := self.by_id(verdict, {digest}):
            copy = target.copy
            return (
                copy
                if copy and copy.scenario.digest == digest != target.scenario.digest
                else target
            )
        same = self.workspace.with_digest(digest)
        found = [target for target in same if target.scenario.title == verdict.title]
        if not found and is_derived(verdict.id):  # a new title changes a derived id
            key = self.workspace.key_of(verdict.suite)
            found = [t for t in same if t.suite == key and not self.workspace.data(t).get("id")]
        return found[0] if len(found) == 1 else None

    def verdict(self, verdict: Verdict) -> Merged:
        review = verdict.review
        if target := self.find_judged(verdict):
            note = self.recorder.record(target, review, verdict.written, verdict.repeat)
            return _result(target, note)
        text = f"{describe_review(review)}; not recorded: there is no such scenario here"
        return _without_target(verdict, Note("missing", text, review))

    def add(self, edit: Edit, scenario: Data) -> Merged:
        if edit.base and _is_same(edit.base, scenario):
            text = "moved or saved again by the sender, but deleted here: it stays deleted"
            return _without_target(edit, Note("conflict", text))
        key = self.workspace.destination(edit.suite, edit.suite_title)
        if target := self.workspace.in_suite(key, edit.id):
            return self.merge(edit, scenario, target)
        note = Note("added", "added")
        if edit.base is not None:
            text = "deleted or rewritten here, but edited by the sender: their version is added"
            note = Note("conflict", text)
        fields = {name: value for name, value in scenario.items() if name != "reviews"}
        target = self.workspace.add(key, edit.id, fields)
        return _result(target, note, *self.record_reviews(edit, scenario, target))

    def merge(self, edit: Edit, scenario: Data, target: TrackedScenario) -> Merged:
        result = _merged(edit, self.workspace.data(target), scenario)
        notes = [
            *self.keep_their_side(target, result, scenario),
            *self.apply_fields(target, result.ours),
            *self.record_reviews(edit, scenario, target),
        ]
        merged = _result(target, *notes or [Note("already", "already there")])
        copy = target.copy.scenario.id if result.conflicts and target.copy else None
        return merged._replace(item=merged.item._replace(copy=copy))

    def record_reviews(self, edit: Edit, scenario: Data, target: TrackedScenario) -> Iterator[Note]:
        """Those that the edit itself added. One that was removed here does not come back."""
        before = Counter(map(parse_review, listed_reviews((edit.base or {}).get("reviews"))))
        seen: Counter[Review] = Counter()
        for written in listed_reviews(scenario.get("reviews")):
            seen[review := parse_review(written)] += 1
            if seen[review] > before[review]:
                note = self.recorder.record(target, review, written, seen[review] - 1)
                if note.outcome != "already":
                    yield note

    def apply_fields(self, target: TrackedScenario, merged: Data) -> Iterator[Note]:
        ours, standing = self.workspace.data(target), standing_reviews(target.scenario)
        fields = [
            n for n in ours | merged if canonical_json(ours.get(n)) != canonical_json(merged.get(n))
        ]
        if fields:
            self.workspace.change(target, merged)
            yield Note("edited", f"changed {', '.join(fields)}")
        for review in standing:
            if not review.applies_to(target.scenario.digest):
                yield Note("edited", f"the verdict of {review.by} is now stale")

    def keep_their_side(
        self, target: TrackedScenario, result: MergedScenario, sent: Data
    ) -> Iterator[Note]:
        """The copy is named after what was sent, so that it is found even without the log."""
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

    def delete(self, edit: Edit) -> Merged:
        target = self.find(edit)
        if target is None:
            note = Note("already", "already deleted")
            if copies := self.copies_of(edit):
                places = ", ".join(f"{t.scenario.id} in {t.suite}" for t in copies)
                text = f"deleted by the sender, but a renamed copy is here, and stays: {places}"
                note = Note("conflict", text)
            return _without_target(edit, note)
        if target.suite in map(self.workspace.key_of, self.kept_in[edit.id]):
            return _without_target(edit, Note("already", "already moved"))
        if not any(_is_same(version, self.workspace.data(target)) for version in edit.earlier):
            why = "it was changed here"
        elif names := dict.fromkeys(r.by for r in latest_verdicts(target.scenario.reviews)):
            why = f"it has a verdict by {', '.join(names)}"
        else:
            target.is_deleted = True
            return _result(target, Note("deleted", "deleted"))._replace(scenario=None)
        return _result(target, Note("conflict", f"deleted by the sender, but {why}: it stays"))

    def move(self, deletion: Edit, addition: Edit) -> tuple[Merged, Merged]:
        """The scenario goes with its reviews and comments, and is then merged like any edit."""
        assert addition.scenario
        here, there = self.since_received(deletion), self.since_received(addition)
        edit = there._replace(base=here.base or there.base, sent=here.sent + there.sent)
        left = _without_target(deletion, Note("already", "already moved"))
        target = self.find(deletion) or self.find(edit) or self.find_renamed(edit)
        if target is None:
            return left, self.add(edit, addition.scenario)
        key, source = self.workspace.destination(edit.suite, edit.suite_title), target.suite
        if not self.workspace.in_suite(key, target.scenario.id):
            left, target.suite = _result(target, Note("deleted", f"moved to {key}")), key
        elif source != key:
            left = _result(
                target, Note("conflict", f"not moved: {key} has a scenario with this id")
            )
        arrived = self.merge(edit, addition.scenario, target)
        if target.suite != source and arrived.item.outcome == "already":
            arrived = _result(target, Note("added", f"moved from {source}"))
        return left, arrived


def _is_same(theirs: Data, ours: Data) -> bool:
    """Ids are matched apart, and a site does not show the maintainer's private fields."""
    one, other = (without_private(data) | {"id": None} for data in (theirs, ours))
    return one == other or same_content(one, other)


def _merged(edit: Edit, ours: Data, theirs: Data) -> MergedScenario:
    """Merge from the best base. An earlier file may have been merged before there was a log."""
    # The id is already matched, and the recorder adds the reviews one by one.
    aside = {"id": ours.get("id"), "reviews": None}
    bases = [base | aside if base else None for base in (edit.base, *filter(None, edit.sent))]
    equal = [base for base in bases if base and _is_same(base, ours)]
    results = (merge_scenario(base, ours, theirs | aside) for base in equal or bases)
    return min(results, key=lambda result: len(result.conflicts))


def _result(target: TrackedScenario, *notes: Note) -> Merged:
    """The outcome is whatever needs a decision, or else the first real change."""
    main = min(
        notes, key=lambda n: (n.outcome not in ("conflict", "refused"), n.outcome == "already")
    )
    text, scenario = "; ".join(note.text for note in notes), target.scenario
    item = ReceiptItem(target.suite, scenario.id, scenario.title, main.outcome, text)
    return Merged(item, notes, scenario)


def _without_target(change: Edit | Verdict, note: Note) -> Merged:
    item = ReceiptItem(change.suite, change.id, change.title, note.outcome, note.text)
    return Merged(item, (note,))
