"""Error messages for a file that was read as a suite but is another kind of file."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .._base import Problem, SuiteError
from .._jsonc import Document
from .._model import EXPECTATIONS, misspelling_of
from .file_detection import (
    has_position_and_expectation,
    is_changes_file,
    keys_in,
    lenient_text,
    scenarios_within,
)

SUITE_SHAPE_HINT = 'a suite is a list of scenarios, or an object with that list under "scenarios"'

_BOARD = re.compile(r"(?:[1-8PNBRQKpnbrqk]{1,8}/){7}[1-8PNBRQKpnbrqk]")
_PLAYED = re.compile(r"(?i)(played_?)?(moves?|turns?)|.*history.*")
_MOVE = re.compile(r"\b[a-h][1-8][a-h][1-8]")
TABLE_SUFFIXES = (".csv", ".tsv", ".epd")
_SAMPLE_LENGTH = 256 * 1024  # characters that are enough to tell


@contextmanager
def explaining_other_files(content: bytes, path: Path) -> Iterator[None]:
    """If reading fails and the file is of another kind, report that instead of its fields."""
    try:
        yield
    except SuiteError:
        if other := _what_it_is_instead(lenient_text(content), path):
            raise SuiteError([other]) from None
        raise


def _what_it_is_instead(text: str, path: Path) -> Problem | None:
    text = text[:_SAMPLE_LENGTH]
    if is_changes_file(text):
        cause = "this is a changes file, not a suite"
        return Problem(path=path, cause=cause, hint="apply it with dicechess merge")
    if has_position_and_expectation(text):
        return _in_another_shape(Document(text, path), path)
    keys = keys_in(text)
    expects = any(misspelling_of(key, EXPECTATIONS) for key in keys)
    if expects and "dfen" in keys and _BOARD.search(text):
        cause = 'this seems to be another tool\'s suite, with its positions under "dfen"'
        hint = "dicechess import makes drafts of them; if it is a suite of ours, rename the key"
        return Problem(path=path, cause=cause, hint=hint)
    if not expects and holds_records(text, path):
        cause = "this holds games or positions, but no expectation to check"
        hint = "dicechess import makes scenarios of them"
        return Problem(path=path, cause=cause, hint=hint)
    return None


def holds_records(text: str, path: Path) -> bool:
    """Whether it seems to be game records, an opening book or a table of positions."""
    keys = keys_in(text[:_SAMPLE_LENGTH])
    has_board = _BOARD.search(text, 0, _SAMPLE_LENGTH) is not None
    if any(_PLAYED.fullmatch(key) for key in keys):
        return has_board or _MOVE.search(text, 0, _SAMPLE_LENGTH) is not None
    has_our_position = any(key.lower() == "fen" for key in keys)
    return path.suffix.lower() in TABLE_SUFFIXES or (has_board and not has_our_position)


def _in_another_shape(document: Document, path: Path) -> Problem | None:
    found = next(scenarios_within([root.value for root in document.roots]), None)
    entries = [entry.value for entry in document.entries]
    if (
        found is None
        or document.syntax_problems
        or any(isinstance(e, dict) and "fen" in map(str.lower, e) for e in entries)
    ):
        return None
    return Problem(
        path=path, cause="not read: its scenarios are in another shape", hint=SUITE_SHAPE_HINT
    )
