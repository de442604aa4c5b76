"""How new JSON text is laid out: like the file around it, or else in the standard layout."""

import json
import re
from dataclasses import dataclass, replace
from typing import Any, Self

from .document import LINE_END, Document
from .syntax import Node

_WIDTH = 100
_SHORT = 8  # characters: a list of such items, moves for example, always stays on one line
_MARGIN = re.compile(r"[ \t]*")
_ENCODERS = {
    space: json.JSONEncoder(ensure_ascii=False, separators=(f",{space}", f":{space}"))
    for space in ("", " ")
}


@dataclass(frozen=True)
class Layout:
    newline: str = "\n"
    indent: str = "  "
    space: str = " "  # after a colon, and after a comma on the same line
    one_line: bool = False

    @classmethod
    def of(cls, document: Document) -> Self:
        """The layout of a file, taken from its last scenario."""
        text, line_end = document.text, document.first_line_end
        layout = cls(line_end or "\n", one_line=document.is_lines)
        for node in (*document.entries[-1:], *document.roots[:1]):
            if node.children and spans_lines(text, node):
                inner = margin_at(text, node.children[-1].head)
                layout = replace(layout, indent=inner.removeprefix(margin_at(text, node.start)))
                break
        return layout.within(text, document.entries[-1]) if document.entries else layout

    def within(self, text: str, node: Node) -> Self:
        """The layout for what goes into an existing object."""
        if not isinstance(node.value, dict) or not node.children:
            return self
        space = "" if text[node.children[0].start - 1] == ":" else " "
        return type(self)(self.newline, self.indent, space, not spans_lines(text, node))

    def render(self, value: Any, margin: str = "") -> str:
        """The value's text, for a place whose line begins with ``margin``."""
        on_one_line = _ENCODERS[self.space].encode
        if self.one_line or not value or not isinstance(value, list | dict):
            return on_one_line(value)
        inner = margin + self.indent
        if isinstance(value, dict):
            brackets, items = "{}", [self.member(key, value[key], inner) for key in value]
        elif stays_on_one_line(value, len(inner) + len(line := on_one_line(value))):
            return line
        else:
            brackets, items = "[]", [self.render(item, inner) for item in value]
        body = ",".join(self.newline + inner + item for item in items)
        return brackets[0] + body + self.newline + margin + brackets[1]

    def member(self, key: str, value: Any, margin: str) -> str:
        return self.render(key) + self.colon + self.render(value, margin)

    @property
    def colon(self) -> str:
        return f":{self.space}"


def stays_on_one_line(items: list[Any], width: int) -> bool:
    if any(isinstance(item, list | dict) for item in items):
        return False
    return width <= _WIDTH or all(len(str(item)) <= _SHORT for item in items)


def spans_lines(text: str, node: Node) -> bool:
    return LINE_END.search(text, node.start, node.end) is not None


def line_start(text: str, offset: int) -> int:
    after_feed = text.rfind("\n", 0, offset) + 1
    return max(after_feed, text.rfind("\r", after_feed, offset) + 1)


def margin_at(text: str, offset: int) -> str:
    """The indentation of the line that contains ``offset``."""
    margin = _MARGIN.match(text, line_start(text, offset))
    assert margin
    return margin[0]
