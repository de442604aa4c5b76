"""Telling from a file's content whether it is meant as a suite."""

import json
import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

from .._base import SuiteError, read_bytes
from .._jsonc import Document, Node
from .._model import EXPECTATIONS, SCENARIO_FIELDS, SUITE_FIELDS, is_private, misspelling_of

CHANGES_FORMAT = "dicechess-changes"

_SAMPLE_LENGTH = 32 * 1024  # characters parsed to tell what a file is
_SUITE_KEY = re.compile(rf"""\b(?:fen|{"|".join(EXPECTATIONS)})["']?\s*:\s*[^\s{{]""")
_KNOWN = {*SCENARIO_FIELDS, *SUITE_FIELDS, "$schema"}
_KEY = re.compile(r"""\b([A-Za-z][\w-]{2,30})["']?\s*[:=]""")
_POSITION = re.compile(r"""\bfen["']?\s*[:=]\s*["']?(?:\w+/|start|http)""", re.IGNORECASE)
_DFEN_DICE = re.compile(
    r"""/\w+\s+[wb]\s[^"\n]{3,40}\s[PNBRQK]{1,3}\s*(?:["'\n]|\Z)""", re.IGNORECASE
)
_CHANGES = re.compile(rf'"format"\s*:\s*"{CHANGES_FORMAT}"')


def text_of(path: Path) -> str:
    """The file's text with bad bytes replaced, or "" if it cannot be read."""
    try:
        return lenient_text(read_bytes(path) if path.is_file() else b"")
    except (SuiteError, OSError):
        return ""


def lenient_text(content: bytes) -> str:
    return content.decode(json.detect_encoding(content), "replace")


def keys_in(text: str) -> set[str]:
    """The words that look like keys. This works on text that does not parse."""
    return set(_KEY.findall(text))


def is_changes_file(text: str) -> bool:
    return _CHANGES.search(text) is not None


def has_position_and_expectation(text: str) -> bool:
    """If there are dice or a variant too, a misspelt expectation counts."""
    if not _POSITION.search(text):
        return False
    keys = keys_in(text)
    if not keys.isdisjoint(EXPECTATIONS):
        return True
    is_our_game = not {"dice", "Dice", "variant"}.isdisjoint(keys) or _DFEN_DICE.search(text)
    return bool(is_our_game) and any(misspelling_of(key, EXPECTATIONS) for key in keys)


def scenarios_within(value: Any) -> Iterator[dict[str, Any]]:
    """The objects that have a position and an expectation, at any depth."""
    if isinstance(value, dict):
        names = {_corrected(key): item for key, item in value.items()}
        if isinstance(names.get("fen"), str) and not names.keys().isdisjoint(EXPECTATIONS):
            yield value
            return
        value = [item for key, item in value.items() if not is_private(key)]
    for item in value if isinstance(value, list) else ():
        yield from scenarios_within(item)


def is_meant_as_suite(text: str, path: Path) -> bool:
    """A file that is too damaged to tell counts as a suite, so that its errors are reported."""
    if is_changes_file(text):
        return False
    document = Document(text[:_SAMPLE_LENGTH], path)
    if any(_holds_scenarios(root) for root in document.roots):
        return True
    if has_position_and_expectation(text):
        whole = Document(text, path)
        if any(scenarios_within([root.value for root in whole.roots])):
            return True
    if len(text) > _SAMPLE_LENGTH and (
        document.complete or document.syntax_problems[-1].offset > _SAMPLE_LENGTH // 4
    ):
        return bool(_SUITE_KEY.search(text, _SAMPLE_LENGTH // 4)) and not _is_our_other_format(
            document
        )
    if document.header and _names(document.header) <= _KNOWN:
        return all(_names(entry) <= _KNOWN for entry in document.entries)
    if document.complete:
        return not document.roots and not document.is_lines
    return bool(_SUITE_KEY.search(text)) or all(_names(e) <= _KNOWN for e in document.entries)


def _is_our_other_format(document: Document) -> bool:
    """Whether it begins as a report, a list of known failures or exported requests do."""
    return any(_names(root) & {"wrong", "expect", "suites"} for root in document.roots[:2])


def _holds_scenarios(root: Node) -> bool:
    """Whether a value is a scenario, a list of them, or an object with such a list."""
    if any(map(_is_scenario, (root, *(root.children if isinstance(root.value, list) else ())))):
        return True
    for member in root.children:
        if member.key == "scenarios" and any(map(_is_scenario, (member, *member.children))):
            return True
        items = member.children if isinstance(member.value, list) else ()
        if any(map(_has_an_expectation, items)):
            return True
    return False


def _is_scenario(node: Node) -> bool:
    names = _names(node)
    has_position = "fen" in names and node.member("dfen") is None
    has_only_dice = "dice" in names and names <= _KNOWN
    return has_position or has_only_dice or _has_an_expectation(node)


def _has_an_expectation(node: Node) -> bool:
    """A misspelt expectation does not count without a position and among unknown fields."""
    names = _names(node)
    if names.isdisjoint(EXPECTATIONS):
        return False
    return "fen" in names or names <= _KNOWN or any(c.key in EXPECTATIONS for c in node.children)


def _names(node: Node) -> set[str]:
    """An object's field names, with misspellings corrected."""
    return {_corrected(child.key) for child in node.children if child.key is not None}


@lru_cache(maxsize=1024)
def _corrected(key: str) -> str:
    return misspelling_of(key, (*SCENARIO_FIELDS, "scenarios")) or key
