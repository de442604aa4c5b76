"""Rewriting a file in strict form. The new text is read back and compared before it is saved."""

from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn

from .._base import Problem, SuiteError, decode, read_bytes
from .._jsonc import LINES_SUFFIXES, Document, comments_in, pretty_print, print_lines
from .._model import Suite
from .bundled import is_installed
from .reader import read_suite
from .strict_form import strict_suite
from .writer import write_unless_changed

_COMMENTS_KEPT = "its comments are kept, and a plain JSON parser will refuse them"


@dataclass(frozen=True)
class Rewrite:
    path: Path
    suite: Suite
    old: bytes
    new: bytes
    notes: tuple[str, ...] = ()  # warnings to show after saving

    @property
    def changes(self) -> bool:
        return self.new != self.old

    def save(self) -> None:
        """Replace the file in one step, or raise SuiteError and leave it as it was."""
        if is_installed(self.path):
            _refuse(self.path, "it belongs to the installed package", "format a copy")
        write_unless_changed(self.path, self.old, self.new)


def plan_rewrite(path: Path) -> Rewrite:
    """What the file should hold. Raises SuiteError unless it is a valid suite."""
    if path.exists() and not path.is_file():
        _refuse(path, "it is not a file")
    old = read_bytes(path)
    document = Document(decode(old, path), path)
    suite = read_suite(document, path)
    printed = print_lines if path.suffix.lower() in LINES_SUFFIXES else pretty_print
    new = printed(document, strict_suite(document)).encode() if suite.scenarios else old
    if new == old:
        return Rewrite(path, suite, old, new)
    notes = (_COMMENTS_KEPT,) if comments_in(document.text) else ()
    del document  # the largest suites do not fit in memory twice
    if _reread(new, path) != suite:
        _refuse(path, "its strict form would have a different meaning", "please report this")
    return Rewrite(path, suite, old, new, notes)


def _reread(content: bytes, path: Path) -> Suite:
    try:
        return read_suite(Document(decode(content, path), path), path)
    except SuiteError as error:
        first = error.problems[0]
        _refuse(path, f"in strict form, {first.cause}", first.hint)


def _refuse(path: Path, cause: str, hint: str | None = None) -> NoReturn:
    raise SuiteError([Problem(path=path, cause=f"cannot be formatted: {cause}", hint=hint)])
