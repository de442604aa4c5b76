"""Printing a suite in the standard layout, with each comment kept beside its value."""

import re
from collections.abc import Iterator
from typing import Any

from .comments import STRING_OR_COMMENT, split_parts
from .document import LINE_END, Document
from .layout import Layout, stays_on_one_line
from .syntax import Node

_LAYOUT = Layout()
_BREAK_AT_BRACKET = re.compile(r"(?<=[\[{])\n *|\n *(?=[\]}])")


def pretty_print(document: Document, value: Any) -> str:
    """The text of ``value``, which is the document's data in another spelling."""
    printer, end = _Printer(document.text), len(document.text)
    root = document.header or document.array or _as_array(document.roots, 0, end)
    above, text = printer.comments_before(root.start), printer.text_of(root, value, "")
    return "\n".join([*above, text, *printer.comments_before(end)]) + "\n"


def print_lines(document: Document, value: Any) -> str:
    """Like `pretty_print`, as JSON Lines. The comments within a record move above it."""
    printer, bare, lines = _Printer(document.text), _Printer(document.text), []
    bare.next_comment = None
    nodes, values = ([document.header], [value]) if document.header else (document.entries, value)
    whole = _as_array(list(nodes), 0, len(document.text))
    for node, item in zip(nodes, values, strict=True):
        lines += printer.comments_before(node.end)
        record = re.sub(r"\n *", " ", _BREAK_AT_BRACKET.sub("", bare.text_of(node, item, "")))
        lines.append(" ".join([record, *printer.comments_after(node, whole)]))
    return "\n".join([*lines, *printer.comments_before(whole.end)]) + "\n"


class _Printer:
    """Reads the old text's comments in order and prints each once, so none can be lost."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.comments = (match for match in STRING_OR_COMMENT.finditer(text) if match[1])
        self.next_comment = next(self.comments, None)

    def comments_before(self, offset: int) -> list[str]:
        comments = []
        while self.next_comment and self.next_comment.start() < offset:
            comments.append(LINE_END.sub("\n", self.next_comment[1]).rstrip())
            self.next_comment = next(self.comments, None)
        return comments

    def has_comment_before(self, offset: int) -> bool:
        return self.next_comment is not None and self.next_comment.start() < offset

    def text_of(self, node: Node, value: Any, margin: str) -> str:
        if isinstance(value, float):  # a field of the user's own, whose digits a float may lose
            return self.text[node.start : node.end]
        if isinstance(node.value, dict) and isinstance(value, list):  # a review on its own
            node = _as_array([node], node.start, node.end)
        if not _has_the_same_children(node, value):
            return _LAYOUT.render(value, margin)
        inner = margin + _LAYOUT.indent
        commented = self.has_comment_before(node.end)
        lines = list(self.lines_in(node, value, inner))
        opener, closer = "{}" if isinstance(value, dict) else "[]"
        if not lines:
            return opener + closer
        if isinstance(value, list) and not commented:
            line = f"[{' '.join(lines)}]"
            if stays_on_one_line(value, len(inner) + len(line)):
                return line
        return opener + "".join(f"\n{inner}{line}" for line in lines) + f"\n{margin}{closer}"

    def lines_in(self, node: Node, value: Any, margin: str) -> Iterator[str]:
        for count, (index, key, item) in enumerate(_children(node, value), start=1):
            child = node.children[index]
            is_kept = _has_the_same_children(child, item)
            yield from self.comments_before(child.start if is_kept else child.end)
            label = "" if key is None else _LAYOUT.render(key) + _LAYOUT.colon
            comma = "," if count < len(value) else ""
            line = label + self.text_of(child, item, margin) + comma
            yield " ".join([line, *self.comments_after(child, node)])
        yield from self.comments_before(node.end)

    def comments_after(self, child: Node, parent: Node) -> list[str]:
        """The comments that belong to a child and start on its last line."""
        if not self.has_comment_before(parent.end):
            return []
        if child is parent.children[-1] and not LINE_END.search(self.text, child.end, parent.end):
            return self.comments_before(parent.end)  # as in [1, 4 /* rook */]
        (part,), _ = split_parts(self.text, child.head, [child])
        return self.comments_before(child.end + len(LINE_END.split(part.after_body)[0]))


def _has_the_same_children(node: Node, value: Any) -> bool:
    """Whether each item of the value has a child of the node to take its comments from."""
    if not (isinstance(node.value, list | dict) and isinstance(value, list | dict)):
        return False
    if node.key == "dice":  # they may have been sorted
        return bool(node.value == value)
    return isinstance(node.value, dict) or len(node.children) == len(value)


def _children(node: Node, value: Any) -> Iterator[tuple[int, str | None, Any]]:
    """Each item with the index of its child. Keys are renamed or removed, but never both."""
    if isinstance(value, list):
        return ((index, None, item) for index, item in enumerate(value))
    if len(value) == len(node.children):
        return ((index, key, value[key]) for index, key in enumerate(value))
    return ((i, c.key, value[c.key]) for i, c in enumerate(node.children) if c.key in value)


def _as_array(nodes: list[Node], start: int, end: int) -> Node:
    """A node for an array whose brackets are not in the text."""
    return Node(start, start, end=end, value=[node.value for node in nodes], parsed_children=nodes)
