"""Splitting a suite's text into its scenarios and the frame around them, and joining it again."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from .comments import Part, split_parts, trailing_comments
from .document import Document
from .layout import Layout

_STARTS_A_LINE = re.compile(r"[ \t]*[\r\n]")


@dataclass(frozen=True)
class Frame:
    """A file's text before and after its scenarios. Comments at the top stay with the frame."""

    opening: str
    closing: str
    form: Literal["array", "lines", "lone"]
    trailing_comma: bool = False

    def around(self, parts: list[Part], newline: str) -> str:
        """The text of a file with these scenarios."""
        if self.form == "lone" and len(parts) != 1:  # a lone scenario has to become an array
            opening, closing = self.opening + "[", newline + "]" + self.closing
            lined_up = [replace(part, lead=part.lead or newline) for part in parts]
            return Frame(opening, closing, "array").around(lined_up, newline)
        pieces = [self.opening]
        in_comment = self.form == "array" and not self.opening.endswith("[")
        for number, part in enumerate(parts, start=1):
            lead = part.lead
            if self.form != "array" and number == 1:
                lead = lead.lstrip()
            elif (in_comment or self.form == "lines") and not _STARTS_A_LINE.match(lead):
                lead = newline + lead
            has_comma = self.form == "array" and (self.trailing_comma or number < len(parts))
            pieces += lead, part.body, part.before_comma, "," * has_comma, part.trailing
            in_comment = bool(part.trailing)
        if in_comment and self.closing.strip() and not _STARTS_A_LINE.match(self.closing):
            pieces.append(newline)
        return "".join([*pieces, self.closing])


def split_suite(document: Document) -> tuple[Frame, list[Part]]:
    text, entries = document.text, document.entries
    if document.array:
        start = document.array.start + 1
        start += len(trailing_comments(text, start))
    else:
        start = entries[0].start if entries else len(text)
    parts, end = split_parts(text, start, entries)
    if document.array:
        return Frame(text[:start], text[end:], "array", bool(parts) and parts[-1].has_comma), parts
    return Frame(text[:start], text[end:], "lines" if document.is_lines else "lone"), parts


def take_scenario(document: Document, index: int) -> tuple[str, list[str]]:
    """The text without a scenario and its comments, and those comments."""
    frame, parts = split_suite(document)
    comments = parts.pop(index).comments
    return frame.around(parts, Layout.of(document).newline), comments


def insert_scenario(document: Document, index: int, part: Part, opening: str) -> str:
    """The text with a scenario put back. ``opening`` is the frame's from before it was taken."""
    frame, parts = split_suite(document)
    if index == 0 and parts and frame.form != "array" and frame.opening.startswith(opening):
        # The next scenario's comments had moved to the top of the file.
        parts[0] = replace(parts[0], lead=frame.opening.removeprefix(opening))
        frame = replace(frame, opening=opening)
    parts.insert(index, part)
    return frame.around(parts, Layout.of(document).newline)


def add_comments(document: Document, index: int, comments: Iterable[str]) -> str:
    """The text with comments above a scenario."""
    (frame, parts), newline = split_suite(document), Layout.of(document).newline
    parts[index] = parts[index].with_comments_above(comments, newline)
    return frame.around(parts, newline)
