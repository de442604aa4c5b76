"""Runs MkDocs over some of the catalog's pages."""

import json
import os
import tempfile
import threading
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlsplit

from jinja2 import Environment, FileSystemLoader
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import MkDocsException
from mkdocs.plugins import BasePlugin
from mkdocs.theme import Theme

from dicechess_scenarios._base import quoted

from .._errors import BuildError
from .._pages import TEMPLATES
from .plugin import CatalogPlugin

_PLACEHOLDER = b"---\nsearch:\n  exclude: true\n---\n"  # for a tab's page that has not changed
# Source maps, word stemmers for other languages, and a site map of only the rebuilt pages.
_UNUSED = ("*.map", "assets/javascripts/lunr/*", "assets/javascripts/lunr/*/*", "sitemap.xml*")


class _ThemeLoader(FileSystemLoader):
    """Lists the theme's files once, and leaves its thousands of icons out of the list."""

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


class _Cancelled(BaseException):
    """Not an `Exception`, which MkDocs would log as an error in the page."""


class _Cancellation(BasePlugin):  # type: ignore[no-untyped-call, type-arg]
    """Stops MkDocs at the next page once the event is set."""

    def __init__(self, cancelled: threading.Event) -> None:
        self._cancelled = cancelled

    def check(self, *_: Any, **__: Any) -> None:
        if self._cancelled.is_set():
            raise _Cancelled

    on_pre_page = on_post_page = check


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


class MkDocsRunner:
    """Builds pages in a temporary folder, since MkDocs empties the folder that it writes to."""

    def __init__(self, site_url: str | None) -> None:
        self._site_url = site_url
        self._closed = threading.Event()
        self._folder_in_use = threading.Lock()

    def run(self, pages: dict[str, bytes], tabs: dict[str, str]) -> dict[str, bytes]:
        """The HTML of these pages, and the theme's files. Raises `BuildError`."""
        os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")  # the manual has the theme's notice
        try:
            with self._folder_in_use:
                _Cancellation(self._closed).check()
                with tempfile.TemporaryDirectory(prefix="dicechess-") as folder:
                    return self._build(Path(folder), pages, tabs)
        except _Cancelled:
            raise BuildError("the build was cancelled") from None
        except (MkDocsException, OSError) as error:
            raise BuildError(f"MkDocs could not build the catalog: {error}") from error

    def close(self) -> None:
        """Cancel any run. Once this returns, there is no temporary folder and none is made."""
        self._closed.set()
        with self._folder_in_use:
            pass

    def _build(
        self, project: Path, pages: dict[str, bytes], tabs: dict[str, str]
    ) -> dict[str, bytes]:
        placeholders = {path: _PLACEHOLDER for path in tabs.values() if path not in pages}
        (project / "docs").mkdir()
        (project / "mkdocs.yml").write_text(_configuration(tabs, self._site_url), encoding="utf-8")
        config = load_config(str(project / "mkdocs.yml"))
        config.theme.get_env = _theme_environment  # type: ignore[method-assign]
        config.plugins["dicechess"] = CatalogPlugin(pages | placeholders)
        config.plugins["cancellation"] = _Cancellation(self._closed)
        build(config)
        for path in placeholders:
            (project / "site" / path).with_suffix(".html").unlink()
        return _read_site(project / "site")


def _configuration(tabs: dict[str, str], site_url: str | None) -> str:
    return json.dumps(  # JSON is YAML
        {
            "INHERIT": str(TEMPLATES / "theme.yml"),
            "site_name": "Dice Chess Catalog",
            "site_url": site_url,  # the 404 page is served at any depth, so its links start here
            "nav": [{title: page} for title, page in tabs.items()],
            "theme": {"logo": "static/logo.svg", "favicon": "static/logo.svg"},
            "extra_css": ["static/theme.css"],
        },
        ensure_ascii=False,
    )


def _read_site(site: Path) -> dict[str, bytes]:
    return {
        path.relative_to(site).as_posix(): path.read_bytes()
        for path in site.rglob("*")
        if path.is_file() and not any(map(path.match, _UNUSED))
    }
