"""Finding comments, and deciding which value each one belongs to.

A value owns the comments above it and those that end its last line. Editing, merging and
formatting all use this rule.
"""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from typing import Self

from .document import LINE_END
from .syntax import COMMENT, STRING, Node, skip_blanks

STRING_OR_COMMENT = re.compile(rf"{STRING}|({COMMENT})")
_COMMENT = re.compile(rf"(?>{COMMENT})")
_STRING_OR_SPACED_COMMENT = re.compile(
    rf"{STRING}|(?:(?:\r\n|\r|\n)(?=[ \t]*+(?>{COMMENT})[ \t]*+[\r\n]))?[ \t]*+({COMMENT})|[ \t]+"
)
_TRAILING = re.compile(rf"(?:[ \t]*(?>{COMMENT}))+(?=[ \t]*(?:[\r\n]|\Z))")


@dataclass(frozen=True)
class Part:
    """The text of one list item or object member, with the white space and comments around it.

    The pieces are in the order of the text. The comma, if any, comes before ``trailing``.
    """

    lead: str
    body: str = ""
    before_comma: str = ""
    trailing: str = ""
    has_comma: bool = field(default=False, compare=False)

    @property
    def after_body(self) -> str:
        return self.before_comma + "," * self.has_comma + self.trailing

    @property
    def comments(self) -> list[str]:
        pieces = self.lead, self.body, self.before_comma, self.trailing
        return [comment for piece in pieces for comment in comments_in(piece)]

    def with_comments_above(self, comments: Iterable[str], newline: str) -> Self:
        """Text that is not a comment yet is made into one."""
        lines = [c if _COMMENT.fullmatch(c) else f"// {LINE_END.sub(' ', c)}" for c in comments]
        if not lines:
            return self
        *above, margin = LINE_END.split(self.lead)
        is_on_its_own_line = above and not margin.strip()
        line_break = newline + (margin if is_on_its_own_line else "")
        lead = self.lead if is_on_its_own_line else self.lead + line_break
        return replace(self, lead=lead + "".join(line + line_break for line in lines))


def comments_in(text: str) -> list[str]:
    if not any(opener in text for opener in ("//", "/*", "#")):
        return []
    return [comment for comment in STRING_OR_COMMENT.findall(text) if comment]


def without_comments(text: str, unwanted: Collection[str]) -> str:
    """The text without those comments. One that had a line to itself takes the line along."""
    if not unwanted:
        return text
    return _STRING_OR_SPACED_COMMENT.sub(lambda m: "" if m[1] in unwanted else m[0], text)


def trailing_comments(text: str, offset: int) -> str:
    """The text from ``offset`` to the end of its line, if that holds only comments."""
    match = _TRAILING.match(text, offset)
    return match[0] if match else ""


def split_parts(text: str, start: int, nodes: Iterable[Node]) -> tuple[list[Part], int]:
    """Cut the text from ``start`` into a part for each sibling. Also returns where they end."""
    parts = []
    for node in nodes:
        next_token = skip_blanks(text, node.end)
        has_comma = text.startswith(",", next_token)
        gap, after = (text[node.end : next_token], next_token + 1) if has_comma else ("", node.end)
        trailing = trailing_comments(text, after)
        lead, body = text[start : node.head], text[node.head : node.end]
        parts.append(Part(lead, body, gap, trailing, has_comma))
        start = after + len(trailing)
    return parts, start
