"""The browser table's server, called in the process."""

import asyncio
import json
import re
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from functools import partial

import pytest
from starlette.testclient import TestClient

import dominokit as dk
from dominokit import _core, cli, sounds
from dominokit.web._app import MOST_REQUEST_BYTES, create_app
from dominokit.web._files import STATIC
from running import DOMINO, PATIENCE, posix_only, started
from tables import FORMAT_1_SAVE, GAMES

JSON = {"content-type": "application/json"}
DRAW = {"action": "new", "game": "draw", "seats": ["human", "first"], "seed": 7}


def client(host="127.0.0.1", **options):
    return TestClient(create_app(host, **options), base_url="http://localhost:8066")


def post(body, headers=JSON):
    return client().post("/table", content=body, headers=headers)


def test_a_request_is_answered_or_refused_as_the_engine_has_it():
    request = {"action": "move", "save": FORMAT_1_SAVE, "move": "d", "seat": 0}
    granted, refused = post(json.dumps(DRAW)), post(json.dumps(request))
    assert dk.decode(granted.json()["save"]).seed == 7
    assert (refused.status_code, refused.json()["reason"]) == (400, "not_at_the_device")


@pytest.mark.parametrize("body", [b"", b"\xff\xfe\xfd", b"[" * 100_000, b"1" * 10_000], ids=len)
def test_a_body_that_is_not_json(body):
    response = post(body)
    assert (response.status_code, response.json()["reason"]) == (400, "request_not_json")


def test_a_form_is_refused():
    plain = {"content-type": "text/plain"}
    assert post(json.dumps(DRAW), plain).status_code == 400


def test_the_size_of_a_request_is_capped_even_when_it_is_not_declared():
    body = json.dumps(DRAW).encode().ljust(MOST_REQUEST_BYTES)
    assert post(body).status_code == 200
    for larger in (body + b" ", iter([body, b" "])):
        assert post(larger).status_code == 413


@pytest.mark.parametrize("path", ["/_app.py", "/..%2F_app.py", "/sounds/lay-99.wav", "/%00"])
def test_only_the_pages_files_are_served(path):
    response = client().get(path)
    assert (response.status_code, response.json()["reason"]) == (404, "request_unknown")


@pytest.mark.parametrize(
    ("listening", "header", "status"),
    [
        ("127.0.0.1", "127.0.0.1:8066", 200),
        ("127.0.0.1", "LOCALHOST", 200),
        ("127.0.0.1", "[::1]:8066", 200),
        ("127.0.0.1", "other.example", 400),
        ("127.0.0.1", "localhost.other.example:8066", 400),
        ("127.0.0.1", "192.0.2.1:8066", 400),
        ("127.0.0.1", "", 400),
        ("0.0.0.0", "192.0.2.1:8066", 200),
        ("0.0.0.0", "other.example", 400),
        ("table.example", "table.example:8066", 200),
    ],
)
def test_the_host_header_is_checked(listening, header, status):
    assert client(listening).get("/", headers={"host": header}).status_code == status


def test_the_page_names_no_other_host():
    files = [client().get(f"/{path.name}") for path in STATIC.iterdir()]
    assert {each.status_code for each in files} == {200}
    named = {host for each in files for host in re.findall(r"//([\w.-]+)", each.text)}
    # The name of SVG's namespace, which nothing fetches.
    assert named == {"www.w3.org"}
    assert "default-src 'self'" in client().get("/").headers["content-security-policy"]


