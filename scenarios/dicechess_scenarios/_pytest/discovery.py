"""Which files pytest takes for suites.

``dicechess check`` is pointed at suites, so there a doubtful file counts as a damaged one.
pytest walks whole projects, whose test data may hold a FEN or be broken on purpose, so here a
file needs evidence.
"""

import json
import re
from functools import cache
from pathlib import Path

from .._base import SuiteError, read_bytes
from .._jsonc import parse
from .._model import EXPECTATIONS, nearest
from .._suites import SUFFIXES, looks_like_suite

_KEY = re.compile(r"""\b([A-Za-z][\w-]{2,30})["']?\s*:""")
_DFEN_DICE = re.compile(r'/\w+\s+[wb]\s[^"\n]{3,40}\s[PNBRQK]{1,3}\s*"', re.IGNORECASE)


def is_suite_to_collect(path: Path, *, named: bool) -> bool:
    """Whether to collect a file that pytest came upon, or that the user ``named``."""
    if named:
        return looks_like_suite(path)
    text = _text_of(path)
    if _has_scenario_fields(text):
        return looks_like_suite(path)
    return _holds_a_suite(path.parent) and _is_broken(text) and looks_like_suite(path)


def _has_scenario_fields(text: str) -> bool:
    """A position with an expectation. Where there are dice too, a misspelt one will do."""
    if "fen" not in (folded := text.lower()) and "dice" not in folded:
        return False
    keys = set(_KEY.findall(text))
    if "dice" in keys or _DFEN_DICE.search(text):
        return any(nearest(key, EXPECTATIONS) for key in keys)
    return "fen" in keys and not keys.isdisjoint(EXPECTATIONS)


@cache
def _holds_a_suite(folder: Path) -> bool:
    files = (path for path in folder.iterdir() if path.suffix.lower() in SUFFIXES)
    return any(_has_scenario_fields(_text_of(path)) and looks_like_suite(path) for path in files)


def _is_broken(text: str) -> bool:
    roots, _, complete = parse(text)
    return not (roots and complete)


def _text_of(path: Path) -> str:
    try:
        content = read_bytes(path) if path.is_file() else b""
    except SuiteError:
        return ""
    return content.decode(json.detect_encoding(content), "replace")
