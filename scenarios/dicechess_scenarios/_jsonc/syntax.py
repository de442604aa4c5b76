"""A JSON parser that accepts comments, trailing commas and several top-level values.

Every value records its offsets, so that an error can name its line and an edit can leave
the rest of the file alone. After a simple mistake, such as a missing comma, parsing continues,
so that one run reports them all.
"""

import json
import re
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, NoReturn

from .._base import (
    MAX_CONTAINERS,
    MAX_ITEMS,
    MAX_NESTING,
    MAX_NUMBER_LENGTH,
    MAX_PROBLEMS,
    MAX_TEXT_LENGTH,
    MAX_VALUES,
    quoted,
    shortened,
)
from .fast_path import plain_children, plain_object

COMMENT = r"(?://|\#)[^\r\n]*|/\*(?s:.*?)\*/"
STRING = r'"(?:[^"\\\r\n]++|\\.)*+"'
BLANK = re.compile(rf"(?:[\s\ufeff\u200b\x1a]++|{COMMENT})*+")

_STRING = re.compile(STRING)
_MISQUOTED = re.compile(r"""'[^'\r\n]*'|[\u201c\u201d\u201e][^\r\n]*?["\u201c\u201d]""")
_WORD = re.compile(r"[\w$.+-]+")
_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]*)(\.[0-9]+)?([eE][+-]?[0-9]+)?")
_SURROGATE = re.compile(r"[\ud800-\udfff]")
_NEXT_RECORD = re.compile(r"(?<=[\r\n])\{")
_LINE = re.compile(r"[^\r\n]+")
_NOT_A_RECORD = re.compile(r"(?:\A|[\r\n])[ \t]*+[^{#/\r\n]")
# An array that opens on the first line, and goes on with an item and a comma on the second.
_OPENS_A_LIST = re.compile(r"\s*+[^\r\n]*\[[ \t]*+[\r\n]\s*+[^\r\n]*\},[ \t]*+[\r\n]")
_TOO_MANY_VALUES = f"more values than the limit of {MAX_VALUES:,}", "split the file"
_TOO_MANY_CONTAINERS = (
    f"more lists and objects than the limit of {MAX_CONTAINERS:,}",
    "split the file",
)
_TOO_MANY_RECORDS = f"more records than the limit of {MAX_ITEMS:,}", "split the file"
_TOO_MANY_ITEMS = (
    f"more items in one list than the limit of {MAX_ITEMS:,}",
    "split the file, or count turns with expectedTurnCount",
)
_SCENARIO_DEPTH = 3  # in a list, in an object
_MAX_FAST_PATH_MISSES = 100  # in a row, after which the fast path is not tried
_LITERALS = {"true": True, "false": False, "null": None}
_FOREIGN_LITERALS = {"True": True, "False": False, "None": None, "NaN": None, "undefined": None}


@dataclass(slots=True)
class Node:
    """A value at ``text[start:end]``. In an object it has a ``key``, which begins at ``head``."""

    head: int
    start: int
    key: str | None = None
    end: int = 0  # stays 0 if the text ends inside the value
    value: Any = None
    parsed_children: Sequence["Node"] = ()
    unparsed_text: str | None = None  # the source text, until `children` is first used

    @property
    def children(self) -> Sequence["Node"]:
        if (text := self.unparsed_text) is not None:
            self.parsed_children = [
                Node(*child, unparsed_text=text)
                for child in plain_children(text, self.start, self.value)
            ]
            self.unparsed_text = None
        return self.parsed_children

    def member(self, key: str) -> "Node | None":
        return next((child for child in self.children if child.key == key), None)

    def offset_of(self, path: Iterable[str | int]) -> int:
        """Where the value at a path of keys and indexes starts, or else its closest parent."""
        node = self
        for step in path:
            if isinstance(step, str):
                node = node.member(step) or node
            elif isinstance(node.value, list) and step < len(node.children):
                node = node.children[step]
        return node.head


class SyntaxProblem(NamedTuple):
    offset: int
    cause: str
    hint: str | None = None


class Parsed(NamedTuple):
    roots: list[Node]
    syntax_problems: list[SyntaxProblem]
    complete: bool


def parse(text: str) -> Parsed:
    """Every top-level value, as far as it can be read. Never raises."""
    if excess := _exceeded_limit(text):
        return Parsed([Node(0, 0)], [SyntaxProblem(0, *excess)], complete=False)
    parser = _Parser(text)
    parsed = parser.parse()
    if parsed.complete or parser.is_exhausted() or not _is_json_lines(text):
        return parsed
    del parsed  # the largest files do not fit in memory twice
    # Read as a whole, a record that is cut off would swallow the next, or be blamed on it.
    return _Parser(text).parse_lines()


