"""Runs MkDocs over some of the catalog's pages."""

import json
import os
import tempfile
from pathlib import Path
from typing import Any

from jinja2 import BytecodeCache, Environment
from jinja2.bccache import Bucket
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import MkDocsException
from mkdocs.plugins import BasePlugin
from mkdocs.structure.pages import Page

from dicechess_docgen._errors import BuildError
from dicechess_docgen._templates import TEMPLATES

# These name no user's text and never change, so a page's HTML depends on its own source alone.
NAVIGATION = {"Catalog": "index.md", "Rules": "rules.md", "All scenarios": "browse/all.md"}
# Source maps, word stemmers for other languages, and a site map that has no address to give.
_UNUSED = ("*.map", "assets/javascripts/lunr/*", "assets/javascripts/lunr/*/*", "sitemap.xml*")


class _CompiledTheme(BytecodeCache, BasePlugin):  # type: ignore[no-untyped-call, type-arg]
    """Compiles the theme's templates once. Doing it each time was a quarter of a rebuild."""

    def __init__(self) -> None:
        self._code: dict[str, bytes] = {}

    def on_env(self, env: Environment, /, **_: Any) -> None:
        env.bytecode_cache = self

    def load_bytecode(self, bucket: Bucket) -> None:
        if bucket.key in self._code:
            bucket.bytecode_from_string(self._code[bucket.key])

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key] = bucket.bytecode_to_string()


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


_COMPILED_THEME = _CompiledTheme()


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
            config.plugins["compiled-theme"] = _COMPILED_THEME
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
