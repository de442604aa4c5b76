"""Runs MkDocs over some of the catalog's pages."""

import json
import os
import tempfile
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import MkDocsException
from mkdocs.plugins import BasePlugin
from mkdocs.structure.pages import Page
from mkdocs.theme import Theme

from dicechess_docgen._errors import BuildError
from dicechess_docgen._templates import TEMPLATES

# These name no user's text and never change, so a page's HTML depends on its own source alone.
NAVIGATION = {"Catalog": "index.md", "Rules": "rules.md", "All scenarios": "browse/all.md"}
# Source maps, word stemmers for other languages, and a site map that has no address to give.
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
    environment.loader = _ThemeLoader(theme.dirs)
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
        return self._html.pop(page.url, html)


def run_mkdocs(pages: dict[str, bytes]) -> dict[str, bytes]:
    """Build these pages in a scratch folder, since MkDocs empties the folder it writes to."""
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")  # the theme prints a banner on import
    try:
        with tempfile.TemporaryDirectory(prefix="dicechess-") as scratch:
            project = Path(scratch)
            for path, source in pages.items():
                (project / "docs" / path).parent.mkdir(parents=True, exist_ok=True)
                (project / "docs" / path).write_bytes(source)
            (project / "mkdocs.yml").write_text(_configuration(), encoding="utf-8")
            config = load_config(str(project / "mkdocs.yml"))
            config.theme.get_env = _theme_environment  # type: ignore[method-assign]
            config.plugins["ready-html"] = _ReadyHtml()
            build(config)
            return _read_site(project / "site")
    except (MkDocsException, OSError) as error:
        raise BuildError(f"MkDocs could not build the catalog: {error}") from error


def _configuration() -> str:
    return json.dumps(  # JSON is YAML
        {
            "INHERIT": str(TEMPLATES / "theme.yml"),
            "site_name": "Dice Chess Catalog",
            "nav": [{title: page} for title, page in NAVIGATION.items()],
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
