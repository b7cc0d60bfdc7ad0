"""`domino serve` and `domino site`: the table in the browser."""

import os
import socket
from pathlib import Path
from typing import Any

from .._base.errors import DominoError
from .._base.extras import require
from .._base.json_header import json_header
from .._strings import printable
from ._arguments import UsageError
from ._request import Request

_HOST, _PORT = "127.0.0.1", 8066
#: What to browse to, for an address that stands for all of the machine's.
_REACHED_AT = {"0.0.0.0": _HOST, "::": "::1"}


def serve(request: Request) -> None:
    flags, start = request.flags, _start(request)
    host = request.require("host").strip().strip("[]") if "host" in flags else _HOST
    port = request.number("port", 0, 65_535)
    require("starlette", "web")
    uvicorn = require("uvicorn", "web")
    from ..web._app import create_app
    from ..web._server import Server

    app = create_app(host, **start)
    config = uvicorn.Config(app, log_level="warning", ws="none", lifespan="off")
    # Listening first means that the address which is printed already answers.
    with _listen(host, _PORT if port is None else port) as listener:
        address = _address(_REACHED_AT.get(host, host), listener.getsockname()[1])
        if "json" in flags:
            request.print_json(json_header() | {"address": address})
        else:
            request.print([request.words.say("web.serving", address=address)])
        request.streams.out.flush()
        Server(config).run(sockets=[listener])


def site(request: Request) -> None:
    if not request.save or "\0" in request.save:
        raise UsageError("no_folder")
    from ..web._files import Start
    from ..web._site import write_site

    folder = Path(os.path.expanduser(request.save))
    start = Start(False, **_start(request))
    write_site(folder, start, request.model(request.rules() if start.game else None))
    if "json" in request.flags:
        request.print_json(json_header() | {"folder": str(folder)})
    else:
        request.print([request.words.say("web.written", path=printable(str(folder)))])


def _start(request: Request) -> dict[str, Any]:
    flags, rules = request.flags, request.rules()
    game = request.preset() or (rules.game if "game" in flags else None)
    return {
        "game": game,
        "language": flags.get("lang", "").lower() or None,
        "sound": "sound" in flags,
    }


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:
        cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        raise DominoError("cannot_listen", address=_address(host, port), cause=cause) from None
    # Connections inherit this. Without it, each answer's body waits on its headers' receipt.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _address(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
