"""The routes: the studio's own under /studio/, and the catalog everywhere else."""

import asyncio
import html
import json
import mimetypes
from functools import partial
from pathlib import Path, PurePosixPath

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.routing import Route

from dicechess_docgen._pages import card_links, permalink
from dicechess_scenarios import find_suite_files
from dicechess_scenarios._changes import MAX_CHANGES_BYTES
from dicechess_scenarios._suites import by_listing_name

from .._editor import WRITES, Editor, Json, RefusalError, field
from .._folder import Folder, KeptWork
from .changes import merge, preview
from .guard import LocalOnly, json_body, json_bytes
from .live import Build, LiveCatalog
from .pages import POLICY, static_files

# Listed here, because Windows takes these from a registry that other programs overwrite.
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_UNCACHED = {"Cache-Control": "no-cache", "X-Content-Type-Options": "nosniff"}
_CACHE_FOREVER = {"Cache-Control": "max-age=31536000, immutable"}  # boards are named by content
_CACHE_FOR_A_DAY = {"Cache-Control": "max-age=86400"}  # or a piece would flicker when it is placed


def create_app(catalog: LiveCatalog, home: Path | None = None) -> Starlette:
    """With a `home`, the suites are the bundled ones, and the first save copies them there."""
    app = Starlette(
        routes=[
            Route("/studio", lambda request: RedirectResponse(f"/studio/?{request.url.query}")),
            Route("/studio/", _studio_page),
            Route("/studio/index.html", _studio_page),
            Route("/studio/opening", _opening_page),
            Route("/studio/card", _card),
            Route("/studio/api/edition", _edition),
            Route("/studio/api/changes/preview", _receive_changes, methods=["POST"]),
            Route("/studio/api/changes/merge", _receive_changes, methods=["POST"]),
            Route("/studio/api/kept-work", _kept_work, methods=["POST"]),
            Route("/studio/api/{operation}", _operate, methods=["POST"]),
            Route("/studio/static/{path:path}", _editor_file),
            Route("/{path:path}", _catalog_file),
        ],
        middleware=[Middleware(LocalOnly)],
    )
    app.state.catalog = catalog
    app.state.is_stopping = lambda: False
    app.state.folder = Folder(catalog.folder, home)
    app.state.editor = Editor(app.state.folder)
    app.state.kept_work = KeptWork(app.state.folder.identity)
    app.state.static = static_files()
    return app


def _studio_page(request: Request, name: str = "index.html") -> Response:
    headers = _UNCACHED | {"Content-Security-Policy": f"{POLICY}; frame-ancestors 'none'"}
    state = request.app.state
    marked = f'<html data-folder="{state.folder.identity}" '.encode()
    page = state.static[name].read_bytes().replace(b"<html ", marked, 1)
    return Response(page, 200, headers, "text/html")


def _check_folder(request: Request) -> None:
    """A page outlives its studio, and one for another folder may then take the port."""
    folder: Folder = request.app.state.folder
    if request.headers.get("Dicechess-Folder", folder.identity) != folder.identity:
        raise RefusalError(f"the studio at this address now has another folder, {folder.root}", 421)


def _opening_page(request: Request) -> Response:
    """Where `dicechess studio` opens the browser. An empty folder has only the editor to show."""
    if not any(find_suite_files([request.app.state.folder.watched.path])):
        return RedirectResponse("/studio/")
    return _studio_page(request, "opening.html")


def _editor_file(request: Request) -> Response:
    file: Path | None = request.app.state.static.get(request.path_params["path"])
    if file is None or file.suffix not in _MEDIA_TYPES:
        return Response("There is no such file.", 404, _UNCACHED, "text/plain")
    return Response(file.read_bytes(), 200, _UNCACHED, _MEDIA_TYPES[file.suffix])


async def _operate(request: Request) -> Response:
    """Operations run in threads, so that a long one blocks no other request."""
    name, state = request.path_params["operation"], request.app.state
    try:
        body = await json_body(request)
        _check_folder(request)
        status, reply = await run_in_threadpool(state.editor.dispatch, name, body)
    except RefusalError as refusal:
        status, reply = refusal.status, refusal.reply
    if name in WRITES and status == 200:
        state.catalog.wake()
    return _reply(status, reply)


