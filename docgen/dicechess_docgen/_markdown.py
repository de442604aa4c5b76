"""Python-Markdown's processors for ``scenario`` fences and ``scenario:`` links."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.postprocessors import Postprocessor
from markdown.preprocessors import Preprocessor
from markdown.treeprocessors import Treeprocessor

from dicechess_scenarios._base import Problem
from dicechess_scenarios._rulebook import UnresolvedError, cited_names

from ._errors import BuildError
from ._pages import Catalog, Evidence, ShownStatement, figure_html, frame_html, link_to_sources

_FENCE = re.compile(r"(?P<indent>[ >]*)(?P<marks>`{3,}(?=[^`]*$)|~{3,}) *(?P<language>\S*)")
_BROKEN_LINK = re.compile(r"\] ?\( *<?scenario:", re.IGNORECASE)
_ENDS_BEFORE_BOARDS = {"p", "h1", "h2", "h3", "h4", "h5", "h6", "summary"}


@dataclass(frozen=True)
class CitingPage:
    """The page that is being converted. `root` leads from it to the catalog's front page.

    `written_in` is the catalog's folder, if its pages were written to disk for Zensical.
    """

    catalog: Catalog
    root: str
    source: Path | None = None
    written_in: Path | None = None
    error: Callable[[str], Exception] = BuildError  # what the site builder shows plainly


def add_citations(md: Markdown, page: Callable[[], CitingPage]) -> None:
    """`page` is called only for a page that cites something."""
    citations = _Citations(md, page)
    # Before any other fences; after links are parsed and headings listed; after all the rest.
    md.preprocessors.register(_Fences(citations), "dicechess", 27)
    md.treeprocessors.register(_Links(citations), "dicechess", 4)
    md.postprocessors.register(_Frame(citations), "dicechess", 1)


class _Citations:
    """What the three processors share while one page is converted."""

    def __init__(self, md: Markdown, page: Callable[[], CitingPage]) -> None:
        self.md, self.page = md, page
        self.lines: list[str] = []
        self.is_used = False

    def evidence(self, names: Iterable[str]) -> list[Evidence]:
        """Fails unless there is a name, and each one names a scenario."""
        page, found = self.page(), []
        for name in names:
            cited = rf"(scenario:(\S*,)?|^[\s>]*){re.escape(name)}(?=[,)>\s]|$)"
            try:
                found.append(evidence := page.catalog.evidence(name))
            except UnresolvedError as error:
                raise self.error(cited, error.cause, error.hint) from None
            board = evidence.card.diagram.address.partition("#")[0] if evidence.card else ""
            if page.written_in and not (page.written_in / board).exists():
                hint = f"run dicechess build --pages {page.written_in} on the same suites and rules"
                raise self.error(cited, f"the catalog has no board for {name}", hint)
        if not found:
            raise self.error(r"scenario:,*\)|(```|~~~) *scenario", "this cites no scenario", None)
        return found

    def error(self, pattern: str, cause: str, hint: str | None) -> Exception:
        """Markdown keeps no line numbers and is given no front matter, so look in the file."""
        source = self.page().source
        lines = source.read_text("utf-8-sig").split("\n") if source else self.lines
        line = next((n for n, text in enumerate(lines, 1) if re.search(pattern, text)), None)
        return self.page().error(str(Problem(path=source, line=line, cause=cause, hint=hint)))

    def stash(self, html: str) -> str:
        self.is_used = True
        return self.md.htmlStash.store(self.linked(html))

    def linked(self, html: str) -> str:
        page = self.page()
        if page.written_in is None:
            return str(html)
        return link_to_sources(
            html, lambda link: link.removeprefix(page.root) in page.catalog.files
        )


class _Fences(Preprocessor):
    def __init__(self, citations: _Citations) -> None:
        self._citations = citations

    def run(self, lines: list[str]) -> list[str]:
        self._citations.lines, self._citations.is_used = lines, False
        return list(self._with_figures(iter(lines)))

    def _with_figures(self, lines: Iterator[str]) -> Iterator[str]:
        for line in lines:
            fence = _FENCE.match(line)
            if fence is None:
                yield line
            elif fence["language"] == "scenario":
                yield from self._figure(fence, lines)
            else:  # another fence, which may show one of ours as an example
                yield line
                for inner in lines:
                    yield inner
                    if _closes(fence, inner):
                        break

    def _figure(self, fence: re.Match[str], lines: Iterator[str]) -> list[str]:
        inside = takewhile(lambda line: not _closes(fence, line), lines)
        evidence = self._citations.evidence(filter(None, (line.strip(" >") for line in inside)))
        figure = self._citations.stash(figure_html(evidence, self._citations.page().root))
        return [fence["indent"].rstrip(), fence["indent"] + figure, fence["indent"].rstrip()]


def _closes(fence: re.Match[str], line: str) -> bool:
    marks = line.strip(" >")
    return marks.startswith(fence["marks"]) and not marks.strip(marks[0])


class _Links(Treeprocessor):
    def __init__(self, citations: _Citations) -> None:
        self._citations = citations

    def run(self, root: Element) -> None:
        parents = {child: parent for parent in root.iter() for child in parent}
        boards: dict[Element, list[str]] = {}
        for number, element in enumerate(parents):
            self._refuse_broken_link(element)
            names = cited_names(element.get("href", "")) if element.tag == "a" else None
            if names is not None:
                block = parents[element]
                while not self._citations.md.is_block_level(block.tag):
                    block = parents[block]
                boards.setdefault(block, []).append(self._statement(element, names, number))
        for block, html in boards.items():
            _append(block, self._citations.stash("".join(html)))

    def _refuse_broken_link(self, element: Element) -> None:
        """Markdown takes it for plain text, which would silently leave the rule without boards."""
        text = (element.text or "" if element.tag != "code" else "") + (element.tail or "")
        if _BROKEN_LINK.search(text):
            hint = "write [the rule](scenario:ID,ID)"
            raise self._citations.error(r"\] \(scenario:|\(scenario:[^)]*$", "not a link", hint)

    def _statement(self, link: Element, names: list[str], number: int) -> str:
        """Replace the link's tags with the statement's, and return its boards."""
        citations = self._citations
        shown = ShownStatement(link.get("id", f"statement-{number}"), citations.evidence(names))
        link.tag = "span"
        link.attrib.clear()
        link.text = citations.stash(shown.start()) + (link.text or "")
        _append_inside(link, citations.stash(shown.end()))
        return shown.boards(citations.page().root)


def _append(block: Element, text: str) -> None:
    if block.tag in _ENDS_BEFORE_BOARDS:
        block.tail = text + (block.tail or "")
    else:
        _append_inside(block, text)


def _append_inside(element: Element, text: str) -> None:
    if len(element):
        element[-1].tail = (element[-1].tail or "") + text
    else:
        element.text = (element.text or "") + text


class _Frame(Postprocessor):
    def __init__(self, citations: _Citations) -> None:
        self._citations = citations

    def run(self, text: str) -> str:
        citations = self._citations
        # A heading goes through the postprocessors too, on its way to the table of contents.
        if not citations.is_used or 'class="dc-' not in text:
            return text
        return f"{text}\n{citations.linked(frame_html(citations.page().root))}"
