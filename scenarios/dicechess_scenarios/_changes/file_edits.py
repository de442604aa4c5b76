"""All of a merge's edits to one suite file, made in one pass over its text."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from .._base import decode, encode_like
from .._jsonc import Document, Layout, Part, patch_object, split_suite
from .._suites import SuiteFile
from .identity import Data


@dataclass(frozen=True)
class EditedFile:
    """``before`` is None for a new file. ``ids`` are those of the scenarios, in their order."""

    path: Path
    before: bytes | None
    content: bytes
    ids: Sequence[str]

    @cached_property
    def lines(self) -> dict[str, int]:
        document = Document(decode(self.content, self.path), self.path)
        lines = (document.line_of(node.start) for node in document.entries)
        return dict(zip(self.ids, lines, strict=True))


class FileEdits:
    def __init__(self, file: SuiteFile, *, is_new: bool = False) -> None:
        self._file, self._is_new = file, is_new
        self._nodes = dict(
            zip((s.id for s in file.suite.scenarios), file.document.entries, strict=True)
        )
        self._frame, parts = split_suite(file.document)
        self._parts: dict[str, Part] = dict(zip(self._nodes, parts, strict=True))
        self._layout = Layout.of(file.document)
        self._newline = self._layout.newline
        self._deleted: set[str] = set()
        self._added: dict[str, tuple[Data, Sequence[str]]] = {}

    def data(self, scenario_id: str) -> Data:
        """The scenario as the file has it. It must not be changed in place."""
        data: Data = self._nodes[scenario_id].value
        return data

    def replace(self, scenario_id: str, data: Data) -> None:
        """``data`` must be valid, and is written as it is spelt."""
        body = patch_object(self._file.document, self._nodes[scenario_id], data, self._layout)
        self._parts[scenario_id] = replace(self._parts[scenario_id], body=body)

    def delete(self, scenario_id: str) -> None:
        """Its comments stay behind, since the sender never saw them."""
        self._deleted.add(scenario_id)

    def take(self, scenario_id: str) -> list[str]:
        """Remove a scenario together with its comments, and return those."""
        return self._parts.pop(scenario_id).comments

    def add(self, data: Data, comments: Sequence[str] = ()) -> None:
        self._added[data["id"]] = data, comments

    def finish(self) -> EditedFile:
        file, parts, comments = self._file, {}, list[str]()
        for name, part in self._parts.items():
            if name in self._deleted:
                comments += part.comments
            else:
                parts[name], comments = part.with_comments_above(comments, self._newline), []
        last = "".join(self._newline + comment for comment in comments)
        frame = replace(
            self._frame, closing=last + self._newline * bool(last) + self._frame.closing
        )
        content = encode_like(file.content, frame.around(list(parts.values()), self._newline))
        if self._added:
            content = _extended(SuiteFile(file.suite.path, content, on_disk=False), self._added)
        before = None if self._is_new else file.content
        return EditedFile(file.suite.path, before, content, [*parts, *self._added])


def _extended(file: SuiteFile, added: Mapping[str, tuple[Data, Sequence[str]]]) -> bytes:
    file.extend(data for data, _ in added.values())
    if not any(comments for _, comments in added.values()):
        return file.content
    (frame, parts), newline = split_suite(file.document), Layout.of(file.document).newline
    for place, (_, comments) in enumerate(added.values(), start=len(parts) - len(added)):
        parts[place] = parts[place].with_comments_above(comments, newline)
    return encode_like(file.content, frame.around(parts, newline))
