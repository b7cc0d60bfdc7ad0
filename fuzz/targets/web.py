"""Requests to the browser table's application, which is called in this process with no socket."""

import asyncio
import json
import re
from typing import Any

from starlette.types import Message

import games
from dominokit.web._app import create_app
from source import Source

APP, LOOP = create_app(), asyncio.new_event_loop()
ACTIONS = ("new", "again", "show", "move", "computer", "undo", "moves", "review")
ACTIONS += ("deal", "open", "play", "choose", "hint", "review_step")
WORDS = (*games.WORDS, "save", "move", "seat", "names", "room", "expert:8", "expert:99999")
PATHS = ("/", "/start.json", "/main.js", "/sounds/lay-0.wav", "/table", "..", "%2e", "/", "lang=")
HOSTS = ("localhost", "127.0.0.1", "[::1]", ":8066", ".", "[", "]")


def check(source: Source) -> None:
    action = source.pick(ACTIONS)
    # A hint costs as much as a hundred other requests.
    if action in ("hint", "review_step") and not source.one_in(16):
        action = "move"
    method, path, query = "POST", "/table", ""
    headers = {"host": "localhost:8066", "content-type": "application/json"}
    match source.below(24):
        case 20:
            method, path = source.pick(("GET", "HEAD", "PUT")), source.pick(PATHS[:4])
        case 21:
            method, path = source.pick(("GET", "POST")), "/" + source.text(PATHS)
        case 22:
            headers[source.pick(list(headers))] = source.text(HOSTS)
        case 23:
            query = source.text(PATHS)
    scope = {
        "type": "http",
        "method": method,
        "path": as_bytes(path).decode(errors="replace"),
        "query_string": as_bytes(query),
        "headers": [(name.encode(), as_bytes(value)) for name, value in headers.items()],
    }
    start, *rest = LOOP.run_until_complete(answer(scope, some_body(source, action)))
    assert start["status"] in (200, 307, 400, 404, 405, 413), start
    assert b"content-security-policy" in dict(start["headers"])
    if start["status"] >= 400:
        assert json.loads(b"".join(part["body"] for part in rest)).keys() >= {"reason", "error"}


def some_body(source: Source, action: str) -> bytes:
    table_game = games.table_game(source)
    game = table_game.game
    fields: dict[str, Any] = {"action": action, "room": [source.below(2000), source.below(900)]}
    fields |= {"player": "classic", "step": source.below(40), "seed": game.seed}
    if action in ("new", "deal"):
        fields |= {"players": list(game.players), "computers": [False] * len(game.players)}
        fields |= {"game": game.rules.game, "options": games.options(source, game.rules)}
        fields |= {"seats": list(table_game.seats), "names": list(game.players)}
    else:
        save = json.loads(table_game.encode())
        fields["save"] = json.dumps(source.damaged(save, WORDS) if source.one_in(6) else save)
        fields |= {"seat": game.to_play, "move": str(source.pick([*game.legal_moves(), "d"]))}
    text = json.dumps(source.damaged(fields, WORDS) if source.one_in(3) else fields)
    # Seats may name the expert, but only at a cheap effort or at one that is refused.
    text = re.sub(r"(?i)expert(?!:8\\?\"|:99999\\?\")", "expert:8,", text)
    return as_bytes(source.spliced(text) if source.one_in(12) else text)


def as_bytes(text: str) -> bytes:
    return text.encode("utf-8", "surrogatepass")


async def answer(scope: dict[str, Any], body: bytes) -> list[Message]:
    sent: list[Message] = []

    async def receive() -> Message:
        return {"type": "http.request", "body": body}

    async def send(message: Message) -> None:
        sent.append(message)

    await APP(scope, receive, send)
    return sent