@pytest.mark.parametrize("language", ["en", "es", "ja"])
def test_the_page_is_sent_each_string_that_it_uses_and_no_other_of_its_own(language):
    source = "".join(path.read_text("utf-8") for path in STATIC.iterdir() if path.suffix != ".png")
    sent = client().get(f"/words/{language}.json").json()["strings"].keys()
    sent |= client().get(f"/words/told-{language}.json").json().keys()
    used = re.findall(r'(?:say\(|data-say=|data-label=)"(\w+)"', source)
    own = {key.removeprefix("page.") for key in sent if key.startswith("page.")}
    assert set(used) <= own
    # A key may be put together from its parts.
    built = r"(.*)_(?:yes|no|order)|by_(.*)|ends_of_(.*)|error\.(.*)"
    stems = {key: "".join(m.groups("")) if (m := re.fullmatch(built, key)) else key for key in own}
    named = {*re.findall(r'"(\w+)"', source), *(key.removeprefix("error.") for key in sent)}
    assert [key for key, stem in stems.items() if named.isdisjoint({key, stem})] == []
    assert set(re.findall(r'"((?:cli|web|seat|list|error|review)\.(?!js")\w+)"', source)) <= sent


def test_the_menu_has_every_option_of_every_game():
    games = client().get("/words/en.json").json()["games"]
    offered = {game["name"]: [each["name"] for each in game["options"]] for game in games}
    assert offered == {rules.game: list(rules().choices()) for rules in GAMES}


def test_the_sounds_are_the_packages():
    for kind in sounds.KINDS:
        take = sounds.TAKES - 1
        assert client().get(f"/sounds/{kind}-{take}.wav").content == sounds.wav(kind, take)


def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        code, out, err = cli.run(["serve", "--port", port], env={})
    assert (code, out) == (1, "")
    assert f"cannot listen on http://127.0.0.1:{port}/" in err


@contextmanager
def serving():
    listening = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with started([*DOMINO, "serve", "--port=0"], preexec_fn=listening) as server:
        port = int(re.search(r":([0-9]+)/", server.stdout.readline())[1])
        yield server, partial(socket.create_connection, ("127.0.0.1", port), PATIENCE)


def request_head(length):
    lines = ["POST /table HTTP/1.1", "Host: localhost", "Content-Type: application/json"]
    return "\r\n".join([*lines, f"Content-Length: {length}", "", ""]).encode()


@posix_only
@pytest.mark.parametrize("presses", [1, 2])
def test_ctrl_c_stops_it_while_a_request_is_half_sent(presses):
    with serving() as (server, connect), connect() as half, connect() as whole:
        half.sendall(request_head(100) + b"{")
        whole.sendall(request_head(2) + b"{}")
        assert whole.recv(12) == b"HTTP/1.1 400"
        for _ in range(presses):
            server.send_signal(signal.SIGINT)
            time.sleep(0.02)
        _, err = server.communicate(timeout=PATIENCE)
    assert (server.returncode, "Traceback" in err) == (130, False)


def test_the_expert_stops_when_its_client_has_gone(monkeypatch):
    def endless(body):
        dk.analyse(dk.Game(dk.Block(lead="rotate"), 2, seed=1).view(0), playouts=10**8)

    async def receive():
        if not (message := coming.pop(0)).get("body"):
            await asyncio.sleep(0.05)
        return message

    async def send(message):
        sent.append(message)

    monkeypatch.setattr(_core, "table_answer", endless)
    coming, sent = [{"type": "http.request", "body": b"{}"}, {"type": "http.disconnect"}], []
    headers = [(b"host", b"localhost"), (b"content-type", b"application/json")]
    scope = {"type": "http", "method": "POST", "path": "/table", "query_string": b""}
    asyncio.run(create_app()(scope | {"headers": headers}, receive, send))
    assert json.loads(sent[-1]["body"])["reason"] == "request_abandoned"


def test_without_the_extra_it_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "uvicorn", None)
    code, _, err = cli.run(["serve", "--port", "0"], env={})
    assert code == 1
    assert "[web]" in err


def test_other_commands_load_none_of_it():
    script = "import sys, dominokit.cli as c; c.run(['deal']); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "dominokit.cli._one_game" in loaded
    assert not {"dominokit.web", "dominokit._render.svg", "starlette", "uvicorn"} & set(loaded)
