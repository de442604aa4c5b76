"""The one rule for what a file in a suites folder is. The commands and pytest share it.

A JSON file that holds a position is read as a suite, unless it has one of our other formats. So is
one that is too damaged to tell. Scenarios under any other name are reported as not checked.
"""

import json
import os
import re
from contextlib import suppress
from pathlib import Path

from .._base import MAX_FILE_BYTES, Problem
from .._jsonc import BLANK, LINES_SUFFIXES, Document
from .._model import EXPECTATIONS, misspelling_of
from .other_formats import other_format
from .own_fields import BOARD

SUFFIXES = (".json", ".jsonc", *LINES_SUFFIXES)
EXCLUDE_HINT = "leave it out with --exclude, or dicechess_exclude under pytest"

_DATA_SUFFIXES = ("", ".txt", ".json5", ".hjson", ".yaml", ".yml", ".toml")
_TABLE_SUFFIXES = (".csv", ".tsv")
_BACKUP_ENDINGS = ("~", ".bak", ".orig")
_SAMPLE_BYTES = 256 * 1024  # enough to tell what a large file is
_STANDARD_OUTPUTS = (1, 2)

_OUR_KEY = rf"""\b(?:d?fen|expected_?(?:move|turn)\w*|{"|".join(EXPECTATIONS)})["']?\s*:"""
_POSITION = re.compile(rf"{BOARD}|\bstartpos\b|{_OUR_KEY}", re.IGNORECASE)  # a mistyped one too
_OPENS_AS_JSON = re.compile(rf'{BLANK.pattern}(?:\{{|(?:\[{BLANK.pattern})++["{{])')
_KEY = re.compile(r"""\b([A-Za-z][\w-]{2,30})["']?\s*[:=]""")
_FEN_FIELD = re.compile(r"""\bfen["']?\s*[:=]\s*["']?(?:\w+\\?/|start|http)""", re.IGNORECASE)
_DFEN_DICE = re.compile(r"""\s[wb]\s[^"\n]{3,40}\s[PNBRQK]{1,3}\s*(?:["'\n]|\Z)""", re.IGNORECASE)


def looks_like_suite(path: str | os.PathLike[str]) -> bool:
    """Whether a search of a suites folder reads this file as a suite, valid or not."""
    path = Path(path)
    suffix = path.suffix.lower()
    if suffix not in (*SUFFIXES, ".json5") or is_our_output(path):
        return False
    if not os.path.isfile(path):  # a pipe would block, but a dead link may have been a suite
        return os.path.islink(path) and not os.path.exists(path)
    text = text_of(path)
    if other_format(text):
        return False
    if suffix == ".json5":  # only its name says so: JSON5's own syntax is not read
        return bool(_POSITION.search(text)) and not Document(text).syntax_problems
    if _POSITION.search(text) or not os.access(path, os.R_OK):
        return True
    document = Document(text[:_SAMPLE_BYTES], path)
    if len(text) > _SAMPLE_BYTES:  # a suite would have shown a position by now, unless it is wiped
        return not any(root.children for root in document.roots)
    is_empty_suite = bool(document.header and document.array) and not document.entries
    return is_empty_suite or not document.complete or not (document.roots or document.is_lines)


def why_not_read(path: Path) -> Problem | None:
    """The problem with a file that is not read as a suite, if it holds scenarios all the same."""
    suffix = path.suffix.lower()
    if suffix in SUFFIXES or path.name.endswith(_BACKUP_ENDINGS) or is_our_output(path):
        return None
    text = text_of(path, _SAMPLE_BYTES)
    if _OPENS_AS_JSON.match(text):
        holds_scenarios = bool(_POSITION.search(text)) and not other_format(text)
    elif suffix in _TABLE_SUFFIXES:
        columns = re.split("[,;\t]", text.partition("\n")[0])
        holds_scenarios = any(misspelling_of(column, EXPECTATIONS) for column in columns)
    else:
        holds_scenarios = suffix in _DATA_SUFFIXES and _has_scenario(text)
    if not holds_scenarios:
        return None
    hint = f"a suite is JSON, with a name that ends in .json; or {EXCLUDE_HINT}"
    return Problem(path=path, cause="not checked, although it holds positions", hint=hint)


def is_surely_suite(path: Path) -> bool:
    """Whether it is a suite even among a project's other data, which may hold positions too."""
    is_json = path.suffix.lower() in (*SUFFIXES, ".json5")
    return is_json and _has_scenario(text_of(path)) and looks_like_suite(path)


def _has_scenario(text: str) -> bool:
    """A fen and an expectation. With dice or a variant too, a misspelt expectation counts."""
    if not _FEN_FIELD.search(text):
        return False
    keys = set(_KEY.findall(text))
    if not keys.isdisjoint(EXPECTATIONS):
        return True
    is_our_game = not keys.isdisjoint(("dice", "Dice", "variant")) or _DFEN_DICE.search(text)
    return bool(is_our_game) and any(misspelling_of(key, EXPECTATIONS) for key in keys)


def is_our_output(path: Path) -> bool:
    """Whether this process's standard output or error is redirected to the file."""
    with suppress(OSError):
        status = path.stat()
        return (
            any(os.path.samestat(status, os.fstat(stream)) for stream in _STANDARD_OUTPUTS)
            and path.is_file()
        )
    return False


def text_of(path: Path, size: int = MAX_FILE_BYTES) -> str:
    """The start of a file with bad bytes replaced, or "" if it cannot be read."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                content = file.read(size)
            return content.decode(json.detect_encoding(content), "replace")
    return ""
