"""The comments that belong to a scenario: those above it, in it and at the end of its line."""

import re
from collections.abc import Sequence

from .document import LINE_END, Document
from .layout import Layout, line_start, margin_at
from .splice import STRING_OR_COMMENT, comments_in
from .syntax import COMMENT

_REST_OF_LINE = re.compile(rf"(?:[ \t]*,)?(?:(?:[ \t]*(?>{COMMENT}))+(?=[ \t]*(?:[\r\n]|\Z)))?")
_ONE_COMMENT = re.compile(rf"(?>{COMMENT})")


def span_of(document: Document, index: int) -> tuple[int, int]:
    """Where a scenario stands with its comments. Those that open the file are the file's."""
    node = document.entries[index]
    if index:
        start = _end_of_line(document.text, document.entries[index - 1].end)
    elif document.array:
        start = _end_of_line(document.text, document.array.start + 1)
    else:
        start = node.start
    return start, _end_of_line(document.text, node.end)


def uncommented(document: Document, index: int) -> tuple[str, list[str]]:
    """The text without a scenario's comments, and those comments."""
    text, node = document.text, document.entries[index]
    start, end = span_of(document, index)
    lead, body = text[start : node.start], text[node.start : end]
    comments = comments_in(lead + body)
    if first := _ONE_COMMENT.search(lead):
        lead = lead[: first.start()]
    body = STRING_OR_COMMENT.sub(lambda match: "" if match[1] else match[0], body).rstrip()
    return text[:start] + lead + body + text[end:], comments


def commented(document: Document, index: int, comments: Sequence[str]) -> str:
    """The text with comments above a scenario."""
    text, at = document.text, document.entries[index].start
    line_break = Layout.of(document).newline + margin_at(text, at)
    added = "".join(_as_comment(comment) + line_break for comment in comments)
    shares_its_line = text[line_start(text, at) : at].strip()
    return text[:at] + (line_break if shares_its_line else "") + added + text[at:]


def _as_comment(text: str) -> str:
    return text if _ONE_COMMENT.fullmatch(text) else f"// {LINE_END.sub(' ', text)}"


def _end_of_line(text: str, offset: int) -> int:
    rest = _REST_OF_LINE.match(text, offset)
    assert rest
    return rest.end()
