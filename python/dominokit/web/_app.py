"""The Starlette application: the page's files, and its requests on their way to the engine."""

import asyncio
import json
from pathlib import PurePath

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from .. import _core
from .._base.cancelling import IS_CANCELLED, stop_if_cancelled
from .._base.errors import BadValue, DominoError
from ..limits import MOST_LONG_SAVE_BYTES
from ._files import Start, page_files
from ._guard import Guard, refusal

#: The largest save, and room for what comes with it.
MOST_REQUEST_BYTES = MOST_LONG_SAVE_BYTES + 4096

_MOST_AT_ONCE = 4
_STATUSES = {"request_too_large": 413}
# Spelled out, since some systems' own tables call a script plain text.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".wav": "audio/wav",
}


def create_app(
    host: str = "127.0.0.1",
    *,
    language: str | None = None,
    game: str | None = None,
    sound: bool = False,
) -> Starlette:
    """`host` is where it will listen. The page starts with the rest; `game` may be a preset."""
    turns, files = asyncio.Semaphore(_MOST_AT_ONCE), page_files(Start(True, game, language, sound))

    def file(request: Request) -> Response:
        name = request.path_params["name"] or "index.html"
        if name not in files:
            raise HTTPException(404)
        return Response(files[name](), media_type=_MEDIA_TYPES[PurePath(name).suffix])

    async def act(request: Request) -> Response:
        body = await _body(request)
        # Once the body is read, all that can still come is word that the client has gone.
        leaving = asyncio.ensure_future(request.receive())
        IS_CANCELLED.set(leaving.done)
        try:
            async with turns:
                stop_if_cancelled()
                is_granted, answer = await run_in_threadpool(_core.table_answer, body)
        finally:
            leaving.cancel()
        if not is_granted:
            raise DominoError(**json.loads(answer))
        return Response(answer, media_type="application/json")

    return Starlette(
        routes=[Route("/table", act, methods=["POST"]), Route("/{name:path}", file)],
        middleware=[Middleware(Guard, host=host)],
        exception_handlers={DominoError: _refuse, HTTPException: _refuse},
    )


async def _body(request: Request) -> bytes:
    # Another site's page cannot send this type without leave, which is never given.
    if request.headers.get("content-type", "").partition(";")[0].strip() != "application/json":
        raise BadValue("request_not_json")
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > MOST_REQUEST_BYTES:
                raise BadValue("request_too_large", most=MOST_REQUEST_BYTES)
    except ClientDisconnect:
        raise BadValue("request_not_json") from None
    return bytes(body)


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, DominoError):
        return refusal(error, _STATUSES.get(error.reason, 400))
    unknown = BadValue("request_unknown", value=f"{request.method} {request.scope['path']}")
    return refusal(unknown, error.status_code if isinstance(error, HTTPException) else 400)
