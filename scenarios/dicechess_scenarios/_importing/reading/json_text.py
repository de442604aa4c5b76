"""JSON, whole or a line at a time."""

import json
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, partial
from typing import Any

from ..._jsonc import Document, Node
from ..log import ImportLog
from .item import Item, Keys
from .shapes import UnparsedGame


def is_json_lines(lines: list[str]) -> bool:
    """Judged from a file's first lines, of which a few may be damaged."""
    whole = sum(line.startswith("{") and line.rstrip(", \t\n").endswith("}") for line in lines)
    written = [line.strip() for line in lines if line.strip()]
    return 2 * whole >= len(written) and not written[0].endswith(("[", "{"))


def json_items(text: str, first_line: int, log: ImportLog) -> Iterator[Item]:
    """The standard parser is far faster. Ours takes comments, and reports line numbers."""
    document = cache(lambda: Document(text))

    def line_of(offset: int) -> int:
        return first_line - 1 + document().line_of(offset)

    def locate(root: Node | None, keys: Keys) -> int | None:
        if "\n" not in text.rstrip():
            return first_line
        node = root or document().roots[0]
        if not node.end and not node.children:  # too large for our parser
            return None
        for key in keys:
            if isinstance(key, str):
                node = node.member(key) or node
            elif key < len(node.children):
                node = node.children[key]
        return line_of(node.head)

    with suppress(ValueError, RecursionError):
        value = _STRICT.decode(text)
        return iter([Item(value, partial(locate, None))])
    problems = document().syntax_problems
    for offset, cause, hint in problems:
        log.error(partial(line_of, offset), None, cause, hint)
    if not problems:
        return (Item(root.value, partial(locate, root)) for root in document().roots)
    offsets = sorted(problem.offset for problem in problems)
    return (
        Item(node.value if _is_whole(node, offsets) else UnparsedGame(), partial(locate, node))
        for root in document().roots
        for node in _entries(root)
    )


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(value := dict(pairs)) < len(pairs):
        raise ValueError
    return value


_STRICT = json.JSONDecoder(object_pairs_hook=_without_repeats, parse_constant=int)


def _entries(root: Node) -> list[Node]:
    """The games of a damaged text, so that one syntax error costs only one of them."""
    holder = root if root.member("turns") else root.member("games") or root
    return list(holder.children) if isinstance(holder.value, list) else [root]


def _is_whole(node: Node, errors: list[int]) -> bool:
    return bool(node.end) and bisect_left(errors, node.start) == bisect_left(errors, node.end)
