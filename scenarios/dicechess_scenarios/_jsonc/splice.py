"""Changing a value in JSON text while every byte that need not change stays as it is.

No comment is ever dropped: those in and around a removed value stay where the value stood.
"""

import json
import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import Any, NamedTuple

from .document import LINE_END
from .layout import Layout, margin_at, spans_lines
from .syntax import BLANK, COMMENT, STRING, Node

STRING_OR_COMMENT = re.compile(rf"{STRING}|({COMMENT})")
_END_OF_LINE_REMARK = re.compile(rf"(?:[ \t]*(?>{COMMENT}))+(?=[ \t]*[\r\n])")


class Slot(NamedTuple):
    """A child of the new container: the old child whose place it has, if any, and its text."""

    old: int | None
    text: str


class _Surround(NamedTuple):
    """What stands around a child and belongs to it."""

    lead: str
    before_comma: str = ""
    has_comma: bool = False
    remark: str = ""  # comments on the rest of its line


def comments_in(text: str) -> list[str]:
    return [comment for comment in STRING_OR_COMMENT.findall(text) if comment]


def fingerprint(value: Any) -> str:
    """Equal for equal JSON values, unlike ``==``, which takes true for 1."""
    return json.dumps(value, sort_keys=True)


class Splicer:
    def __init__(self, text: str, layout: Layout) -> None:
        self.text = text
        self.layout = layout

    def patched(self, node: Node, value: Any) -> str:
        """The node's text, changed as little as it takes to hold ``value``."""
        old = self.text[node.start : node.end]
        if fingerprint(node.value) == fingerprint(value):
            return old
        inner = Splicer(self.text, self.layout.within(self.text, node))
        comments = comments_in(old)
        if type(node.value) is type(value) and (comments or (node.children and value)):
            slots = inner._members if isinstance(value, dict) else inner._items
            return inner.rebuilt(node, list(slots(node, value)))
        margin = margin_at(self.text, node.start)
        kept = "".join(comment + self.layout.newline + margin for comment in comments)
        return kept + self.layout.render(value, margin)

    def kept(self, node: Node) -> list[Slot]:
        """A slot for each child, as it is."""
        return [Slot(i, self.text[child.head : child.end]) for i, child in enumerate(node.children)]

    def added(self, node: Node, value: Any) -> Slot:
        return Slot(None, self.layout.render(value, self._margin_in(node)))

    def _members(self, node: Node, value: dict[str, Any]) -> Iterator[Slot]:
        places = {child.key: index for index, child in enumerate(node.children)}
        for key, item in value.items():
            if key in places:
                child = node.children[places[key]]
                label = self.text[child.head : child.start]
                yield Slot(places[key], label + self.patched(child, item))
            else:
                yield Slot(None, self.layout.member(key, item, self._margin_in(node)))

    def _items(self, node: Node, value: list[Any]) -> Iterator[Slot]:
        old, new = [fingerprint(item) for item in node.value], [fingerprint(i) for i in value]
        changes = SequenceMatcher(None, old, new).get_opcodes()
        for tag, old_from, old_to, new_from, new_to in changes:
            for place, item in enumerate(value[new_from:new_to], start=old_from):
                # An edited object is still that object, but a remark on one move is not about
                # the move that replaces it.
                if tag == "equal" or (place < old_to and isinstance(item, dict)):
                    yield Slot(place, self.patched(node.children[place], item))
                else:
                    yield self.added(node, item)

    def rebuilt(self, node: Node, slots: Sequence[Slot]) -> str:
        """The text of an array or object with these children."""
        surrounds, tail = self._surrounds(node)
        output = _Output(self.layout.newline + self._margin_in(node))
        output.add(self.text[node.start])
        output.add(self._remark_at(node.start + 1), is_remark=True)
        surviving = {slot.old for slot in slots}
        removed = [index for index in reversed(range(len(surrounds))) if index not in surviving]

        def leave_comments(before: int) -> None:
            while removed and removed[-1] < before:
                child, around = node.children[removed[-1]], surrounds[removed.pop()]
                body = self.text[child.head : child.end]
                for part in (around.lead, body, around.before_comma, around.remark):
                    output.add_comments(comments_in(part))

        first_gap, usual_gap = self._gaps(node, surrounds)
        trailing_comma = bool(surrounds) and surrounds[-1].has_comma
        for index, slot in enumerate(slots):
            leave_comments(before=slot.old or 0)
            around = _Surround(usual_gap) if slot.old is None else surrounds[slot.old]
            lead = around.lead
            if not lead.strip() and (index == 0) != (slot.old == 0):
                lead = usual_gap if index else first_gap
            comma = "," if trailing_comma or index < len(slots) - 1 else ""
            output.add(lead + slot.text + around.before_comma + comma)
            output.add(around.remark, is_remark=True)
        leave_comments(before=len(surrounds))
        if not surrounds and not LINE_END.search(tail):
            tail += self.layout.newline + margin_at(self.text, node.start)
        output.add(tail + self.text[node.end - 1])
        return "".join(output.parts)

    def _surrounds(self, node: Node) -> tuple[list[_Surround], str]:
        """What surrounds each child, and what is left before the closing bracket."""
        surrounds = []
        at = node.start + 1 + len(self._remark_at(node.start + 1))
        for child in node.children:
            blank = BLANK.match(self.text, child.end)
            assert blank
            has_comma = self.text[blank.end()] == ","
            after = blank.end() + 1 if has_comma else child.end
            remark = self._remark_at(after)
            lead = self.text[at : child.head]
            surrounds.append(_Surround(lead, blank[0] if has_comma else "", has_comma, remark))
            at = after + len(remark)
        return surrounds, self.text[at : node.end - 1]

    def _remark_at(self, offset: int) -> str:
        remark = _END_OF_LINE_REMARK.match(self.text, offset)
        return remark[0] if remark else ""

    def _gaps(self, node: Node, surrounds: list[_Surround]) -> tuple[str, str]:
        """The white space before the first child, and before each of the others."""
        own_line = self.layout.newline + self._margin_in(node)
        if not surrounds:
            return own_line, own_line
        first, last = surrounds[0].lead, surrounds[-1].lead
        fallback = own_line if spans_lines(self.text, node) else self.layout.space
        usual = last if len(surrounds) > 1 and not last.strip() else fallback
        return usual if first.strip() else first, usual

    def _margin_in(self, node: Node) -> str:
        if node.children:
            return margin_at(self.text, node.children[-1].head)
        return margin_at(self.text, node.start) + self.layout.indent


class _Output:
    """Text in the making, in which nothing lands behind a comment that runs to the line's end."""

    def __init__(self, line_break: str) -> None:
        self.parts: list[str] = []
        self.line_break = line_break
        self.in_comment = False

    def add(self, text: str, *, is_remark: bool = False) -> None:
        if not text:
            return
        if self.in_comment and not LINE_END.match(text.lstrip(" \t")):
            text = self.line_break + text.lstrip(" \t")
        self.parts.append(text)
        self.in_comment = is_remark

    def add_comments(self, comments: list[str]) -> None:
        for comment in comments:
            self.add(self.line_break + comment, is_remark=True)
