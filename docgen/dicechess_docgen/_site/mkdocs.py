"""Runs MkDocs over some of the catalog's pages."""

import json
import os
import re
import tempfile
from collections.abc import Container
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlsplit

from jinja2 import Environment, FileSystemLoader
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import MkDocsException
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.pages import Page
from mkdocs.theme import Theme

from dicechess_scenarios._base import quoted

from .._errors import BuildError
from .._pages import TEMPLATES

# These name no user's text, so a page's HTML depends only on its source and on which tabs exist.
_TABS = {
    "Catalog": "index.md",
    "Rules": "rules.md",
    "House rules": "house-rules/index.md",
    "All scenarios": "browse/all.md",
    "Fault coverage": "faults/index.md",
    "Engines": "engines/index.md",
    "For engine authors": "downloads.md",
}
_STAND_IN = b"---\nsearch:\n  exclude: true\n---\n"  # for a tab's page that has not changed
# The bulk of a card, which the search leaves out. Users' text cannot match: it holds no "<".
_UNSEARCHED = re.compile(r"<(section|dl|footer)\b[^>]* data-search-exclude>.*?</\1>", re.DOTALL)
# Source maps, word stemmers for other languages, and a site map of only the rebuilt pages.
_UNUSED = ("*.map", "assets/javascripts/lunr/*", "assets/javascripts/lunr/*/*", "sitemap.xml*")


class _ThemeLoader(FileSystemLoader):
    """Lists the theme's files once, less its thousands of icons, which are only ever included."""

    @cached_property
    def _names(self) -> list[str]:
        return [name for name in super().list_templates() if not name.startswith(".icons/")]

    def list_templates(self) -> list[str]:
        return self._names


@cache
def _theme_environment() -> Environment:
    """Kept between builds: listing and compiling the theme each time was half of a rebuild."""
    theme = Theme("material")
    environment: Environment = theme.get_env()
    environment.loader = _ThemeLoader([TEMPLATES / "theme", *theme.dirs])
    return environment


class _ReadyHtml(BasePlugin):  # type: ignore[no-untyped-call, type-arg]
    """Takes pages that are all HTML around Markdown, which would parse them twice for nothing."""

    def __init__(self) -> None:
        self._html: dict[str, str] = {}

    def on_page_markdown(self, markdown: str, /, *, page: Page, **_: Any) -> str:
        if not markdown.startswith('<div class="dc-page">'):
            return markdown
        self._html[page.url] = markdown
        return ""

    def on_page_content(self, html: str, /, *, page: Page, **_: Any) -> str:
        """The search plugin reads this, and parsing only what it keeps halves its time."""
        return _UNSEARCHED.sub("", self._html[page.url]) if page.url in self._html else html

    @event_priority(-100)  # after the search plugin
    def on_page_context(self, context: Any, /, *, page: Page, **_: Any) -> None:
        page.content = self._html.pop(page.url, page.content)


def navigation(paths: Container[str]) -> dict[str, str]:
    """The tabs of a site with these pages."""
    return {title: path for title, path in _TABS.items() if path in paths}


def site_address(url: str) -> str:
    """The address of a site's folder, fit to stand in an attribute. Raises `BuildError`."""
    with suppress(ValueError):
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.netloc and not parts.query + parts.fragment:
            return quote(parts.geturl().removesuffix("index.html"), safe="/:%[]").rstrip("/") + "/"
    raise BuildError(
        f"{quoted(url)} is not the address of a site: "
        "write it whole, as in https://example.org/catalog/"
    )


def run_mkdocs(
    pages: dict[str, bytes], tabs: dict[str, str], site_url: str | None
) -> dict[str, bytes]:
    """Build these pages in a scratch folder, since MkDocs empties the folder it writes to."""
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")  # the manual has the theme's notice
    stand_ins = {path: _STAND_IN for path in tabs.values() if path not in pages}
    try:
        with tempfile.TemporaryDirectory(prefix="dicechess-") as scratch:
            project = Path(scratch)
            for path, source in (pages | stand_ins).items():
                (project / "docs" / path).parent.mkdir(parents=True, exist_ok=True)
                (project / "docs" / path).write_bytes(source)
            (project / "mkdocs.yml").write_text(_configuration(tabs, site_url), encoding="utf-8")
            config = load_config(str(project / "mkdocs.yml"))
            config.theme.get_env = _theme_environment  # type: ignore[method-assign]
            config.plugins["ready-html"] = _ReadyHtml()
            build(config)
            for path in stand_ins:
                (project / "site" / path).with_suffix(".html").unlink()
            return _read_site(project / "site")
    except (MkDocsException, OSError) as error:
        raise BuildError(f"MkDocs could not build the catalog: {error}") from error


def _configuration(tabs: dict[str, str], site_url: str | None) -> str:
    return json.dumps(  # JSON is YAML
        {
            "INHERIT": str(TEMPLATES / "theme.yml"),
            "site_name": "Dice Chess Catalog",
            "site_url": site_url,  # the 404 page is served at any depth, so its links start here
            "nav": [{title: page} for title, page in tabs.items()],
            "theme": {"logo": "static/logo.svg", "favicon": "static/logo.svg"},
            "extra_css": ["static/theme.css", "static/catalog.css", "static/card.css"],
            "extra_javascript": ["static/catalog.js"],
        },
        ensure_ascii=False,
    )


def _read_site(site: Path) -> dict[str, bytes]:
    return {
        path.relative_to(site).as_posix(): path.read_bytes()
        for path in site.rglob("*")
        if path.is_file() and not any(map(path.match, _UNUSED))
    }
