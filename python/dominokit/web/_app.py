"""The Starlette application: the page, its sounds, and its requests."""

import asyncio
from pathlib import Path

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from .. import sounds
from .._base.abandoning import IS_ABANDONED, stop_if_abandoned
from .._base.errors import BadValue, DominoError, IllegalMove
from .._game.rules import DEFAULT_GAME
from ..limits import MOST_SAVE_BYTES
from ..words import language_of
from ._actions import ACTIONS
from ._fields import Fields
from ._guard import Guard, as_json, refusal, words_of
from ._menu import menu

#: The largest save, and room for what comes with it.
MOST_REQUEST_BYTES = MOST_SAVE_BYTES + 4096
STATIC = Path(__file__).with_name("static")

_MOST_AT_ONCE = 4
_STATUSES = {"request_too_large": 413}
# Spelled out, since some systems' own tables call a script plain text.
_MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}


def create_app(
    host: str = "127.0.0.1",
    *,
    language: str | None = None,
    game: str = DEFAULT_GAME,
    sound: bool = False,
) -> Starlette:
    """`host` is where it will listen. The page starts with the rest; `game` may be a preset."""
    turns = asyncio.Semaphore(_MOST_AT_ONCE)

    async def setup(request: Request) -> Response:
        tag = request.query_params.get("lang") or language or request.headers.get("accept-language")
        start = {"game": game, "sound": sound, "sounds": dict.fromkeys(sounds.KINDS, sounds.TAKES)}
        return as_json(menu(language_of(tag)) | start)

    async def act(request: Request) -> Response:
        if (action := ACTIONS.get(request.path_params["action"])) is None:
            raise HTTPException(404)
        body, words = await _body(request), words_of(request)
        # Once the body is read, all that can still come is word that the client has gone.
        leaving = asyncio.ensure_future(request.receive())
        IS_ABANDONED.set(leaving.done)
        try:
            async with turns:
                stop_if_abandoned()
                return await run_in_threadpool(lambda: as_json(action(Fields(body), words)))
        finally:
            leaving.cancel()

    return Starlette(
        routes=[
            Route("/api/setup", setup),
            Route("/api/{action}", act, methods=["POST"]),
            Route("/sounds/{name}", _sound),
            Route("/", _file),
            Route("/{name}", _file),
        ],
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


def _file(request: Request) -> Response:
    files = {path.name: path for path in STATIC.iterdir() if path.suffix in _MEDIA_TYPES}
    if (path := files.get(request.path_params.get("name", "index.html"))) is None:
        raise HTTPException(404)
    return Response(path.read_bytes(), media_type=_MEDIA_TYPES[path.suffix])


def _sound(request: Request) -> Response:
    for kind in sounds.KINDS:
        for take in range(sounds.TAKES):
            if request.path_params["name"] == f"{kind}-{take}.wav":
                return Response(sounds.wav(kind, take), media_type="audio/wav")
    raise HTTPException(404)


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, DominoError):
        usual = 409 if isinstance(error, IllegalMove) else 400
        return refusal(request, error, _STATUSES.get(error.reason, usual))
    unknown = BadValue("request_unknown", value=f"{request.method} {request.scope['path']}")
    return refusal(request, unknown, error.status_code if isinstance(error, HTTPException) else 400)
