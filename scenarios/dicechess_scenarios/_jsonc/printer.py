"""Lays a suite out in the house style, with each comment beside what it stood beside."""

from collections.abc import Iterator
from typing import Any

from .document import LINE_END, Document
from .layout import Layout, stays_on_one_line
from .splice import STRING_OR_COMMENT
from .syntax import Node

_HOUSE = Layout()


def printed(document: Document, value: Any) -> str:
    """The text of ``value``, which is the document's data in another spelling."""
    printer, end = _Printer(document.text), len(document.text)
    root = document.header or document.array or _listed(document.roots, 0, end)
    above, text = printer.comments_before(root.start), printer.text_of(root, value, "")
    return "\n".join([*above, text, *printer.comments_before(end)]) + "\n"


class _Printer:
    """Goes through the old text once. A comment waits its turn, so none can be left out."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.comments = (match for match in STRING_OR_COMMENT.finditer(text) if match[1])
        self.waiting = next(self.comments, None)

    def comments_before(self, offset: int) -> list[str]:
        comments = []
        while self.waiting and self.waiting.start() < offset:
            comments.append(LINE_END.sub("\n", self.waiting[1]).rstrip())
            self.waiting = next(self.comments, None)
        return comments

    def has_comment_before(self, offset: int) -> bool:
        return self.waiting is not None and self.waiting.start() < offset

    def text_of(self, node: Node, value: Any, margin: str) -> str:
        if isinstance(value, float):  # a field of the user's own, whose digits a float may lose
            return self.text[node.start : node.end]
        if isinstance(node.value, dict) and isinstance(value, list):  # a review on its own
            node = _listed([node], node.start, node.end)
        if not _has_the_same_parts(node, value):
            return _HOUSE.render(value, margin)
        inner = margin + _HOUSE.indent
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
        for count, (index, key, item) in enumerate(_parts(node, value), start=1):
            child = node.children[index]
            is_kept = _has_the_same_parts(child, item)
            yield from self.comments_before(child.start if is_kept else child.end)
            label = "" if key is None else _HOUSE.render(key) + _HOUSE.colon
            comma = "," if count < len(value) else ""
            line = label + self.text_of(child, item, margin) + comma
            yield " ".join([line, *self.remarks_after(node, index)])
        yield from self.comments_before(node.end)

    def remarks_after(self, parent: Node, index: int) -> list[str]:
        """The comments that end a child's line. Those before a sibling on it are the sibling's."""
        is_last = index == len(parent.children) - 1
        bound = parent.end if is_last else parent.children[index + 1].head
        if not self.has_comment_before(bound):
            return []
        line_end = LINE_END.search(self.text, parent.children[index].end, bound)
        if line_end:
            return self.comments_before(line_end.start())
        return self.comments_before(bound) if is_last else []


def _has_the_same_parts(node: Node, value: Any) -> bool:
    """Whether each part of the value has a child of the node to take its comments from."""
    if not (isinstance(node.value, list | dict) and isinstance(value, list | dict)):
        return False
    if node.key == "dice":  # they may have been sorted
        return bool(node.value == value)
    return isinstance(node.value, dict) or len(node.children) == len(value)


def _parts(node: Node, value: Any) -> Iterator[tuple[int, str | None, Any]]:
    """Each part with the index of its child. Keys are respelt or removed, but never both."""
    if isinstance(value, list):
        return ((index, None, item) for index, item in enumerate(value))
    if len(value) == len(node.children):
        return ((index, key, value[key]) for index, key in enumerate(value))
    return ((i, c.key, value[c.key]) for i, c in enumerate(node.children) if c.key in value)


def _listed(nodes: list[Node], start: int, end: int) -> Node:
    """The array that the text leaves out."""
    return Node(start, start, end=end, value=[node.value for node in nodes], placed=nodes)
