"""Text with a position on each line: alone, with a book's turn, or with perft counts."""

import re
from collections.abc import Iterable, Iterator

from .item import Item
from .perft import FIRST_COUNT, PerftLine

_COMMENT = re.compile(r"#|(?:^|\s)//")
_PADDING = " \t\n\f\u00a0\u200b\ufeff\x1a,;"
_HEADINGS = ("dfen", "fen", "position")
# The dice come first, since two en passant targets read like a move.
_BOOK_LINE = re.compile(
    r"""(?P<fen>\S+\s+[wb]\s+\S+\s+\S+(?:\s+\d+\s+\d+)?)
        [\s,;|]+(?P<dice>[pnbrqk]{1,3})"?
        (?:\s*[\t,;|:=]|\s)\s*(?P<moves>["\[]*(?:[a-h][1-8]|pass|-).*?)
        (?:[\s,;|]+[0-9][0-9.%]*)*  # how often it was played, or how well""",
    re.IGNORECASE | re.VERBOSE,
)


def line_items(lines: Iterable[str]) -> Iterator[Item]:
    for number, line in enumerate(lines, 1):
        text = _COMMENT.split(line, maxsplit=1)[0].strip(_PADDING)
        if count := FIRST_COUNT.search(text):
            yield Item.on_line(PerftLine(text[: count.start()], text[count.start() :]), number)
        elif entry := _BOOK_LINE.fullmatch(text):
            yield Item.on_line(entry.groupdict(), number)
        elif text.strip() and text.strip('"').lower() not in _HEADINGS:
            yield Item.on_line(text, number)
