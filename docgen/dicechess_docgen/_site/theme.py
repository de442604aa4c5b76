"""Puts the catalog's pages in the Material theme, as a MkDocs build would, but in memory.

The pages are HTML already, so all they need of MkDocs is the theme's templates and its search.
Each must have `title` and `hide` in its front matter, and an `<h1>`.
"""

import os
import posixpath
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote, urlsplit

from jinja2 import Environment, FileSystemLoader
from mkdocs.commands.build import get_context
from mkdocs.config import load_config
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import get_navigation
from mkdocs.structure.pages import Page
from mkdocs.theme import Theme
from mkdocs.utils.meta import get_data

from dicechess_scenarios._base import quoted

from .._errors import BuildError
from .._pages import TEMPLATES
from .plugin import searchable

# What differs between the pages of one folder. Users' text never holds a NUL.
_NAME, _TITLE, _CONTENT = "NAME-OF-THE-PAGE", "\0title", "\0<h1>"


class ThemedPage(NamedTuple):
    html: bytes
    search_entries: list[Any]


def site_address(url: str) -> str:
    """The address of a site's folder, safe in an HTML attribute. Raises `BuildError`."""
    with suppress(ValueError):
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.netloc and not parts.query + parts.fragment:
            return quote(parts.geturl().removesuffix("index.html"), safe="/:%[]").rstrip("/") + "/"
    raise BuildError(
        f"{quoted(url)} is not the address of a site: "
        "write it whole, as in https://example.org/catalog/"
    )


class SiteTheme:
    """The theme of a site with these tabs, which are titles and the paths of their sources."""

    def __init__(self, tabs: Mapping[str, str], site_url: str | None) -> None:
        os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")  # the manual has the theme's notice
        self.tabs = tabs
        self._config = config = load_config(
            str(TEMPLATES / "theme.yml"),
            site_name="Dice Chess Catalog",
            site_url=site_url,
            docs_dir="theme",  # never read, but it must exist
            nav=[{title: page} for title, page in tabs.items()],
            extra_css=["static/theme.css"],
            markdown_extensions=[],
        )
        config.theme.update(logo="static/logo.svg", favicon="static/logo.svg")
        config.theme.get_env = _environment  # type: ignore[method-assign]
        search: Any = config.plugins["material/search"]
        search.on_config(config)
        self._search = search.search_index
        self._files = Files(map(self._file, tabs.values()))
        self._nav = get_navigation(self._files, config)
        self._frames: dict[tuple[str, ...], str] = {}

    def page(self, path: str, source: bytes) -> ThemedPage:
        html, meta = get_data(source.decode())
        page = Page(meta["title"], self._file(path), self._config)
        frame = self._frame(path, meta["hide"])
        themed = frame.replace(_NAME, page.file.name).replace(_TITLE, meta["title"])
        self._search.entries = []
        if not meta.get("search", {}).get("exclude"):
            page.content = searchable(html)
            self._search.add_entry_from_context(page)
        return ThemedPage(themed.replace(_CONTENT, html).encode(), self._search.entries)

    def shared_files(self, pages: Iterable[ThemedPage]) -> dict[str, bytes]:
        """The theme's scripts and styles, the 404 page, and the search index of `pages`."""
        self._search.entries = [entry for page in pages for entry in page.search_entries]
        # The 404 page is served at any depth, so its links start at the site's root.
        root = urlsplit(self._config.site_url or "/").path
        context = get_context(self._nav, self._files, self._config, base_url=root)
        return _assets() | {
            "404.html": _environment().get_template("404.html").render(context).encode(),
            "search/search_index.json": self._search.generate_search_index(None).encode(),
        }

    def _file(self, path: str) -> File:
        return File(path, None, "", use_directory_urls=False)

    def _frame(self, path: str, hide: list[str]) -> str:
        """The theme around a page. It is rendered once for each tab, and once for each folder."""
        tab = self._files.get_file_from_path(path)
        file = tab or self._file(posixpath.join(posixpath.dirname(path), f"{_NAME}.md"))
        key = (file.src_uri, *hide)
        if key not in self._frames:
            page = file.page or Page(_TITLE, file, self._config)
            page.meta, page.content, page.active = {"title": _TITLE, "hide": hide}, _CONTENT, True
            context = get_context(self._nav, self._files, self._config, page)
            self._frames[key] = _environment().get_template("main.html").render(context)
            page.active = False
        return self._frames[key]


@cache
def _environment() -> Environment:
    theme = Theme("material")
    environment: Environment = theme.get_env()
    environment.loader = FileSystemLoader([TEMPLATES / "theme", *theme.dirs])
    environment.optimized = False  # each template is rendered only a few times
    return environment


@cache
def _assets() -> dict[str, bytes]:
    """All but the source maps, and the word stemmers for other languages."""
    folder = Path(Theme("material").dirs[0])
    return {
        file.relative_to(folder).as_posix(): file.read_bytes()
        for file in folder.glob("assets/**/*.*")
        if file.suffix != ".map" and "lunr" not in file.relative_to(folder).parts
    }
