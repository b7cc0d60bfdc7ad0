"""The check that every request passes, and the headers that every answer carries."""

import ipaddress
import json
import re
import socket

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .._base.errors import BadValue, DominoError

_HEADERS = {
    "content-security-policy": "default-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'",
    "x-content-type-options": "nosniff",
    "cache-control": "no-cache",
}


def refusal(error: DominoError, status: int) -> Response:
    told = {"reason": error.reason, **error.details, "error": str(error)}
    return Response(json.dumps(told), status, media_type="application/json")


class Guard:
    """Refuses a foreign name in Host, by which another site's page could reach this server."""

    def __init__(self, app: ASGIApp, host: str) -> None:
        self._app, self._is_local = app, _is_loopback(host)
        self._names = {"localhost", host.lower()}
        if not self._is_local:
            machine = socket.gethostname().lower()
            self._names |= {machine, f"{machine}.local"}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        app = self._app
        if scope["type"] == "http":
            request = Request(scope)
            if not self._answers_to(host := request.headers.get("host", "")):
                app = refusal(BadValue("request_host", value=host), 400)
        await app(scope, receive, send_with_headers)

    def _answers_to(self, header: str) -> bool:
        found = re.fullmatch(r"(?:\[([0-9a-f:.]+)\]|([^:]+))(?::[0-9]{1,5})?", header.lower())
        if not found:
            return False
        name = found[1] or found[2]
        try:
            # No one else's DNS can point a bare address here.
            return ipaddress.ip_address(name).is_loopback or not self._is_local
        except ValueError:
            return name in self._names


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"
