"""Changing a value in JSON text with the smallest possible edit.

No comment is ever dropped: those in and around a removed value stay where the value was.
"""

import json
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import Any, NamedTuple

from .comments import Part, comments_in, split_parts, trailing_comments
from .document import LINE_END
from .layout import Layout, margin_at, spans_lines
from .syntax import Node


class Slot(NamedTuple):
    """A child of the new container: the index of the old child that it replaces, and its text."""

    old: int | None
    text: str


def canonical_json(value: Any) -> str:
    """Text for comparing JSON values. Python's ``==`` would treat true and 1 as equal."""
    return json.dumps(value, sort_keys=True)


class Splicer:
    def __init__(self, text: str, layout: Layout) -> None:
        self.text = text
        self.layout = layout

    def patched(self, node: Node, value: Any) -> str:
        """The node's text, changed as little as it takes to hold ``value``."""
        old = self.text[node.start : node.end]
        if node.value is value or (
            node.value == value and canonical_json(node.value) == canonical_json(value)
        ):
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
        old, new = [canonical_json(item) for item in node.value], [canonical_json(i) for i in value]
        changes = SequenceMatcher(None, old, new).get_opcodes()
        for tag, old_from, old_to, new_from, new_to in changes:
            for place, item in enumerate(value[new_from:new_to], start=old_from):
                # An edited object is still that object, but a comment on one move is not about
                # the move that replaces it.
                if tag == "equal" or (place < old_to and isinstance(item, dict)):
                    yield Slot(place, self.patched(node.children[place], item))
                else:
                    yield self.added(node, item)

    def rebuilt(self, node: Node, slots: Sequence[Slot]) -> str:
        """The text of an array or object with these children."""
        opening = trailing_comments(self.text, node.start + 1)
        parts, end = split_parts(self.text, node.start + 1 + len(opening), node.children)
        tail = self.text[end : node.end - 1]
        output = _Output(self.layout.newline + self._margin_in(node))
        output.add(self.text[node.start])
        output.add(opening, is_comment=True)
        surviving = {slot.old for slot in slots}
        removed = [index for index in reversed(range(len(parts))) if index not in surviving]

        def leave_comments(before: int) -> None:
            while removed and removed[-1] < before:
                output.add_comments(parts[removed.pop()].comments)

        first_gap, usual_gap = self._gaps(node, parts)
        trailing_comma = bool(parts) and parts[-1].has_comma
        for index, slot in enumerate(slots):
            leave_comments(before=slot.old or 0)
            part = Part(usual_gap) if slot.old is None else parts[slot.old]
            lead = part.lead
            if not lead.strip() and (index == 0) != (slot.old == 0):
                lead = usual_gap if index else first_gap
            comma = "," if trailing_comma or index < len(slots) - 1 else ""
            output.add(lead + slot.text + part.before_comma + comma)
            output.add(part.trailing, is_comment=True)
        leave_comments(before=len(parts))
        if not parts and not LINE_END.search(tail):
            tail += self.layout.newline + margin_at(self.text, node.start)
        output.add(tail + self.text[node.end - 1])
        return "".join(output.parts)

    def _gaps(self, node: Node, parts: list[Part]) -> tuple[str, str]:
        """The white space before the first child, and before each of the others."""
        own_line = self.layout.newline + self._margin_in(node)
        if not parts:
            return own_line, own_line
        first, last = parts[0].lead, parts[-1].lead
        fallback = own_line if spans_lines(self.text, node) else self.layout.space
        usual = last if len(parts) > 1 and not last.strip() else fallback
        return usual if first.strip() else first, usual

    def _margin_in(self, node: Node) -> str:
        if node.children:
            return margin_at(self.text, node.children[-1].head)
        return margin_at(self.text, node.start) + self.layout.indent


class _Output:
    """Collects text, and starts a new line where text would otherwise end up in a comment."""

    def __init__(self, line_break: str) -> None:
        self.parts: list[str] = []
        self.line_break = line_break
        self.in_comment = False

    def add(self, text: str, *, is_comment: bool = False) -> None:
        if not text:
            return
        if self.in_comment and not LINE_END.match(text.lstrip(" \t")):
            text = self.line_break + text.lstrip(" \t")
        self.parts.append(text)
        self.in_comment = is_comment

    def add_comments(self, comments: list[str]) -> None:
        for comment in comments:
            self.add(self.line_break + comment, is_comment=True)
