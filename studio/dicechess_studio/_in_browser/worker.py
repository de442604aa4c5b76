"""Answers the pages from inside a web worker, as the server does over HTTP."""

import json

from dicechess_scenarios import SuiteError, SuiteFile
from dicechess_scenarios._changes import ReceiptItem, plan_merge, read_changes

from .._editor import Editor, Json
from .built_suites import BuiltSuites, data_of


class Worker:
    """It keeps nothing that matters: each request brings the edits that the browser holds."""

    def __init__(self, texts: str) -> None:
        self._texts = json.loads(texts)
        self._suites = BuiltSuites(self._texts)
        self._editor = Editor(self._suites)

    def answer(self, request: str) -> str:
        """From {operation, body, edits} to {status, reply, saved}, both as JSON."""
        name, body, edits = map(json.loads(request).get, ("operation", "body", "edits"))
        if name == "rebase":
            status, reply = 200, {"edits": self._rebased(edits)}
        else:
            self._suites.lay_over(edits)
            status, reply = self._editor.dispatch(name, body)
        saved = [self._with_row(edit) for edit in self._suites.take_saved()]
        return json.dumps({"status": status, "reply": reply, "saved": saved})

    def _with_row(self, edit: Json) -> Json:
        """With what lists show of the scenario, so that they need no Python."""
        if edit["scenario"] is None:
            return edit | {"row": None}
        stored = self._editor.dispatch("scenario", edit)[1]
        row = {name: stored["draft"][name] for name in ("title", "tags")}
        return edit | {"row": row | {n: stored[n] for n in ("digest", "reviewState", "standing")}}

    def _rebased(self, edits: list[Json]) -> list[Json | None]:
        """What is new about each edit of an earlier build, or None if this build has it already.

        They are judged together, since a move is two of them.
        """
        suites = self._suites
        suites.lay_over([])
        changes = {"format": "dicechess-changes", "version": 1, "edits": edits}
        try:
            receipt = plan_merge(
                read_changes(json.dumps(changes).encode(), "the unsent changes"),
                suites.suites(),
                suites.open,
                lambda key, title: (key, SuiteFile.create(key, title)),
            )
        except SuiteError:  # they are kept as they are, and merging them will say why
            return [{"clashes": True} for _ in edits]
        news: list[Json | None] = []
        for edit, entry in zip(edits, receipt.entries, strict=True):
            if entry.outcome == "already":
                news.append(None)
            elif entry.outcome == "edited" and edit["scenario"]:
                news.append(self._merged(entry, receipt.files[entry.suite]))
            else:
                news.append({"clashes": entry.needs_a_decision})
        return news

    def _merged(self, entry: ReceiptItem, merged: SuiteFile) -> Json:
        """The edit as if it had been made on this build."""
        self._suites.lay_over([])
        is_built = entry.suite in self._texts
        edit = {
            "suite": entry.suite,
            "id": entry.id,
            "base": data_of(self._suites.open(entry.suite), entry.id) if is_built else None,
            "scenario": data_of(merged, entry.id),
        }
        self._suites.lay_over([edit])
        return self._with_row(edit) | {"clashes": False}
