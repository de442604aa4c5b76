"""A suite's text cut into its scenarios, each with the comments above, in and beside it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, Self

from .document import LINE_END, Document
from .layout import Layout
from .splice import comments_in
from .syntax import BLANK, COMMENT

_REMARK = re.compile(rf"(?:(?:[ \t]*(?>{COMMENT}))+(?=[ \t]*(?:[\r\n]|\Z)))?")
_COMMENT = re.compile(rf"(?>{COMMENT})")
_STARTS_A_LINE = re.compile(r"[ \t]*(?:[\r\n]|\Z)")


@dataclass(frozen=True)
class Part:
    """One scenario's text. ``remark`` holds the comments on the rest of its last line."""

    lead: str
    body: str
    before_comma: str = ""
    remark: str = ""

    @property
    def comments(self) -> list[str]:
        pieces = self.lead, self.body, self.before_comma, self.remark
        return [comment for piece in pieces for comment in comments_in(piece)]

    def below(self, comments: Iterable[str], newline: str) -> Self:
        """With more comments above it. Text that is no comment is made one."""
        lines = [c if _COMMENT.fullmatch(c) else f"// {LINE_END.sub(' ', c)}" for c in comments]
        if not lines:
            return self
        *above, margin = LINE_END.split(self.lead)
        is_on_its_own_line = above and not margin.strip()
        line_break = newline + (margin if is_on_its_own_line else "")
        lead = self.lead if is_on_its_own_line else self.lead + line_break
        return replace(self, lead=lead + "".join(line + line_break for line in lines))


@dataclass(frozen=True)
class Frame:
    """What is left of a file without its scenarios. Comments that open it are the file's."""

    opening: str
    closing: str
    form: Literal["array", "lines", "lone"]
    trailing_comma: bool = False

    def around(self, parts: list[Part], newline: str) -> str:
        """The text of a file with these scenarios."""
        if self.form == "lone" and len(parts) != 1:  # which can have company only in an array
            opening, closing = self.opening + "[", newline + "]" + self.closing
            lined_up = [replace(part, lead=part.lead or newline) for part in parts]
            return Frame(opening, closing, "array").around(lined_up, newline)
        pieces = [self.opening]
        in_comment = self.form == "array" and not self.opening.endswith("[")
        for number, part in enumerate(parts, start=1):
            lead = part.lead
            if self.form != "array" and number == 1:
                lead = lead.lstrip()
            elif (in_comment or self.form == "lines") and not (lead and _STARTS_A_LINE.match(lead)):
                lead = newline + lead
            has_comma = self.form == "array" and (self.trailing_comma or number < len(parts))
            pieces += lead, part.body, part.before_comma, "," * has_comma, part.remark
            in_comment = bool(part.remark)
        if in_comment and not _STARTS_A_LINE.match(self.closing):
            pieces.append(newline)
        return "".join([*pieces, self.closing])


def parts_of(document: Document) -> tuple[Frame, list[Part]]:
    text, entries = document.text, document.entries
    if document.array:
        at = _end_of(_REMARK, text, document.array.start + 1)
    else:
        at = entries[0].start if entries else len(text)
    opening, parts, has_comma = text[:at], [], False
    for node in entries:
        blank_end = _end_of(BLANK, text, node.end)
        has_comma = text.startswith(",", blank_end)
        gap, after = (text[node.end : blank_end], blank_end + 1) if has_comma else ("", node.end)
        end = _end_of(_REMARK, text, after)
        parts.append(Part(text[at : node.start], text[node.start : node.end], gap, text[after:end]))
        at = end
    if document.array:
        return Frame(opening, text[at:], "array", has_comma), parts
    return Frame(opening, text[at:], "lines" if document.is_lines else "lone"), parts


def taken(document: Document, index: int) -> tuple[str, list[str]]:
    """The text without a scenario and its comments, and those comments."""
    frame, parts = parts_of(document)
    comments = parts.pop(index).comments
    return frame.around(parts, Layout.of(document).newline), comments


def commented(document: Document, index: int, comments: Iterable[str]) -> str:
    """The text with comments above a scenario."""
    (frame, parts), newline = parts_of(document), Layout.of(document).newline
    parts[index] = parts[index].below(comments, newline)
    return frame.around(parts, newline)


def _end_of(pattern: re.Pattern[str], text: str, offset: int) -> int:
    match = pattern.match(text, offset)
    assert match
    return match.end()