async def _kept_work(request: Request) -> Response:
    """Store the `value` that has a `name`. Without a name, return all that is stored."""
    kept: KeptWork = request.app.state.kept_work
    try:
        body = field({"the request": await json_body(request)}, "the request", dict)
        _check_folder(request)
        if "name" not in body:
            return _reply(200, await run_in_threadpool(kept.read_all))
        await run_in_threadpool(kept.write, field(body, "name", str), body.get("value"))
    except RefusalError as refusal:
        return _reply(refusal.status, refusal.reply)
    return _reply(200, {})


async def _receive_changes(request: Request) -> Response:
    """The body is a changes file as it is. A preview writes nothing."""
    state, is_merge = request.app.state, request.url.path.endswith("/merge")
    take = partial(merge, force="force" in request.query_params) if is_merge else preview
    try:
        content = await json_bytes(request, MAX_CHANGES_BYTES)
        _check_folder(request)
        receipt = await run_in_threadpool(take, content, state.folder)
    except RefusalError as refusal:
        return _reply(refusal.status, refusal.reply)
    state.catalog.wake()
    return _reply(200, receipt)


def _reply(status: int, reply: Json) -> Response:
    """JSON in ASCII, because UTF-8 cannot encode a lone surrogate."""
    return Response(json.dumps(reply), status, _UNCACHED, "application/json")


async def _wait_for_first_build(request: Request) -> bool:
    """Wait without blocking a thread. Return False if the studio stops first."""
    state = request.app.state
    while not state.catalog.is_ready:
        if state.is_stopping():
            return False
        await asyncio.sleep(0.05)
    return True


def _stopped() -> Response:
    return Response("The studio has stopped.", 503, _UNCACHED, "text/plain")


async def _card(request: Request) -> Response:
    """Redirect to a scenario's card, once the catalog has it."""
    catalog: LiveCatalog = request.app.state.catalog
    if not await _wait_for_first_build(request):
        return _stopped()
    await run_in_threadpool(catalog.refresh)
    suite, scenario_id = (request.query_params.get(name, "") for name in ("suite", "id"))
    suites = await run_in_threadpool(request.app.state.folder.suites)
    names = (
        name for name, own in by_listing_name(suites.values()).items() if own is suites.get(suite)
    )
    link = card_links(suites.values()).get(
        (next(names, suite), scenario_id), permalink(scenario_id)
    )
    return RedirectResponse(f"/{link}")


async def _edition(request: Request) -> Response:
    build: Build = request.app.state.catalog.build
    return JSONResponse({"edition": build.name}, headers=_UNCACHED)


async def _catalog_file(request: Request) -> Response:
    catalog: LiveCatalog = request.app.state.catalog
    path = request.path_params["path"] or "index.html"
    if path not in catalog.build.files and not await _wait_for_first_build(request):
        return _stopped()
    build = catalog.build
    if path not in build.files:
        return _page(build, build.files.get("404.html", b"</body>"), status=404)
    if path.endswith(".html"):
        return _page(build, build.files[path])
    media_type = _MEDIA_TYPES.get(PurePosixPath(path).suffix) or mimetypes.guess_type(path)[0]
    lifetimes = {"boards": _CACHE_FOREVER, "pieces": _CACHE_FOR_A_DAY, "dice": _CACHE_FOR_A_DAY}
    headers = lifetimes.get(path.partition("/")[0], _UNCACHED)
    return Response(build.files[path], media_type=media_type, headers=headers)


def _page(build: Build, page: bytes, status: int = 200) -> Response:
    """A catalog page, with the script that reloads it after a rebuild."""
    extra = f'<script src="/studio/static/live.js" data-edition="{build.name}"></script>'
    extra += '<script type="module" src="/studio/static/pages/merge/from-catalog.js"></script>'
    if build.failure:
        place = "position:fixed;inset:auto 1rem 1rem;z-index:9;padding:1rem"
        failure = html.escape(build.failure)
        extra += f'<p class="dc-problems" role="alert" style="{place}">{failure}</p>'
    page = page.replace(b"</body>", f"{extra}</body>".encode(errors="replace"), 1)
    return Response(page, status, _UNCACHED, "text/html")
