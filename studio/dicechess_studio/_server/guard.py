"""Refuses requests from other sites, since any page in the user's browser can reach loopback."""

import json
import re

from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from .._editor import RefusalError

MAX_BODY_BYTES = 2 * 1024 * 1024
_LOCAL_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:[0-9]+)?")


class LocalOnly:
    """Refuses a foreign Host, as in DNS rebinding, and a foreign Origin."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        refusal = _refusal(Headers(scope=scope)) if scope["type"] == "http" else None
        await (refusal or self._app)(scope, receive, send)


def _refusal(headers: Headers) -> PlainTextResponse | None:
    host = headers.get("host", "").lower()
    if not _LOCAL_HOST.fullmatch(host):
        return PlainTextResponse("The studio answers only as 127.0.0.1 or localhost.", 400)
    if headers.get("origin") not in (None, f"http://{host}"):
        return PlainTextResponse("The studio answers only its own pages.", 403)
    return None


async def json_body(request: Request) -> object:
    try:
        return json.loads(await json_bytes(request, MAX_BODY_BYTES))
    except (ValueError, RecursionError):
        raise RefusalError("the request is not JSON") from None


async def json_bytes(request: Request, limit: int) -> bytes:
    """The request's body. Insisting on the media type rules out a plain HTML form."""
    if request.headers.get("content-type", "").partition(";")[0].strip() != "application/json":
        raise RefusalError("the request must be application/json", 415)
    content = bytearray()
    try:
        async for chunk in request.stream():
            content += chunk
            if len(content) > limit:
                raise RefusalError(f"the request is larger than {limit // 2**20} MiB", 413)
    except ClientDisconnect:
        raise RefusalError("the request was cut short") from None
    return bytes(content)
