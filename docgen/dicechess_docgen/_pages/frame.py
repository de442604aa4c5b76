"""What each page needs to stand in any site: its styles, its script and the catalog's menu."""

import os
import posixpath
import re
from collections.abc import Callable, Container, Mapping
from functools import partial
from pathlib import Path
from urllib.parse import quote

from .templates import render

PAGE_START = '<div class="dc-page">'

# No tab holds user text, so a page's HTML depends only on its source and on which tabs exist.
_TABS = {
    "Catalog": "index.md",
    "Rules": "rules.md",
    "House rules": "house-rules/index.md",
    "All scenarios": "browse/all.md",
    "For engine authors": "downloads.md",
    "Engines": "engines/index.md",
    "Fault coverage": "faults/index.md",
}
_PAGE_LINK = re.compile(r'(?<=href=")([\w./-]+)\.html(?=[#"])')


def navigation(paths: Container[str]) -> dict[str, str]:
    """The tabs of a catalog with these pages."""
    return {title: path for title, path in _TABS.items() if path in paths}


def framed(
    files: Mapping[str, bytes], *, with_tabs: bool, game: str | None = None
) -> dict[str, bytes]:
    """The files, each page with its frame. A site that shows the tabs itself needs none here."""
    tabs, start = navigation(files) if with_tabs else {}, PAGE_START.encode()
    pages = {}
    for path in (path for path in files if path.endswith(".md")):
        frame = frame_html("../" * path.count("/"), tabs, path, game)
        pages[path] = files[path].replace(start, start + b"\n" + frame.encode(), 1)
    return {**files, **pages}


def frame_html(
    root: str, tabs: Mapping[str, str] | None = None, current: str = "", game: str | None = None
) -> str:
    """`root` leads from the page to the catalog's front page."""
    return str(render("frame.html.jinja", root=root, tabs=tabs, current=current, game=game)).strip()


def link_to_sources(html: str, is_page: Callable[[str], bool]) -> str:
    """Point links at the pages' Markdown files, for Zensical to give them the site's addresses."""
    return _PAGE_LINK.sub(
        lambda link: f"{link[1]}.md" if is_page(f"{link[1]}.md") else link[0], html
    )


def page_beside(catalog: Path, file: Path) -> str | None:
    """The link from a Zensical site's catalog to a file of the docs that hold it."""
    if not file.is_relative_to(catalog.resolve().parent):
        return None
    return quote(Path(os.path.relpath(file, catalog.resolve())).as_posix())


def _is_among(files: Container[str], page: str, link: str) -> bool:
    return posixpath.normpath(posixpath.join(posixpath.dirname(page), link)) in files


def for_zensical(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The catalog's files, changed to work whether or not the site uses directory URLs.

    Permanent links and the studio are static files, which cannot know. They ask the front page.
    """
    changed = dict(files)
    for path, content in files.items():
        if path.endswith(".md"):
            text = link_to_sources(content.decode(), partial(_is_among, files, path))
            changed[path] = text.encode()
        elif path.startswith("link/"):
            changed[path] = content.replace(b"../suites/", b"../index.html?page=suites/")
        elif path == "studio/index.html":
            changed[path] = content.replace(b"<html ", b'<html data-pages="../index.html?page=" ')
    return changed
