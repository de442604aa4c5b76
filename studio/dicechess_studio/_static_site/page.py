"""The studio's one HTML page, as a static site has it."""

import posixpath
import re
from collections.abc import Iterable

from .._server import POLICY
from .runtime import Files

_START = "backend/standalone/start.js"
_MAIN = '<script type="module" src="static/main.js"></script>'
_ENTRIES = ("main.js", "standalone.js", "pages/ask/ask.js")
_STYLESHEET = re.compile(r'<link rel="stylesheet" href="static/([^"]+)">\s*')
_IMPORT = re.compile(r'^import [^"]*"(\.[^"]+)";', re.MULTILINE)


def standalone_page(pages: Files) -> Files:
    """The page and its one stylesheet, from the files of ``web/``.

    A static host sends no Content-Security-Policy header, so the page has one. It also lists the
    modules, which a browser would otherwise find one round trip at a time.
    """
    urgent = _with_imports(pages, [_START])
    later = [path for path in _with_imports(pages, _ENTRIES) if path not in urgent]
    first = [
        f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">',
        f'<script type="module" async src="static/{_START}"></script>',
        *(f'<link rel="modulepreload" href="static/{path}">' for path in urgent[1:]),
    ]
    last = [f'<link rel="modulepreload" fetchpriority="low" href="static/{p}">' for p in later[1:]]
    charset = '<meta charset="utf-8">'
    page = pages["index.html"].decode().replace("<html ", "<html data-standalone ")
    page = page.replace(charset, "\n".join([charset, *first]))
    page = page.replace(_MAIN, "\n".join([_MAIN, *last]))
    styles = b"".join(pages[path] for path in _STYLESHEET.findall(page))
    page = re.sub(
        f"(?:{_STYLESHEET.pattern})+", '<link rel="stylesheet" href="studio.css">\n', page
    )
    return {"index.html": page.encode(), "studio.css": styles}


def _with_imports(pages: Files, entries: Iterable[str]) -> list[str]:
    found = list(entries)
    for path in found:
        for name in _IMPORT.findall(pages[path].decode()):
            imported = posixpath.normpath(posixpath.join(path, "..", name))
            if imported not in found:
                found.append(imported)
    return found
