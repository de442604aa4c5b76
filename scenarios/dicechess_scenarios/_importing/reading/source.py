"""Chooses a file's syntax from its first lines, and streams whatever can be streamed."""

import io
import json
import re
from collections.abc import Iterator
from itertools import chain

from ..._base import MAX_FILE_BYTES
from ..._jsonc import BLANK
from ..log import ImportLog
from ..record import Record
from .field_names import FieldNames
from .item import Item
from .json_text import is_json_lines, json_items
from .lines import line_items
from .pgn import TAG, chapter_items
from .shapes import WANTED, RecordFinder
from .tables import find_header, table_items

_HEAD_LENGTH = 256 * 1024  # characters that are looked at first
_FENCE = re.compile(r"^```\w*")  # what a copy from Markdown leaves around the text
_NUL_WITHIN_A_LINE = re.compile(r"\0[^\0\n]")


def read_records(
    content: io.BufferedReader, log: ImportLog, names: FieldNames, *, chess960: bool
) -> Iterator[Record]:
    """Everything that can be read. The log gets what is wrong with the rest."""
    # All that we read is ASCII, so a name in a spreadsheet's code page does no harm.
    text = io.TextIOWrapper(content, json.detect_encoding(content.peek(4)), "backslashreplace")
    lines = (_FENCE.sub("", line) for line in iter(lambda: text.readline(MAX_FILE_BYTES + 1), ""))
    return RecordFinder(log, names, chess960).records(_items(lines, names, log))


def _items(lines: Iterator[str], names: FieldNames, log: ImportLog) -> Iterator[Item]:
    head = _take(lines, _HEAD_LENGTH)
    beginning = "".join(head)
    blank = BLANK.match(beginning)
    assert blank
    first = beginning[blank.end() : blank.end() + 1]
    if _NUL_WITHIN_A_LINE.search(beginning):
        log.error(lambda: None, None, "the file is not text", "unpack it, or save it as CSV")
    elif not first and len(beginning) <= _HEAD_LENGTH:
        log.error(lambda: 1, None, "the file is empty", WANTED)
    elif TAG.match(beginning, blank.end()):
        yield from chapter_items(chain(head, lines))
    elif first == "{" and len(beginning) > _HEAD_LENGTH and len(head) > 1 and is_json_lines(head):
        for number, line in enumerate(chain(head, lines), 1):
            yield from json_items(line, number, log)
    elif first in ("[", "{"):
        yield from _whole_json(beginning + "".join(_take(lines, MAX_FILE_BYTES)), log)
    elif header := find_header(head, names):
        yield from table_items(chain(head, lines), header, names, log)
    else:
        yield from line_items(chain(head, lines))


def _take(lines: Iterator[str], size: int) -> list[str]:
    """Lines, until their total length passes the limit."""
    taken = []
    for line in lines:
        taken.append(line)
        if (size := size - len(line)) < 0:
            break
    return taken


def _whole_json(text: str, log: ImportLog) -> Iterator[Item]:
    if len(text) <= MAX_FILE_BYTES:
        return json_items(text, 1, log)
    cause = f"one JSON value is larger than the limit of {MAX_FILE_BYTES // 2**20} MiB"
    log.error(lambda: None, None, cause, "write a game on each line, which has no limit")
    return iter(())
