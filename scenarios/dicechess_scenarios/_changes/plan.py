"""Merging changes files into suites, in memory. What the log holds is left out."""

from collections.abc import Iterator, Mapping, Sequence
from urllib.parse import urlencode

from .._base import Problem, SuiteError
from .._model import Suite
from .file import Changes, Edit, Verdict
from .log import Log, Received, content_fingerprint, new_record, review_fingerprint
from .merger import Merged, Merger
from .receipt import Dispute, Receipt, ReceiptItem
from .site import why_foreign
from .workspace import CreateSuite, OpenSuite, Workspace


def plan_merge(
    files: Sequence[Changes],
    suites: Mapping[str, Suite],
    log: Log,
    open_file: OpenSuite,
    create: CreateSuite,
    *,
    force: bool = False,
) -> Receipt:
    """Saves nothing, but adds to ``log``. May raise SuiteError."""
    workspace = Workspace(suites, open_file, create)
    entries: list[ReceiptItem] = []
    disputes: list[Dispute] = []
    records, foreign = {}, []
    for changes in files:
        if why := why_foreign(changes, suites, log):
            place = f"another site, {changes.site}" if changes.site else "another site"
            foreign.append(f"the changes seem to come from {place}: {why}")
            if not force:
                hint = "if this is the right folder, use --force"
                raise SuiteError([Problem(path=changes.path, cause=foreign[-1], hint=hint)])
        log.sites |= {changes.site} - {""}
        received: list[Received] = []
        for change, merged in _merge_new(changes, Merger(changes, workspace, log), log):
            entries.append(merged.item)
            disputes += _disputes(changes.site, change, merged)
            received += _to_log(change, merged, log)
        for entry in received:
            log.add(entry)
        if received:
            key, content = new_record(changes.by, changes.site, received)
            records[key] = content
    senders = ", ".join(dict.fromkeys(changes.by for changes in files if changes.by))
    return Receipt(
        senders, tuple(entries), tuple(disputes), workspace.files(), records, tuple(foreign)
    )


def _merge_new(
    changes: Changes, merger: Merger, log: Log
) -> Iterator[tuple[Edit | Verdict, Merged]]:
    new = [edit for edit in changes.edits if edit.change not in log.changes]
    merged = dict(zip((edit.change for edit in new), merger.edits(new), strict=True))
    for edit in changes.edits:
        yield edit, merged.get(edit.change) or _received_before(edit, log)
    for verdict in changes.verdicts:
        known = log.changes.get(verdict.change)
        if known is None or (known.outcome == "missing" and merger.find_judged(verdict)):
            yield verdict, merger.verdict(verdict)
        else:
            yield verdict, _received_before(verdict, log)


def _received_before(change: Edit | Verdict, log: Log) -> Merged:
    text = f"received before ({log.changes[change.change].outcome})"
    return Merged(ReceiptItem(change.suite, change.id, change.title, "already", text))


def _to_log(change: Edit | Verdict, merged: Merged, log: Log) -> Iterator[Received]:
    """A refused verdict is not logged, so that its author can still send it."""
    item, is_edit = merged.item, isinstance(change, Edit)
    if (change.change in log.changes and not merged.notes) or (
        item.outcome == "refused" and not is_edit
    ):
        return
    if isinstance(change, Verdict):
        left = review_fingerprint(change.review) if merged.scenario else ""
        yield Received(change.change, item.outcome, item.suite, item.id, "", left)
        return
    yield from (Received(c, "replaced") for c in change.sent_as if c not in log.changes)
    left = content_fingerprint(merged.scenario) if merged.scenario else ""
    yield Received(change.change, item.outcome, item.suite, item.id, item.text, left)


def _disputes(site: str, change: Edit | Verdict, merged: Merged) -> Iterator[Dispute]:
    item = merged.item
    for outcome, _, review in merged.notes:
        if review and review.verdict == "disputed":
            query = urlencode({"suite": change.suite, "id": change.id, "view": "review"})
            is_address = site.startswith(("https://", "http://"))
            link = f"{site.rstrip('/')}/studio/?{query}" if is_address else None
            yield Dispute(item.suite, item.id, item.title, outcome, review.by, review.note, link)
