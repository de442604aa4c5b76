"""Adds the catalog's files to a MkDocs build, and leaves the rest of the site as it is."""

import posixpath
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

from .._pages import PAGE_START
from .carry_over import CarryOver, UnchangedFile
from .output import written_files

# Users' text cannot match: it holds no "<".
_UNSEARCHED = re.compile(
    r"""<(\w++)[ ][^>]*data-search-exclude[^>]*>  # an element that the search leaves out,
            (?:[^<]*+<(?!/\1>))*+ [^<]*+ </\1>    # as far as its end, a tag at a time
      | </?(?:a|b|div|img|span)\b[^>]*>           # a tag that the search ignores
    """,
    re.VERBOSE,
)
_ANCHOR = re.compile(r' id="([^"]+)"')


def searchable(html: str) -> str:
    """A page as the search needs it. Its parser is slow, and most of a page is of no use to it."""
    return _UNSEARCHED.sub("", html)


class CatalogPlugin(BasePlugin):  # type: ignore[no-untyped-call, type-arg]
    """Puts `files`, which are the catalog's, in the site's folder `path`."""

    def __init__(self, files: Mapping[str, bytes] | None = None, path: str = "") -> None:
        self.files = files or {}
        self.path = path
        self.carry_over = CarryOver()
        self._pages: dict[str, File] = {}
        self._html: dict[str, str] = {}

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        self._remove_written_copy(files, config)
        taken = {file.dest_uri: file for file in files}
        unchanged = self.carry_over.restore(Path(config.site_dir), self.path, self.files)
        self._pages = {}
        for path, content in self.files.items():
            uri = posixpath.join(self.path, path)
            kind = UnchangedFile if path in unchanged else File
            file = kind.generated(config, uri, content=content, inclusion=InclusionLevel.NOT_IN_NAV)
            file.use_directory_urls = False  # the pages link to each other by file name
            if other := taken.get(file.dest_uri) or files.get_file_from_path(uri):
                raise PluginError(
                    f"{other.src_uri} is where the catalog would put a file of its own: "
                    "move it, or give the dicechess plugin another path"
                )
            files.append(file)
            if file.is_documentation_page():
                self._pages[uri] = file
        return files

    def _remove_written_copy(self, files: Files, config: MkDocsConfig) -> None:
        """Leave out what `build --pages` wrote for Zensical, which may share the project."""
        for path in written_files(Path(config.docs_dir, self.path)):
            if file := files.get_file_from_path(posixpath.join(self.path, path)):
                files.remove(file)

    def on_nav(self, nav: Navigation, /, **_: Any) -> None:
        """Add the front page, unless the site's own navigation lists a page of the catalog."""
        front = self._pages.get(posixpath.join(self.path, "index.md"))
        if front and front.page and not any(p.file.src_uri in self._pages for p in nav.pages):
            nav.items.append(front.page)
            nav.pages.append(front.page)

    @event_priority(100)  # before a plugin that would take users' text for its own syntax
    def on_page_markdown(
        self, markdown: str, /, *, page: Page, config: MkDocsConfig, **_: Any
    ) -> str:
        """The catalog's pages are HTML already, and skip the Markdown parser."""
        if page.file.src_uri not in self._pages or not markdown.startswith(PAGE_START):
            return markdown
        if "navigation.tabs" not in (config.theme.get("features") or ()):
            page.meta["hide"] = ["toc"]  # the side bar is then the only way to the rest of the site
        self._html[page.file.src_uri] = markdown
        return ""

    def on_page_content(self, html: str, /, *, page: Page, **_: Any) -> str:
        """The search plugin reads this, and the theme gets the whole page afterwards."""
        ready = self._html.get(page.file.src_uri)
        if ready is None:
            return html
        page.present_anchor_ids = set(_ANCHOR.findall(ready))
        return searchable(ready)

    @event_priority(-100)  # after the search plugin
    def on_page_context(self, context: Any, /, *, page: Page, **_: Any) -> None:
        page.content = self._html.pop(page.file.src_uri, page.content)

    def on_post_build(self, **_: Any) -> None:
        self.carry_over.written = self.files
