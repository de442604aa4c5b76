"""The studio's one HTML page and its scripts, as a static site has them."""

import hashlib
import posixpath
import re
from collections.abc import Iterable

from dicechess_docgen._pages import static_digest

from .._server import POLICY
from .runtime import Files

_CHARSET = '<meta charset="utf-8">'
_START = "backend/standalone/start.js"
_EVERY_VIEW = ("main.js", "standalone.js")
_VIEWS = {
    "ask": "pages/ask/ask.js",
    "disputes": "pages/review/disputes.js",
    "editor": "pages/editor/editor.js",
    "review": "pages/review/queue.js",
}
_SERVED_ONLY = ("index.html", "opening.html", "live.js", "pages/merge/")
_FROM_CATALOG = re.compile(r'"\.\./static/([^"]+\.(?:css|js))"')
_STYLESHEET = re.compile(r'<link rel="stylesheet" href="static/([^"]+)">\s*')
_IMPORT = re.compile(r'^import [^"]*"(\.[^"]+)";', re.MULTILINE)


def standalone_page(pages: Files) -> Files:
    """The page, its one stylesheet and its scripts, from the files of ``web/``.

    A static host sends no Content-Security-Policy header, so the page has one. It also lists each
    view's modules for ``start.js``: a browser would find them one round trip at a time.
    """
    urgent = _with_imports(pages, [_START])
    by_view = {view: _with_imports(pages, [*_EVERY_VIEW, path]) for view, path in _VIEWS.items()}
    later = {view: [p for p in paths if p not in urgent] for view, paths in by_view.items()}
    head = [
        _CHARSET,
        f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">',
        *(f'<meta name="modules:{view}" content="{" ".join(later[view])}">' for view in later),
        f'<script type="module" async src="static/{_START}"></script>',
        *(f'<link rel="modulepreload" href="static/{path}">' for path in urgent[1:]),
    ]
    page = pages["index.html"].decode().replace("<html ", "<html data-standalone ")
    page = page.replace(_CHARSET, "\n".join(head))
    styles = b"".join(pages[path] for path in _STYLESHEET.findall(page))
    page = re.sub(
        f"(?:{_STYLESHEET.pattern})+", '<link rel="stylesheet" href="static/studio.css">\n', page
    )
    scripts = {path: pages[path] for path in pages if not path.startswith(_SERVED_ONLY)}
    return _named_by_content(page, scripts | {"studio.css": styles})


def _named_by_content(page: str, static: Files) -> Files:
    """Even a reload keeps cached scripts, and old ones would not work with a newer Python."""
    digest = hashlib.sha256(b"".join(static[path] for path in sorted(static))).hexdigest()[:8]
    page = _FROM_CATALOG.sub(rf'"../static/\1?{static_digest()}"', page)
    page = page.replace('="static/', f'="static-{digest}/')
    files = {f"static-{digest}/{path}": content for path, content in static.items()}
    return files | {"index.html": page.encode()}


def _with_imports(pages: Files, entries: Iterable[str]) -> list[str]:
    found = list(entries)
    for path in found:
        for name in _IMPORT.findall(pages[path].decode()):
            imported = posixpath.normpath(posixpath.join(path, "..", name))
            if imported not in found:
                found.append(imported)
    return found
