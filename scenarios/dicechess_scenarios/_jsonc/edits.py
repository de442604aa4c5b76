"""A suite's text after scenarios are added, changed or removed, in each of the file's forms."""

from typing import Any

from .comments import comments_in
from .document import LINE_END, Document
from .layout import Layout, line_start
from .splice import Splicer
from .syntax import Node


def append_scenarios(document: Document, scenarios: list[dict[str, Any]]) -> str:
    text, layout = document.text, Layout.of(document)
    if document.is_lines:
        added = layout.newline.join(map(layout.render, scenarios))
        if not text or text.endswith(("\r", "\n")):
            return text + added + layout.newline
        return text + layout.newline + added
    if document.array is None:  # a lone scenario has to become an array
        (lone,) = document.entries
        lines = ["", *LINE_END.split(text[lone.start : lone.end])]
        body = (layout.newline + layout.indent).join(lines)
        wrapped = _replace_node(document, lone, f"[{body}{layout.newline}]")
        return append_scenarios(Document(wrapped, document.path), scenarios)
    splicer, array = Splicer(text, layout), document.array
    slots = [*splicer.kept(array), *(splicer.added(array, data) for data in scenarios)]
    return _replace_node(document, array, splicer.rebuilt(array, slots))


def replace_scenarios(document: Document, scenarios: dict[int, dict[str, Any]]) -> str:
    """The text with new data for the scenario at each index."""
    pieces: list[str] = []
    at, layout = 0, Layout.of(document)
    for index in sorted(scenarios):
        node = document.entries[index]
        pieces += (
            document.text[at : node.start],
            patch_object(document, node, scenarios[index], layout),
        )
        at = node.end
    return "".join([*pieces, document.text[at:]])


def patch_object(
    document: Document, node: Node, data: dict[str, Any], layout: Layout | None = None
) -> str:
    """An object's own text, changed as little as it takes to hold ``data``.

    A caller that patches many passes the document's ``layout``, which can be slow to find.
    """
    layout = (layout or Layout.of(document)).within(document.text, node)
    return Splicer(document.text, layout).patched(node, data)


def delete_scenario(document: Document, index: int) -> str:
    text, layout, node = document.text, Layout.of(document), document.entries[index]
    if document.array:
        splicer = Splicer(text, layout)
        slots = [slot for slot in splicer.kept(document.array) if slot.old != index]
        return _replace_node(document, document.array, splicer.rebuilt(document.array, slots))
    comments = "".join(c + layout.newline for c in comments_in(text[node.start : node.end]))
    before, after = text[: node.start], text[node.end :]
    if after.lstrip(" \t").startswith(","):
        after = after.lstrip(" \t")[1:]
    if not document.is_lines:
        return f"{before}{comments}[]{after}"
    line_end = LINE_END.match(after.lstrip(" \t"))
    if line_end and not before[line_start(text, node.start) :].strip():
        before, after = before.rstrip(" \t"), after.lstrip(" \t")[line_end.end() :]
    return before + comments + after


def _replace_node(document: Document, node: Node, text: str) -> str:
    return document.text[: node.start] + text + document.text[node.end :]