def skip_blanks(text: str, start: int, end: int = sys.maxsize) -> int:
    """The offset of the next character that is neither white space nor in a comment."""
    blank = BLANK.match(text, start, end)
    assert blank
    return blank.end()


def _is_json_lines(text: str) -> bool:
    if _NOT_A_RECORD.search(text) or _OPENS_A_LIST.match(text):
        return False
    return not _LINE.fullmatch(text.strip())


def _exceeded_limit(text: str) -> tuple[str, str] | None:
    """The cause and hint if the whole file exceeds a limit, found quickly without parsing."""
    if not _exceeded_by_punctuation(text):
        return None
    # The last choice ends the scan at an unclosed string or comment, which keeps it linear.
    return _exceeded_by_punctuation(re.sub(rf'{STRING}|{COMMENT}|(?:"|/\*)(?s:.*)', "", text))


def _exceeded_by_punctuation(text: str) -> tuple[str, str] | None:
    """Each value within another follows a comma or an opening bracket."""
    containers = text.count("[") + text.count("{")
    if containers > MAX_CONTAINERS:
        return _TOO_MANY_CONTAINERS
    values = text.count(",") + containers - text.count("[]") - text.count("{}")
    return _TOO_MANY_VALUES if values > MAX_VALUES else None


class _BrokenError(Exception):
    """The value cannot be read any further."""


