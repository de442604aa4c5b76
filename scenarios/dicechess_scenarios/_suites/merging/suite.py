"""Merging two edits of one suite's text. Each side's comments and layout stay."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ..._jsonc import (
    LINE_END,
    Document,
    Frame,
    Layout,
    Node,
    Part,
    canonical_json,
    comments_in,
    patch_object,
    split_suite,
    without_comments,
)
from ..._model import Scenario
from ..reader import ScenarioCache, read_suite
from ..scenario_edits import Data
from .scenario import Conflict, merge_fields, merge_scenario, pick_changed, same_content

WHOLE = ""  # the field of a conflict in which one side deleted what the other changed


class MergedSuite(NamedTuple):
    """Two texts that differ only in the conflicts. Each of those has its scenario's id, if any."""

    ours: str
    theirs: str
    conflicts: tuple[tuple[str | None, Conflict], ...]


class _ScenarioText(NamedTuple):
    document: Document
    layout: Layout
    node: Node
    part: Part
    scenario: Scenario


class _Side:
    def __init__(self, text: str, path: Path, cache: ScenarioCache) -> None:
        self.document = document = Document(text, path)
        scenarios = _read(document, path, cache)
        self.frame, parts = split_suite(document)
        rows = zip(document.entries, parts, scenarios, strict=True)
        self.layout = Layout.of(document)
        self.entries = {row[2].id: _ScenarioText(document, self.layout, *row) for row in rows}

    def follow(self, base: "_Side") -> None:
        """Key a renamed scenario by its id in the base, if its digest leaves no doubt."""
        gone, new = base.by_digest(lacking=self), self.by_digest(lacking=base)
        was = {new[d][0]: gone[d][0] for d in new if len(new[d]) == len(gone[d]) == 1}
        self.entries = {was.get(name, name): entry for name, entry in self.entries.items()}

    def by_digest(self, lacking: "_Side") -> defaultdict[str, list[str]]:
        """The ids that the other side lacks."""
        ids = defaultdict(list)
        for name, entry in self.entries.items():
            if name not in lacking.entries:
                ids[entry.scenario.digest].append(name)
        return ids

    @property
    def header(self) -> Data:
        fields = self.document.header.value if self.document.header else {}
        return {name: value for name, value in fields.items() if name != "scenarios"}


def merge_suite(base: str, ours: str, theirs: str, path: Path) -> MergedSuite:
    """Raises SuiteError unless all three and the merge are valid. ``base`` may be empty."""
    cache: ScenarioCache = {}
    old = _Side(base if base.strip() else "[]", path, cache)
    mine, other = _Side(ours, path, cache), _Side(theirs, path, cache)
    mine.follow(old)
    other.follow(old)
    newline = mine.layout.newline
    frames, in_header = _merged_frame(old, mine, other, newline)
    conflicts: list[tuple[str | None, Conflict]] = [(None, conflict) for conflict in in_header]
    versions: tuple[list[Part], list[Part]] = [], []
    rivals = _rival_replacements(old, mine, other)
    for name in _order(list(old.entries), list(mine.entries), list(other.entries)):
        entries = [side.entries.get(name) for side in (old, mine, other)]
        parts, found = _whole(*entries) if name in rivals else _merged_entry(newline, *entries)
        conflicts += ((name, conflict) for conflict in found)
        for version, part in zip(versions, parts, strict=True):
            version += [part] if part else []
    texts = [frame.around(parts, newline) for frame, parts in zip(frames, versions, strict=True)]
    removed = _removed(*(comments_in(text) for text in (base, ours, theirs)))
    texts = [without_comments(text, removed) for text in texts]
    if other.layout.newline != newline:
        texts = [LINE_END.sub(newline, text) for text in texts]
    for text in set(texts):  # two scenarios may have been given one id
        _read(Document(text, path), path, cache)
    return MergedSuite(texts[0], texts[1], tuple(conflicts))


def _read(document: Document, path: Path, cache: ScenarioCache) -> tuple[Scenario, ...]:
    """The versions share most of their scenarios, and each of those is read once."""
    scenarios = read_suite(document, path, used := dict(cache)).scenarios
    cache |= used
    return scenarios


def _rival_replacements(base: _Side, ours: _Side, theirs: _Side) -> set[str]:
    """New scenarios that stand where both sides removed one.

    Each may be that scenario, renamed and rewritten, so taking it could undo the other side's
    deletion or duplicate its edit.
    """
    shared = base.entries.keys() & ours.entries.keys() & theirs.entries.keys()

    def only_in(side: _Side, *others: _Side) -> dict[str, str | None]:
        """Each with the shared scenario that it follows."""
        places, anchor = {}, None
        for name in side.entries:
            if name in shared:
                anchor = name
            elif all(name not in other.entries for other in others):
                places[name] = anchor
        return places

    gaps = set(only_in(base, ours, theirs).values())
    added = only_in(ours, base, theirs) | only_in(theirs, base, ours)
    return {name for name, anchor in added.items() if anchor in gaps}


