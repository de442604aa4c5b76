"""What each page needs to stand in any site: its styles, its script and the catalog's menu."""

import posixpath
import re
from collections.abc import Container, Mapping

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


def framed(files: Mapping[str, bytes], *, with_tabs: bool) -> dict[str, bytes]:
    """The files, each page with its frame. A site that shows the tabs itself needs none here."""
    tabs, start = navigation(files) if with_tabs else {}, PAGE_START.encode()
    pages = {}
    for path in (path for path in files if path.endswith(".md")):
        frame = render("frame.html.jinja", root="../" * path.count("/"), tabs=tabs, current=path)
        pages[path] = files[path].replace(start, start + b"\n" + frame.strip().encode(), 1)
    return {**files, **pages}


def link_to_sources(html: str, folder: str, files: Container[str]) -> str:
    """Point links at the pages' Markdown files, for Zensical to give them the site's addresses.

    `folder` is where the HTML stands, as a path from the catalog's front page.
    """

    def source(link: re.Match[str]) -> str:
        is_page = posixpath.normpath(posixpath.join(folder, f"{link[1]}.md")) in files
        return f"{link[1]}.md" if is_page else link[0]

    return _PAGE_LINK.sub(source, html)


def for_zensical(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The catalog's files, changed to work whether or not the site uses directory URLs.

    A permanent link is a static file, which cannot know. It asks the front page for its card.
    """
    changed = dict(files)
    for path, content in files.items():
        if path.endswith(".md"):
            text = link_to_sources(content.decode(), posixpath.dirname(path), files)
            changed[path] = text.encode()
        elif path.startswith("link/"):
            changed[path] = content.replace(b"../suites/", b"../index.html?page=suites/")
    return changed
