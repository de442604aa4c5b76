"""Editing a suite's file, one scenario at a time."""

import copy
import json
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, Self

from .._base import (
    ConflictError,
    Problem,
    SuiteError,
    encode_like,
    file_error,
    locked,
    quoted,
    read_bytes,
    write_atomically,
)
from .._jsonc import (
    LINES_SUFFIXES,
    Document,
    Layout,
    Part,
    add_comments,
    append_scenarios,
    delete_scenario,
    insert_scenario,
    replace_scenarios,
    take_scenario,
)
from .._model import SCENARIO_FIELDS, Scenario, Suite
from .bundled import schema_address
from .merging import with_review
from .parse_cache import ParsedSuite, parse_suite
from .reader import as_json, scenario_from_dict
from .scenario_edits import apply_edit


class SuiteFile:
    """A suite's text, to be edited and then saved.

    An edit changes only the bytes that it must: order, unknown fields, comments, encoding,
    indentation, line ends and the file's form all stay. An edit that would leave an invalid suite
    raises SuiteError and changes nothing. Nothing reaches the disk before ``save``.
    """

    def __init__(self, path: Path, content: bytes, *, on_disk: bool) -> None:
        """Use ``open`` or ``create``."""
        self._path = path
        self._saved = content if on_disk else None
        self._adopt(parse_suite(content, path))

    @classmethod
    def open(cls, path: str | os.PathLike[str]) -> Self:
        """An existing suite, which must be valid."""
        return cls(Path(path), read_bytes(Path(path)), on_disk=True)

    @classmethod
    def create(cls, path: str | os.PathLike[str], title: str = "", description: str = "") -> Self:
        """A new, empty suite: a bare array, an object if it has a title or a description, or
        JSON Lines if it is named so. Saving it never overwrites a file."""
        path = Path(path)
        header = {k: v for k, v in {"title": title, "description": description}.items() if v}
        if path.suffix.lower() in LINES_SUFFIXES and not header:
            return cls(path, b"", on_disk=False)
        schema = {"$schema": address} if (address := schema_address(path)) else {}
        suite = {**schema, **header, "scenarios": []} if header else []
        text = Layout().render(suite) + "\n"
        return cls(path, text.encode("utf-8", "backslashreplace"), on_disk=False)

    @classmethod
    @contextmanager
    def editing(cls, path: str | os.PathLike[str], title: str = "") -> Iterator[Self]:
        """Open or create a suite, and save it at the end of the block if that raises nothing.

        Other writers wait meanwhile, so they cannot cause a ConflictError.
        """
        with locked(path):
            saved = read_bytes(Path(path)) if os.path.exists(path) else None
            file = cls(Path(path), saved, on_disk=True) if saved else cls.create(path, title)
            file._saved = saved  # an empty file is a new suite, and may be written over
            yield file
            file.save()

    @property
    def content(self) -> bytes:
        """What ``save`` would write."""
        return self._content

    @property
    def suite(self) -> Suite:
        """The suite with the edits so far."""
        return self._suite

    @property
    def document(self) -> Document:
        """The parsed text. It is not part of the public API."""
        return self._document

    @property
    def text(self) -> str:
        return self._document.text

    def data(self, scenario_id: str) -> dict[str, Any]:
        """A copy of a scenario's JSON as written, to change and hand to ``replace``."""
        return copy.deepcopy(dict(self._document.entries[self._index(scenario_id)].value))

    def append(self, data: Mapping[str, Any], comments: Sequence[str] = ()) -> Scenario:
        """Add a scenario at the end, in strict form and with its dice where the last has them.

        ``comments``, as ``take`` returns them, are written above it.
        """
        self.extend([data])
        if comments:
            self._edit(add_comments(self._document, len(self._suite.scenarios) - 1, comments))
        return self._suite.scenarios[-1]

    def extend(self, scenarios: Iterable[Mapping[str, Any]]) -> tuple[Scenario, ...]:
        """Like ``append`` for each, but all or none, and with the file read through only once."""
        valid = [self._validated(data) for data in scenarios]
        if not valid:
            return ()
        # A classical scenario has no dice, so it cannot show where they go.
        old = zip(self._suite.scenarios, self._document.entries, strict=True)
        models = [entry.value for scenario, entry in old if scenario.dice]
        like = models[-1] if models else None
        added = [apply_edit({}, data, like or data) for data in valid]
        self._edit(append_scenarios(self._document, added))
        return self._suite.scenarios[-len(valid) :]

    def replace(self, scenario_id: str, data: Mapping[str, Any]) -> Scenario:
        """Make ``data`` the whole of a scenario. A derived id changes with the content.

        Unknown fields stay even if ``data`` lacks them; to remove one, give it as None.
        """
        index = self._index(scenario_id)
        self.update({scenario_id: data})
        return self._suite.scenarios[index]

    def update(self, scenarios: Mapping[str, Mapping[str, Any]]) -> None:
        """Like ``replace`` for each id, but all or none, and with the file read through once."""
        edits = {}
        for scenario_id, data in scenarios.items():
            old = self._document.entries[index := self._index(scenario_id)].value
            changes = {k: v for k, v in data.items() if k in SCENARIO_FIELDS or old.get(k) != v}
            edits[index] = apply_edit(old, self._validated(changes))
        self._edit(replace_scenarios(self._document, edits))

    def delete(self, scenario_id: str) -> None:
        """Remove a scenario. Any comments in it stay behind in its place."""
        self._edit(delete_scenario(self._document, self._index(scenario_id)))

    def take(self, scenario_id: str) -> list[str]:
        """Remove a scenario together with the comments above, in and beside it. Returns those."""
        text, comments = take_scenario(self._document, self._index(scenario_id))
        self._edit(text)
        return comments

    def insert(self, index: int, part: Part, opening: str) -> Scenario:
        """Put a scenario's text back, with its comments. Not part of the public API."""
        self._edit(insert_scenario(self._document, index, part, opening))
        return self._suite.scenarios[index]

    def add_review(self, scenario_id: str, review: Mapping[str, Any]) -> Scenario:
        """Record a review after those that the scenario has."""
        data, scenario = self.data(scenario_id), self._suite.scenarios[self._index(scenario_id)]
        return self.replace(scenario_id, with_review(data, scenario.reviews, dict(review)))

    def save(self) -> None:
        """Write the file atomically, or raise SuiteError and leave it as it was.

        If the file changed after it was opened, the error is a ConflictError: open it again
        and make the edit again, or use ``editing``.
        """
        write_unless_changed(self._path, self._saved, self._content)
        self._saved = self._content

    def _index(self, scenario_id: str) -> int:
        for index, scenario in enumerate(self._suite.scenarios):
            if scenario.id == scenario_id:
                return index
        cause = f"no scenario has the id {quoted(scenario_id)}"
        raise SuiteError([Problem(path=self._path, cause=cause)])

    def _validated(self, data: Mapping[str, Any]) -> dict[str, Any]:
        try:
            scenario_from_dict(data)
        except SuiteError as error:
            raise SuiteError(replace(p, path=self._path) for p in error.problems) from None
        return dict(json.loads(as_json(data)))

    def _edit(self, text: str) -> None:
        """Use the new text if it is a valid suite. Otherwise raise SuiteError."""
        self._adopt(parse_suite(encode_like(self._content, text), self._path, self._parsed))

    def _adopt(self, parsed: ParsedSuite) -> None:
        self._parsed = parsed
        self._content, self._document, self._suite, _ = parsed


def write_unless_changed(path: Path, opened: bytes | None, content: bytes) -> None:
    """Write atomically, if the file still is as it was ``opened``; None stands for no file."""
    if opened == content and os.path.isfile(path) and read_bytes(path) == content:
        return  # nothing to write, so this works in a read-only folder
    with locked(path):
        present = read_bytes(path) if os.path.exists(path) else None
        if present not in (opened, content):
            cause = "already exists" if opened is None else "changed after it was opened"
            raise ConflictError([Problem(path=path, cause=f"the file {cause}")])
        try:
            if present != content:
                write_atomically(path, content)
        except OSError as error:
            raise SuiteError([file_error(path, "written", error)]) from error