def _order(base: list[str], ours: list[str], theirs: list[str]) -> list[str]:
    """Our order, unless only they changed it. An addition follows what it follows on its side."""
    shared = set(base) & set(ours) & set(theirs)
    old, mine, other = ([name for name in side if name in shared] for side in (base, ours, theirs))
    first, second = (theirs, ours) if old == mine != other else (ours, theirs)
    both, listed = set(first) & set(second), set(first)
    added: defaultdict[str | None, list[str]] = defaultdict(list)
    anchor = None
    for name in second:
        if name in both:
            anchor = name
        elif name not in listed:
            added[anchor].append(name)
    order, anchor = [], None
    for name in first:
        if name in both:
            order += added[anchor]
            anchor = name
        order.append(name)
    return order + added[anchor]


def _merged_entry(
    newline: str,
    base: _ScenarioText | None,
    ours: _ScenarioText | None,
    theirs: _ScenarioText | None,
) -> tuple[list[Part | None], Iterable[Conflict]]:
    if ours and theirs:
        return _merged_edits(base, ours, theirs, newline)
    kept = ours or theirs
    assert kept
    if base is None:
        return [kept.part] * 2, ()
    if kept.part == base.part or (
        same_content(base.node.value, kept.node.value)
        and set(kept.scenario.reviews) <= set(base.scenario.reviews)
        and set(kept.part.comments) <= set(base.part.comments)
    ):
        return [None] * 2, ()
    return _whole(base, ours, theirs)


def _whole(
    base: _ScenarioText | None, ours: _ScenarioText | None, theirs: _ScenarioText | None
) -> tuple[list[Part | None], Iterable[Conflict]]:
    conflict = Conflict(WHOLE, *(entry and entry.node.value for entry in (base, ours, theirs)))
    return [entry.part if entry else None for entry in (ours, theirs)], [conflict]


def _merged_edits(
    base: _ScenarioText | None, ours: _ScenarioText, theirs: _ScenarioText, newline: str
) -> tuple[list[Part | None], Iterable[Conflict]]:
    old = base.part if base else Part("", "")
    if theirs.part in (ours.part, old):
        return [ours.part] * 2, ()
    if ours.part == old:
        return [theirs.part] * 2, ()
    removed = _removed(old.comments, ours.part.comments, theirs.part.comments)
    # The text that was changed is the one to patch, since the other has nothing to lose.
    source, second = (theirs, ours) if ours.part.body == old.body else (ours, theirs)
    result = merge_scenario(base.node.value if base else None, source.node.value, second.node.value)
    lead, before_comma, trailing = (
        without_comments(
            pick_changed(*(getattr(part, name) for part in (old, ours.part, theirs.part))), removed
        )
        for name in ("lead", "before_comma", "trailing")
    )
    parts: list[Part | None] = []
    for data in (result.ours, result.theirs):
        body = patch_object(source.document, source.node, data, source.layout)
        part = Part(lead, without_comments(body, removed), before_comma, trailing)
        parts.append(
            part.with_comments_above(
                _lost(theirs.part.comments, old.comments, part.comments), newline
            )
        )
    return parts, result.conflicts


def _merged_frame(
    base: _Side, ours: _Side, theirs: _Side, newline: str
) -> tuple[list[Frame], Iterable[Conflict]]:
    *headers, conflicts = merge_fields(base.header, ours.header, theirs.header)
    source, second = (theirs, ours) if ours.frame == base.frame else (ours, theirs)
    if second.header != base.header and not source.document.header:
        source, second = second, source
    frames = []
    for header in headers:
        frame = _with_header(source, header)
        old, new, kept = (_comments(f) for f in (base.frame, second.frame, frame))
        lost = "".join(comment + newline for comment in _lost(new, old, kept))
        frames.append(replace(frame, opening=lost + frame.opening))
    return frames, conflicts


def _with_header(side: _Side, header: Data) -> Frame:
    frame, fields = side.frame, {name: v for name, v in header.items() if v is not None}
    if not side.document.header or canonical_json(fields) == canonical_json(side.header):
        return frame
    empty = Document(frame.opening + frame.closing)
    node = empty.header
    assert node
    new = {name: value for name, value in fields.items() if name not in node.value}
    wanted: Data = {}
    for name, value in node.value.items():
        if name == "scenarios":
            wanted |= new | {name: value}
        elif name in fields:
            wanted[name] = fields[name]
    text = empty.text[: node.start] + patch_object(empty, node, wanted) + empty.text[node.end :]
    return replace(split_suite(Document(text))[0], trailing_comma=frame.trailing_comma)


def _comments(frame: Frame) -> list[str]:
    return comments_in(frame.opening) + comments_in(frame.closing)


def _removed(base: list[str], ours: list[str], theirs: list[str]) -> set[str]:
    """The comments that either side deleted or reworded, unless the other wrote them anew."""
    rewritten = (Counter(ours) | Counter(theirs)) - Counter(base)
    return set(base) - (set(ours) & set(theirs)) - set(rewritten)


def _lost(written: list[str], old: list[str], kept: list[str]) -> list[str]:
    """The comments that one side wrote and that the merged text lacks."""
    return [comment for comment in written if comment not in old and comment not in kept]
