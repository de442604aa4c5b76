"""The rulebook as HTML. It is read as CommonMark, just as its statements were when it loaded."""

import re
from base64 import b64encode
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup, escape

from dicechess_scenarios._model import Passage, Rulebook, Section, Statement
from dicechess_scenarios._rulebook import cited_names, section_of, without_front_matter

from .._text import fingerprint
from .citations import Evidence, ShownStatement, figure_html

_ANCHOR = re.compile(r"""<a (?:id|name)=["']([\w-]+)["'] *>""")
_ATTRIBUTE_ID = re.compile(r" *\{:? *#[\w-]+ *\}$")
_PICTURES = (".gif", ".jpeg", ".jpg", ".png", ".svg", ".webp")
_UNSHOWN = re.compile(r"<!--.*?-->|</a>", re.DOTALL)

FileLinks = Callable[[Path], str | None]  # from the front page to a file's page, if it has one


@dataclass
class RulebookHtml:
    """`intro` is the first paragraph, and `contents` lists the sections."""

    title: Markup = field(default_factory=Markup)
    intro: Markup = field(default_factory=Markup)
    body: Markup = field(default_factory=Markup)
    contents: list[Section] = field(default_factory=list)
    anchors: Counter[str] = field(default_factory=Counter)
    pictures: dict[str, bytes] = field(default_factory=dict)  # by path in the catalog
    statements: list[tuple[Statement, ShownStatement]] = field(default_factory=list)


def render_rulebooks(
    rulebooks: Sequence[Rulebook],
    link_to: FileLinks,
    evidence_for: Callable[[Passage], list[Evidence]],
    *,
    root: str = "",
    engine: str = "",
    after_heading: Callable[[str], str] = lambda anchor: "",
) -> RulebookHtml:
    """With `engine`, the statements are marked for that engine, and the figures are left out."""
    html = RulebookHtml()
    for rulebook in rulebooks:
        _Renderer(rulebook, html, link_to, evidence_for, root, engine, after_heading).render()
    return html


@cache
def _parser() -> MarkdownIt:
    return MarkdownIt("commonmark").enable(["table", "strikethrough"])


