"""Text with a position on each line: alone, with a book's turn, or with perft counts."""

import re
from collections.abc import Iterable, Iterator

from .item import Item
from .perft import PERFT_LINE, PerftLine

_COMMENT = re.compile(r"#(?!\d)|(?:^|\s)(?:#|//)")  # an address may end in #0
_PADDING = " \t\n\f\0\u00a0\u200b\ufeff\x1a,;"
_HEADINGS = ("dfen", "fen", "position")
# The dice come first, since two en passant targets read like a move.
_BOOK_LINE = re.compile(
    r"""(?P<fen>\S+\s+[wb]\s+\S+\s+\S+(?:\s+\d+\s+\d+)?)
        [\s,;|]+(?P<dice>[pnbrqk]{1,3})"?
        (?:\s*[\t,;|:=]|\s)\s*(?P<moves>["\[]*(?:[a-h][1-8]|pass|-).*?)
        (?:[\s,;|]+[0-9][0-9.%]*)*  # how often it was played, or how well""",
    re.IGNORECASE | re.VERBOSE,
)
_MAX_LINE = 2_000  # a longer one is no position, and is not worth matching


def line_items(lines: Iterable[str]) -> Iterator[Item]:
    for number, text in _joined_blocks(lines):
        if len(text) > _MAX_LINE:
            yield Item.on_line(text, number)
        elif perft := PERFT_LINE.fullmatch(text):
            yield Item.on_line(PerftLine(perft["fen"], perft["counts"]), number)
        elif entry := _BOOK_LINE.fullmatch(text):
            yield Item.on_line(entry.groupdict(), number)
        elif text.strip('"').lower() not in _HEADINGS:
            yield Item.on_line(text, number)


def _joined_blocks(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """Each line without its comment. ``epd FEN`` and the ``perft 1 20`` under it make one line."""
    first, joined = 0, ""
    for number, line in enumerate(lines, 1):
        text = _COMMENT.split(line, maxsplit=1)[0].strip(_PADDING).strip()
        if joined and text.startswith("perft "):
            joined += f" ;{text}"
        elif text and not text.startswith("id "):
            if joined:
                yield first, joined
            first, joined = number, text.removeprefix("epd ")
    if joined:
        yield first, joined
