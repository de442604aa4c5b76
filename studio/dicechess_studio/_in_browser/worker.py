"""Answers the pages from inside a web worker, as the server does over HTTP."""

import json
import random
from pathlib import Path
from typing import TYPE_CHECKING

from dicechess_scenarios import SuiteError, SuiteFile

from .._editor import Editor, Json
from .archives import ArchivedTexts
from .built_suites import BuiltSuites, scenario_data

if TYPE_CHECKING:  # merging is needed only after a new build, so it is imported late
    from dicechess_scenarios._changes import Changes, ReceiptItem


class Worker:
    """Stores no edits itself: each request brings the edits that the browser holds."""

    def __init__(self, suites: bytes) -> None:
        """`suites` is a `text_archive` of what `BuiltSuites` takes."""
        random.seed()  # or every start from one snapshot would draw the same numbers
        self._suites = BuiltSuites(ArchivedTexts(suites))
        self._editor = Editor(self._suites)

    def answer(self, request: str) -> str:
        """From {operation, body, edits} to {status, reply, saved}, both as JSON."""
        name, body, edits = map(json.loads(request).get, ("operation", "body", "edits"))
        reply: Json
        if name == "rebase":
            status, reply = 200, {"edits": self._rebased(edits, body.get("received", []))}
        elif name == "identify":
            status, reply = 200, _identities(edits, body["verdicts"])
        else:
            self._suites.set_edits(edits)
            status, reply = self._editor.dispatch(name, body)
        saved = [self._with_row(edit) for edit in self._suites.take_saved()]
        return json.dumps({"status": status, "reply": reply, "saved": saved})

    def _with_row(self, edit: Json) -> Json:
        """Add the fields that lists show, so that pages can draw them without Python."""
        if edit["scenario"] is None:
            return edit | {"row": None}
        stored = self._editor.dispatch("scenario", edit)[1]
        row = {name: stored["draft"][name] for name in ("title", "tags")}
        row |= {name: stored[name] for name in ("digest", "reviewState", "standing", "reviews")}
        return edit | {"row": row}

    def _rebased(self, edits: list[Json], received: list[str]) -> list[Json | None]:
        """Update each edit made on an earlier build, or give None if this build includes it.

        They are merged together, since moving a scenario takes two edits. ``received`` has the
        identities of their earlier versions that the maintainer has received.
        """
        from dicechess_scenarios._changes import Log, Received, plan_merge

        suites = self._suites
        suites.set_edits([])
        try:
            receipt = plan_merge(
                _as_changes(edits=edits),
                suites.suites(),
                Log({change: Received(change, "edited") for change in received}),
                suites.open,
                lambda key, title: (key, SuiteFile.create(key, title)),
                force=True,
            )
        except SuiteError:  # they are kept as they are, and merging them will say why
            return [{"clashes": True} for _ in edits]
        updates: list[Json | None] = []
        files = {k: SuiteFile(Path(k), f.content, on_disk=False) for k, f in receipt.files.items()}
        for edit, entry in zip(edits, receipt.entries, strict=True):
            if entry.outcome == "already":
                updates.append(None)
            elif entry.outcome == "edited" and edit["scenario"]:
                updates.append(self._merged(entry, files[entry.suite]))
            else:
                updates.append({"clashes": entry.needs_a_decision})
        return updates

    def _merged(self, entry: "ReceiptItem", merged: SuiteFile) -> Json:
        """The edit as if it had been made on this build."""
        self._suites.set_edits([])
        is_built = entry.suite in self._suites.built_keys
        edit = {
            "suite": entry.suite,
            "id": entry.id,
            "base": scenario_data(self._suites.open(entry.suite), entry.id) if is_built else None,
            "scenario": scenario_data(merged, entry.id),
        }
        self._suites.set_edits([edit])
        return self._with_row(edit) | {"clashes": False}


def _as_changes(**lists: list[Json]) -> list["Changes"]:
    from dicechess_scenarios._changes import read_changes

    file = {"format": "dicechess-changes", "version": 1, **lists}
    return read_changes(json.dumps(file).encode(), "the unsent changes")


def _identities(edits: list[Json], verdicts: list[Json]) -> Json:
    """What `merge` derives for the changes that version 0.1.0 stored without an identity."""
    try:
        (changes,) = _as_changes(edits=edits, verdicts=verdicts)
    except SuiteError:
        return {"changes": [{} for _ in edits + verdicts]}
    named = [{"change": edit.change, "sentAs": edit.sent_as} for edit in changes.edits]
    return {"changes": [*named, *({"change": verdict.change} for verdict in changes.verdicts)]}