class _Parser:
    def __init__(self, text: str) -> None:
        self.text = text
        self.at = 0
        self.end = len(text)  # of what is being read: the text, or one of its lines
        self.values = 0
        self.records = 0
        self.misses = 0
        self.past_a_limit = False
        self.syntax_problems: list[SyntaxProblem] = []

    def parse(self) -> Parsed:
        roots: list[Node] = []
        complete = True
        while self.peek():
            root = Node(self.at, self.at)
            roots.append(root)
            self.records += 1
            try:
                if self.records > MAX_ITEMS:
                    self.stop(*_TOO_MANY_RECORDS)
                self.read_value(root, 1)
                if self.peek() == ",":
                    self.at += 1
            except _BrokenError:
                complete = False
                if not self.skip_to_next_record(root):
                    break
        return Parsed(roots, self.syntax_problems, complete)

    def parse_lines(self) -> Parsed:
        """Parse each line separately, for JSON Lines that have an error."""
        roots: list[Node] = []
        for line in _LINE.finditer(self.text):
            if self.is_exhausted():
                break
            self.at, self.end = line.span()
            roots += self.parse().roots
        return Parsed(roots, self.syntax_problems, complete=False)

    def is_exhausted(self) -> bool:
        return self.past_a_limit or len(self.syntax_problems) > MAX_PROBLEMS

    def skip_to_next_record(self, broken: Node) -> bool:
        """In JSON Lines, a broken line need not hide the lines after it."""
        if self.is_exhausted():
            return False
        record = _NEXT_RECORD.search(self.text, self.at, self.end)
        if not record or not self.text.startswith('{"', broken.start):
            return False
        self.at = record.start()
        return True

    def peek(self) -> str:
        """Skip white space and comments. Returns the next character, or "" at the end."""
        self.at = skip_blanks(self.text, self.at, self.end)
        return self.text[self.at] if self.at < self.end else ""

    def report(self, offset: int, cause: str, hint: str | None = None) -> None:
        self.syntax_problems.append(SyntaxProblem(offset, cause, hint))
        if len(self.syntax_problems) > MAX_PROBLEMS:
            raise _BrokenError

    def give_up(self, cause: str, hint: str | None = None) -> NoReturn:
        self.report(self.at, cause, hint)
        raise _BrokenError

    def stop(self, cause: str, hint: str) -> NoReturn:
        """Give up on all of the text, and not only on this record."""
        self.past_a_limit = True
        self.give_up(cause, hint)

    def expected(self, what: str) -> NoReturn:
        if self.at >= self.end:
            part = "file" if BLANK.fullmatch(self.text, self.end) else "line"
            self.at = self.end
            while self.text[self.at - 1].isspace():
                self.at -= 1
            self.give_up(
                f"not valid JSON: the {part} ends where {what} should be", "is it cut off?"
            )
        if self.text.startswith("/*", self.at):
            self.give_up("not valid JSON: a comment is never closed", "end it with */")
        if self.text.startswith(("<<<<<<<", "=======", ">>>>>>>"), self.at):
            self.give_up("not valid JSON: a merge conflict marker", "finish the merge")
        if self.text.startswith("```", self.at):
            self.give_up("not valid JSON: a Markdown code fence", "remove the lines with ```")
        self.give_up(f"not valid JSON: found {quoted(self.text[self.at])} where {what} should be")

    def read_value(self, node: Node, depth: int) -> None:
        self.values += 1
        if self.values > MAX_VALUES:
            self.stop(*_TOO_MANY_VALUES)
        first = self.peek()
        node.start = self.at
        if first == '"':
            node.value = self.read_string()
        elif first == "{" and depth <= _SCENARIO_DEPTH and self.read_plain_object(node):
            pass
        elif first in ("[", "{"):
            self.read_container(node, depth, "]" if first == "[" else "}")
        else:
            node.value = self.read_bare_value(depth)
        node.end = self.at

    def read_plain_object(self, node: Node) -> bool:
        """The fast path for a small object in plain JSON, as most scenarios are."""
        if self.misses > _MAX_FAST_PATH_MISSES:
            return False
        plain = plain_object(self.text, self.at, self.end)
        self.misses = 0 if plain else self.misses + 1
        if plain:
            (node.value, self.at), node.unparsed_text = plain, self.text
        return bool(plain)

    def read_container(self, node: Node, depth: int, closer: str) -> None:
        if depth > MAX_NESTING:
            self.give_up(f"nested deeper than the limit of {MAX_NESTING} levels")
        children: list[Node] = []
        node.parsed_children, node.value = children, [] if closer == "]" else {}
        self.at += 1
        while self.peek() != closer:
            if len(children) == MAX_ITEMS:
                self.stop(*_TOO_MANY_ITEMS)
            child = Node(self.at, self.at)
            if closer == "}":
                child.key = self.read_key(node.value)
            children.append(child)
            self.read_value(child, depth + 1)
            if closer == "}":
                node.value.setdefault(child.key, child.value)
            else:
                node.value.append(child.value)
            self.read_comma(child, closer)
        self.at += 1

    def read_comma(self, after: Node, closer: str) -> None:
        following = self.peek()
        if following == ",":
            self.at += 1
        elif following == '"' or (closer == "]" and (following == "{" or following.isdigit())):
            self.report(after.end - 1, "not valid JSON: a comma is missing after this value")
        elif following != closer:
            self.expected(f'"," or "{closer}"')

    def read_key(self, siblings: dict[str, Any]) -> str:
        start = self.at
        key = self.read_string() if self.peek() == '"' else self.read_unquoted("a field name")
        if self.peek() != ":":
            self.expected('":"')
        self.at += 1
        if key in siblings:
            self.report(start, f"the key {quoted(key)} is given twice", "keep one of the two")
        return key

    def read_string(self) -> str:
        start = self.at
        match = _STRING.match(self.text, start)
        if not match:
            hint = 'end it with ", and write a line break as \\n'
            self.give_up("not valid JSON: a string is not closed on its line", hint)
        self.at = match.end()
        value = match[0][1:-1]
        if "\\" in value:
            value = self.unescape(match[0], start)
        if len(value) > MAX_TEXT_LENGTH:
            self.report(start, f"text is longer than the limit of {MAX_TEXT_LENGTH:,} characters")
            value = value[:MAX_TEXT_LENGTH]
        if not value.isascii() and (half := _SURROGATE.search(value)):
            cause = f"\\u{ord(half[0]):04x} is half of a character (a lone surrogate)"
            self.report(start, cause, "remove it, or type the character again")
            value = _SURROGATE.sub("\ufffd", value)
        return value

    def unescape(self, literal: str, start: int) -> str:
        try:
            return str(json.loads(literal, strict=False))
        except json.JSONDecodeError:
            self.report(start, "not valid JSON: an unknown escape", "write a backslash as \\\\")
            return literal[1:-1]

    def read_bare_value(self, depth: int) -> Any:
        match = _WORD.match(self.text, self.at)
        word = match[0] if match else ""
        value: Any = None
        if word in _LITERALS:
            value = _LITERALS[word]
        elif word in _FOREIGN_LITERALS:
            value = _FOREIGN_LITERALS[word]
            self.report(self.at, f"not valid JSON: {word}", f"write {quoted(value)}")
        elif number := _NUMBER.fullmatch(word):
            if len(word) > MAX_NUMBER_LENGTH:
                cause = f"a number is longer than the limit of {MAX_NUMBER_LENGTH} digits"
                self.report(self.at, cause)
            else:
                value = float(word) if number.lastindex else int(word)
        elif depth == 1:
            self.expected('"[" or "{"')
        else:
            return self.read_unquoted("a value")
        self.at += len(word)
        return value

    def read_unquoted(self, what: str) -> str:
        match = _MISQUOTED.match(self.text, self.at) or _WORD.match(self.text, self.at)
        if not match:
            self.expected(what)
        text = (match[0] if match.re is _WORD else match[0][1:-1])[:MAX_TEXT_LENGTH]
        cause = f"not valid JSON: {shortened(match[0])} needs straight double quotes"
        self.report(self.at, cause, f"write {quoted(text)}")
        self.at = match.end()
        return text
