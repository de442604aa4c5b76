"""Parsing an object with the standard library, when our parser would report no problem in it."""

import json
import re
from collections.abc import Iterator
from itertools import repeat
from typing import Any, NoReturn

from .._base import MAX_NESTING, MAX_NUMBER_LENGTH, MAX_TEXT_LENGTH

_SURROGATE = re.compile(r"\\u[dD]|[\ud800-\udfff]")
_BEFORE_ITEM = re.compile(r"[\s,]*()")
_BEFORE_MEMBER = re.compile(r'[\s,]*("(?:[^"\\]++|\\.)*+")\s*:\s*')


def plain_object(text: str, start: int, end: int) -> tuple[dict[str, Any], int] | None:
    """The object at ``start`` and its end, if it is plain JSON and too small to exceed a limit."""
    window = text[start : min(end, start + MAX_TEXT_LENGTH)]
    try:
        value, length = _DECODER.raw_decode(window)
    except (ValueError, RecursionError):
        return None
    written = window[:length]
    if written.count("{") + written.count("[") > MAX_NESTING // 2:
        return None
    if ("\\u" in written or not written.isascii()) and _SURROGATE.search(written):
        return None
    return value, start + length


def plain_children(
    text: str, start: int, value: Any
) -> Iterator[tuple[int, int, str | None, int, Any]]:
    """The head, start, key, end and value of each child of a value within a plain object."""
    if not isinstance(value, dict | list):
        return
    end = start + 1
    for key, item in value.items() if isinstance(value, dict) else zip(repeat(None), value):
        label = (_BEFORE_ITEM if key is None else _BEFORE_MEMBER).match(text, end)
        assert label
        _, end = _DECODER.raw_decode(text, label.end())
        yield label.start(1), label.end(), key, end, item


def _object(members: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(members)
    return fields if len(fields) == len(members) else _reject("a key given twice")


def _short(number: str) -> str:
    return number if len(number) <= MAX_NUMBER_LENGTH else _reject(number)


def _reject(what: str) -> NoReturn:
    raise ValueError(what)


_DECODER = json.JSONDecoder(
    object_pairs_hook=_object,
    parse_int=lambda number: int(_short(number)),
    parse_float=lambda number: float(_short(number)),
    parse_constant=_reject,
)