@dataclass
class _Renderer:
    rulebook: Rulebook
    html: RulebookHtml
    link_to: FileLinks
    evidence_for: Callable[[Passage], list[Evidence]]
    root: str
    engine: str
    after_heading: Callable[[str], str]

    def __post_init__(self) -> None:
        self._figures = {figure.line: figure for figure in self.rulebook.figures}
        self._statements: dict[tuple[str, ...], deque[Statement]] = defaultdict(deque)
        for statement in self.rulebook.statements:
            self._statements[tuple(c.name for c in statement.citations)].append(statement)

    def render(self) -> None:
        tokens = _parser().parse(without_front_matter(self.rulebook.text))
        has_title = not self.html.title and bool(tokens) and tokens[0].tag == "h1"
        if has_title:
            self.html.title = escape(section_of(tokens[1]).title)
        blocks = list(self._blocks(tokens[3:] if has_title else tokens))
        self.html.body += Markup(_parser().renderer.render(blocks, _parser().options, {}))

    def _blocks(self, tokens: list[Token]) -> Iterator[Token]:
        following = ""  # HTML for the end of this paragraph, heading or cell
        for index, token in enumerate(tokens):
            if token.type == "heading_open":
                following = self._heading(token, tokens[index + 1])
            elif token.type == "inline":
                self._note_intro(tokens[index - 1], token)
                following = self._inline(token) + following
            elif token.type == "html_block":
                token.content = _as_text(token.content, self.html.anchors)
            elif token.type == "fence" and token.info.split()[:1] == ["scenario"]:
                token = _raw(self._figure(token))
            is_cell = token.type in ("td_close", "th_close")
            if is_cell and following:
                yield _raw(following)
            yield token
            if token.nesting == -1 and following:
                yield _raw("" if is_cell else following)
                following = ""

    def _note_intro(self, opening: Token, words: Token) -> None:
        if opening.type == "paragraph_open" and not self.html.intro:
            self.html.intro = escape(section_of(words).title)

    def _heading(self, heading: Token, words: Token) -> str:
        """Give the heading its id, and return what follows it."""
        section = section_of(words)
        count = self.html.anchors[section.anchor]
        anchor = f"{section.anchor}-{count}" if count else section.anchor  # as GitHub numbers them
        self.html.anchors[section.anchor] += 1
        heading.attrSet("id", anchor)
        if heading.tag in ("h1", "h2"):
            self.html.contents.append(Section(section.title, anchor))
        for token in words.children or ():
            token.content = _ATTRIBUTE_ID.sub("", token.content)
        return self.after_heading(anchor)

    def _inline(self, block: Token) -> str:
        """Turn citations into statements, and return their boards."""
        boards, shown, tokens = [], None, block.children or []
        for index, token in enumerate(tokens):
            if token.type == "html_inline":
                token.content = _as_text(token.content, self.html.anchors)
            elif token.type == "link_open" and (shown := self._statement(token)):
                tokens[index] = _raw(shown.start())
                boards.append(shown.boards(self.root))
            elif token.type == "link_open":
                self._relink(token)
            elif token.type == "image":
                with suppress(OSError):  # an unreadable picture shows as its text
                    self._copy_picture(token)
            elif token.type == "link_close" and shown:
                tokens[index] = _raw(shown.end())
        return "".join(boards)

    def _file_at(self, address: str) -> Path | None:
        """The file that a relative address names, as it would on GitHub."""
        with suppress(OSError, ValueError):
            parts = urlsplit(address)
            file = (self.rulebook.path.parent / unquote(parts.path)).resolve()
            if not (parts.scheme or address.startswith("/")) and file.is_file():
                return file
        return None

    def _relink(self, link: Token) -> None:
        """A link to a file leads to its page, or is only words if the site has none."""
        address = str(link.attrs["href"])
        if (file := self._file_at(address)) is None:
            return
        page = "rules.html" if file == self.rulebook.path.resolve() else self.link_to(file)
        _, mark, anchor = address.partition("#")
        if page:
            link.attrSet("href", self.root + page + mark + anchor)
        else:
            del link.attrs["href"]

    def _copy_picture(self, image: Token) -> None:
        """Only a picture inside the rulebook's folder, or already in the site, is shown."""
        folder, file = self.rulebook.path.parent.resolve(), self._file_at(str(image.attrs["src"]))
        if file is None:
            return
        suffix = file.suffix.lower()
        if not (file.is_relative_to(folder) and suffix in _PICTURES):
            if page := self.link_to(file):
                image.attrSet("src", self.root + page)
        elif suffix == ".svg":  # as a file of the site it could be opened, and run its scripts
            image.attrSet(
                "src", f"data:image/svg+xml;base64,{b64encode(file.read_bytes()).decode()}"
            )
        else:
            path = f"pictures/{fingerprint(str(file.relative_to(folder)))}{suffix}"
            self.html.pictures[path] = file.read_bytes()
            image.attrSet("src", self.root + path)

    def _statement(self, link: Token) -> ShownStatement | None:
        names = cited_names(str(link.attrs["href"]))
        if names is None or not self._statements[tuple(names)]:
            return None
        statement = self._statements[tuple(names)].popleft()
        shown = ShownStatement(
            statement.anchor, self.evidence_for(statement), self.engine, statement.faults
        )
        self.html.statements.append((statement, shown))
        return shown

    def _figure(self, fence: Token) -> str:
        assert fence.map
        figure = None if self.engine else self._figures.get(fence.map[0] + 1)
        return figure_html(self.evidence_for(figure), self.root) if figure else ""


def _raw(html: str) -> Token:
    return Token("html_inline", "", 0, content=str(html))


def _as_text(html: str, anchors: Counter[str]) -> str:
    """Of the rulebook's own HTML, anchors work and comments are hidden. The rest is only text."""
    new = [anchor for anchor in _ANCHOR.findall(html) if anchor not in anchors]
    anchors.update(new)
    text = escape(_UNSHOWN.sub("", _ANCHOR.sub("", html)))
    return "".join(f'<span id="{anchor}"></span>' for anchor in new) + str(text)
