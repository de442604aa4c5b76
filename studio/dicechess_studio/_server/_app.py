"""The routes: the studio's own under /studio/, and the catalog everywhere else."""

import html
import mimetypes
from pathlib import Path, PurePosixPath

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from ._live import Edition, LiveCatalog

# Spelt out, because Windows takes these from a registry that other programs overwrite.
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_UNCACHED = {"Cache-Control": "no-cache", "X-Content-Type-Options": "nosniff"}
_FOR_EVER = {"Cache-Control": "max-age=31536000, immutable"}  # for files named by their content


def create_app(catalog: LiveCatalog) -> Starlette:
    app = Starlette(
        routes=[
            Route("/studio/api/edition", _edition),
            Mount("/studio/static", StaticFiles(directory=Path(__file__).parent / "static")),
            Route("/{path:path}", _catalog_file),
        ],
        # Without this, any site could read the catalog by pointing its own name at loopback.
        middleware=[Middleware(TrustedHostMiddleware, allowed_hosts=["127.0.0.1", "localhost"])],
    )
    app.state.catalog = catalog
    return app


async def _edition(request: Request) -> Response:
    return JSONResponse({"edition": request.app.state.catalog.edition.name}, headers=_UNCACHED)


async def _catalog_file(request: Request) -> Response:
    edition: Edition = request.app.state.catalog.edition
    path = request.path_params["path"] or "index.html"
    if path not in edition.files:
        return _page(edition, edition.files.get("404.html", b"</body>"), status=404)
    if path.endswith(".html"):
        return _page(edition, edition.files[path])
    media_type = _MEDIA_TYPES.get(PurePosixPath(path).suffix) or mimetypes.guess_type(path)[0]
    headers = _FOR_EVER if path.startswith("boards/") else _UNCACHED
    return Response(edition.files[path], media_type=media_type, headers=headers)


def _page(edition: Edition, page: bytes, status: int = 200) -> Response:
    """A catalog page, with the script that reloads it after a rebuild."""
    extra = f'<script src="/studio/static/live.js" data-edition="{edition.name}"></script>'
    if edition.failure:
        place = "position:fixed;inset:auto 1rem 1rem;z-index:9;padding:1rem"
        failure = html.escape(edition.failure)
        extra += f'<p class="dc-problems" role="alert" style="{place}">{failure}</p>'
    page = page.replace(b"</body>", f"{extra}</body>".encode(errors="replace"), 1)
    return Response(page, status, _UNCACHED, "text/html")
