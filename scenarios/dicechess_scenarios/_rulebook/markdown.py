"""Reading the statements and figures of a rulebook, which is CommonMark."""

import hashlib
import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline, link
from markdown_it.token import Token

from .._base import Problem
from .._model import Citation, Figure, Rulebook, Section, Statement
from .citations import cited_names

_FRONT_MATTER = re.compile(r"\A---\n(?=\w+:).*?\n---$", re.DOTALL | re.MULTILINE)
_HTML_ID = re.compile(r"""<a (?:id|name)=["']([^"']+)""")
_ATTRIBUTE_ID = re.compile(r"\{:? *#([\w-]+) *\}$")
_FAULTS = re.compile(r" *<!--\s*faults:([\w\s,-]*?)-->")
_BROKEN_LINK = re.compile(r"\] ?\( *<?scenario:", re.IGNORECASE)


@lru_cache(maxsize=8)
def parse_rulebook(text: str, path: Path) -> tuple[Rulebook, tuple[Problem, ...]]:
    """The rulebook with its citations unresolved, and the mistakes in their syntax."""
    reader = _Reader(re.sub(r"\r\n?", "\n", text), path)
    return reader.read(), tuple(reader.problems)


class _Row(NamedTuple):
    """Where a line of a block starts, in the block's unindented content and in the file."""

    in_block: int
    in_file: int
    line: int


class _Reader:
    def __init__(self, text: str, path: Path) -> None:
        self.text, self.path = text, path
        self.lines = text.split("\n")
        self.line_starts = [0, *accumulate(len(line) + 1 for line in self.lines)]
        self.section = Section()
        self.rows: list[_Row] = []  # those of the block that is being read
        self.anchors: Counter[str] = Counter()
        self.problems: list[Problem] = []

    def read(self) -> Rulebook:
        statements: list[Statement] = []
        figures: list[Figure] = []
        tokens = _parser().parse(without_front_matter(self.text))
        for index, token in enumerate(tokens):
            if token.type == "heading_open":
                self.section = section_of(tokens[index + 1])
            elif token.type == "inline":
                statements += self.statements_in(token)
            elif token.type == "fence" and token.info.split()[:1] == ["scenario"]:
                figures.append(self.figure(token))
        return Rulebook(
            path=self.path, text=self.text, statements=tuple(statements), figures=tuple(figures)
        )

    def figure(self, fence: Token) -> Figure:
        assert fence.map
        first, end = fence.map
        names = enumerate(map(str.strip, fence.content.split("\n")), first + 2)
        citations = tuple(Citation(name, line) for line, name in names if name)
        if not citations:
            self.report(first + 1, "the figure names no scenario", "write one id on each line")
        start = self.line_starts[first] + self.lines[first].index(fence.markup)
        span = (start, self.line_starts[end] - 1)
        return Figure(line=first + 1, span=span, section=self.section, citations=citations)

    def statements_in(self, block: Token) -> Iterator[Statement]:
        tokens, self.rows = block.children or [], self.rows_of(block)
        for index, token in enumerate(tokens):
            if (
                "span" in token.meta
                and (names := cited_names(str(token.attrs["href"]))) is not None
            ):
                end = next(i for i in range(index, len(tokens)) if tokens[i].type == "link_close")
                yield self.statement(block, token.meta["span"], tokens[index:end], names)
            elif token.type == "text" and (broken := _BROKEN_LINK.search(token.content)):
                # Markdown takes it for plain text, which would silently drop the rule's checks.
                at = max(block.content.find(token.content[broken.start() :]), 0)
                hint = "write [the rule](scenario:ID,ID), with no space among the ids"
                self.report(self.locate(at)[0], "the citation is not a link", hint)

    def statement(
        self, block: Token, span: tuple[int, int], words: Sequence[Token], names: list[str]
    ) -> Statement:
        line, start = self.locate(span[0])
        end = self.locate(span[1])[1]
        text = _plain(words)
        if not names:
            self.report(line, "the statement cites no scenario", "write scenario:ID")
        anchor = f"rule-{hashlib.sha256(text.encode(errors='replace')).hexdigest()[:8]}"
        self.anchors[anchor] += 1
        # A long statement wraps, so its ids may be some lines below its start.
        address = self.text.rfind("](", start, end)
        cited_at = line + self.text.count("\n", start, max(address, start))
        faults = _FAULTS.match(block.content, span[1])
        return Statement(
            path=self.path,
            text=text,
            anchor=anchor if self.anchors[anchor] == 1 else f"{anchor}-{self.anchors[anchor]}",
            faults=tuple(faults[1].replace(",", " ").split()) if faults else (),
            line=line,
            span=(start, end),
            section=self.section,
            citations=tuple(Citation(name, cited_at) for name in names),
        )

    def rows_of(self, block: Token) -> list[_Row]:
        assert block.map
        rows, in_block = [], 0
        for index, content in enumerate(block.content.split("\n"), block.map[0]):
            words = content.lstrip()
            column = self.lines[index].rfind(words) - (len(content) - len(words))
            rows.append(_Row(in_block, self.line_starts[index] + column, index + 1))
            in_block += len(content) + 1
        return rows

    def locate(self, offset: int) -> tuple[int, int]:
        """The line, and the offset in the file, of an offset in the current block's content."""
        row = self.rows[bisect_right(self.rows, offset, key=lambda row: row.in_block) - 1]
        return row.line, row.in_file + offset - row.in_block

    def report(self, line: int, cause: str, hint: str) -> None:
        self.problems.append(Problem(path=self.path, line=line, cause=cause, hint=hint))


def without_front_matter(text: str) -> str:
    """The text with blank lines in its place, so that the others keep their numbers."""
    return _FRONT_MATTER.sub(lambda match: "\n" * match[0].count("\n"), text)


def section_of(heading: Token) -> Section:
    title = _plain(heading.children or [])
    declared = _HTML_ID.search(heading.content) or _ATTRIBUTE_ID.search(title)
    title = _ATTRIBUTE_ID.sub("", title).strip()
    slug = re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-")
    return Section(title, declared[1] if declared else slug)


def _plain(tokens: Sequence[Token]) -> str:
    parts = (
        " " if token.type.endswith("break") else token.content
        for token in tokens
        if token.type != "html_inline"
    )
    return " ".join("".join(parts).split())


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark")
    parser.inline.ruler.at("link", _link_with_span)
    return parser


def _link_with_span(state: StateInline, silent: bool) -> bool:
    """The library's rule for links, which does not record where they are."""
    start, known = state.pos, len(state.tokens)
    is_link = link(state, silent)
    if is_link and not silent:
        opening = next(token for token in state.tokens[known:] if token.type == "link_open")
        opening.meta["span"] = (start, state.pos)
    return is_link
