"""A parsed suite file: where its header and scenarios are, and on which lines."""

import re
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from .._base import Problem
from .._model import SUITE_FIELDS, intended_field
from .syntax import Node, parse

LINES_SUFFIXES = (".jsonl", ".ndjson")
LINE_END = re.compile(r"\r\n|\r|\n")


class Document:
    """A parsed file, in any of its forms.

    ``header`` is the object around the scenarios and ``array`` the list that holds them. A bare
    array has no header. JSON Lines and a scenario on its own have neither.
    """

    def __init__(self, text: str, path: Path | None = None) -> None:
        self.text = text
        self.path = path
        self.roots, self.syntax_problems, self.complete = parse(text)
        self._last_place = 0, 1
        self.header: Node | None = None
        self.array: Node | None = None
        first = self.roots[0] if self.roots else None
        if first and isinstance(first.value, list):
            self.array = first
        elif first and (holder := _scenarios_member(first)):
            self.header = first
            self.array = holder if isinstance(holder.value, list) else None

    @property
    def entries(self) -> Sequence[Node]:
        """The values that should be scenarios."""
        if self.array:
            return self.array.children
        return () if self.header else self.roots

    @property
    def is_lines(self) -> bool:
        named_so = self.path is not None and self.path.suffix.lower() in LINES_SUFFIXES
        return not (self.array or self.header) and (named_so or len(self.roots) > 1)

    @cached_property
    def first_line_end(self) -> str | None:
        line_end = LINE_END.search(self.text)
        return line_end[0] if line_end else None

    def line_of(self, offset: int) -> int:
        """Counts from the previous call's offset, so that a walk through the file is linear."""
        known, line = self._last_place
        span = sorted((known, offset))
        feeds, returns, pairs = (self.text.count(end, *span) for end in ("\n", "\r", "\r\n"))
        line += (feeds + returns - pairs) * (1 if offset > known else -1)
        self._last_place = offset, line
        return line

    def problem_at(
        self, offset: int, cause: str, hint: str | None = None, field: str | None = None
    ) -> Problem:
        line = self.line_of(offset)
        return Problem(path=self.path, line=line, field=field, cause=cause, hint=hint)


def _scenarios_member(root: Node) -> Node | None:
    if root.member("fen") and not root.member("scenarios"):
        return None
    misspelt = (
        c for c in root.children if intended_field(c.key or "", SUITE_FIELDS) == "scenarios"
    )
    return root.member("scenarios") or next(misspelt, None)
