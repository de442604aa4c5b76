"""The file to import: DFENs one to a line, or JSON that holds DFENs and game records."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from dicechess import DfenError, Position, dfen_warnings

from .._base import MAX_PROBLEMS, Problem
from .._jsonc import BLANK, Document, Node
from .record import Record, RecordReader

_WANTED = 'give DFENs, one to a line, or game records with a list under "turns"'
_LINE = re.compile(r"[^\r\n]+")
_COMMENT = re.compile(r"#|(?:^|\s)//")
_FENCE = re.compile(r"(?m)^```\w*")  # what a copy from Markdown leaves around the text
_PADDING = " \t\f\u00a0\u200b\ufeff\x1a,;"
_HEADINGS = ("dfen", "fen", "position")
_PGN_TAG = re.compile(r'\[[A-Z]\w*\s+"')


class SourceFile:
    """Gives what can be read, and gathers what is wrong with the rest."""

    def __init__(self, text: str, path: Path) -> None:
        self.path = path
        self.problems: list[Problem] = []
        self.warnings: list[Problem] = []
        self._document = Document(_FENCE.sub("", text), path)
        self._games = 0

    def read(self) -> Iterator[Record | Position]:
        text = self._document.text
        blank = BLANK.match(text)
        assert blank
        if blank.end() == len(text):
            self.report(0, "the file is empty", _WANTED)
        elif _PGN_TAG.match(text, blank.end()):
            self.report(blank.end(), "this looks like PGN, which is not read", _WANTED)
        else:
            for entry in self._json() if text[blank.end()] in "[{" else self._lines():
                if len(self.problems) > MAX_PROBLEMS:
                    break
                if entry:
                    yield entry

    def listed_problems(self) -> list[Problem]:
        problems = sorted(self.problems, key=lambda problem: problem.line or 0)
        if len(problems) > MAX_PROBLEMS:
            cause = f"reading stopped after {MAX_PROBLEMS:,} problems"
            problems[MAX_PROBLEMS:] = [Problem(path=self.path, cause=cause)]
        return problems

    def line_of(self, offset: int) -> int:
        return self._document.line_of(offset)

    def report(self, offset: int, cause: str, hint: str | None, field: str | None = None) -> None:
        if len(self.problems) <= MAX_PROBLEMS:
            line = self.line_of(offset)
            problem = Problem(path=self.path, line=line, field=field, cause=cause, hint=hint)
            self.problems.append(problem)

    def position(self, dfen: Any, offset: int, field: str | None) -> Position | None:
        try:
            position = Position.from_dfen(dfen)
        except DfenError as error:
            self.report(offset, f"{error.field}: {error.cause}", error.hint, field)
            return None
        for cause in dfen_warnings(dfen):
            line = self.line_of(offset)
            self.warnings.append(Problem(path=self.path, line=line, field=field, cause=cause))
        return position

    def _lines(self) -> Iterator[Position | None]:
        for line in _LINE.finditer(self._document.text):
            dfen = _COMMENT.split(line[0], maxsplit=1)[0].strip(_PADDING)
            if dfen.strip() and dfen.strip('"').lower() not in _HEADINGS:
                yield self._listed(dfen, line.start())

    def _listed(self, dfen: Any, offset: int) -> Position | None:
        position = self.position(dfen, offset, None)
        if position and not position.dice:
            self.report(offset, "the position has no dice", "end the DFEN with them, as in 0 1 PN")
            return None
        return position

    def _json(self) -> Iterator[Record | Position | None]:
        roots, slips = self._document.roots, self._document.slips
        for slip in slips:
            self.report(*slip)
        entries = [entry for root in roots for entry in _entries(root)]
        if roots and not entries and not slips:
            self.report(0, "the list is empty", _WANTED)
        offsets = sorted(slip.offset for slip in slips)
        for node in entries:
            self._games += isinstance(node.value, dict)
            slip_within = bisect_left(offsets, node.start) < bisect_left(offsets, node.end)
            yield self._entry(node) if node.end and not slip_within else None

    def _entry(self, node: Node) -> Record | Position | None:
        if isinstance(node.value, dict):
            return RecordReader(self, self._games).read(node)
        if isinstance(node.value, str):
            return self._listed(node.value, node.start)
        self.report(node.start, "this is neither a DFEN nor a game record", _WANTED)
        return None


def _entries(root: Node) -> list[Node]:
    """The items of a list, bare or under "games"; anything else stands for itself."""
    holder = root if root.member("turns") else root.member("games") or root
    return list(holder.children) if isinstance(holder.value, list) else [root]
