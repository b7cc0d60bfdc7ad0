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
from dominokit import cli, sounds
from dominokit._players.table_game import TableGame
from dominokit.web._actions import ACTIONS
from dominokit.web._app import MOST_REQUEST_BYTES, STATIC, create_app
from running import DOMINO, PATIENCE, posix_only, started
from tables import FORMAT_1_SAVE, GAMES, positions

JSON = {"content-type": "application/json"}
DRAW = {"game": "draw", "seats": ["human", "first"], "seed": 7}


def client(host="127.0.0.1", **options):
    return TestClient(create_app(host, **options), base_url="http://localhost:8066")


def post(action, body, lang="en"):
    return client().post(f"/api/{action}?lang={lang}", content=json.dumps(body), headers=JSON)


def ask(action, **body):
    response = post(action, body)
    assert response.status_code == 200, response.text
    return response.json()


def with_seats(*seats):
    return json.dumps(json.loads(FORMAT_1_SAVE) | {"seats": ["human", *seats]})


def tiles_in(answer):
    """Every tile that an answer names, but for its save."""
    text = json.dumps(answer | {"save": ""}, ensure_ascii=False)
    return {dk.Tile(tile) for tile in re.findall(r'(?:(?<=")|(?<= ))\d+[-–]\d+(?=\\?"| on)', text)}


START = dk.encode(dk.decode(FORMAT_1_SAVE).again(2026))
BAD_REQUESTS = [
    ("new", [], 400, "request_not_json"),
    ("new", {}, 400, "request_field"),
    ("new", DRAW | {"game": "chess"}, 400, "unknown_game"),
    ("new", DRAW | {"game": "\ud800"}, 400, "unknown_game"),
    ("new", DRAW | {"options": {"toes": 4}}, 400, "unknown_option"),
    ("new", DRAW | {"options": {"\ud800": "\ud800"}}, 400, "unknown_option"),
    ("new", DRAW | {"options": {"set": 10**30}}, 400, "bad_option"),
    ("new", DRAW | {"options": {"set": [6]}}, 400, "request_field"),
    ("new", DRAW | {"options": {"hand": 20}}, 400, "hand_too_large"),
    ("new", DRAW | {"options": {"teams": True}}, 400, "teams_need_four"),
    ("new", DRAW | {"seats": []}, 400, "seat_count"),
    ("new", DRAW | {"seats": ["human"] * 5000}, 400, "seat_count"),
    ("new", DRAW | {"seats": ["human", 1]}, 400, "request_field"),
    ("new", DRAW | {"seats": ["human", "json:loads"]}, 400, "not_a_player"),
    ("new", DRAW | {"seats": ["human", "\ud800"]}, 400, "not_a_player"),
    ("new", DRAW | {"seats": ["human", "expert:20001"]}, 400, "effort_too_great"),
    ("new", DRAW | {"names": ["a", "b", "c"]}, 400, "request_field"),
    ("new", DRAW | {"seed": 1.5}, 400, "request_field"),
    ("show", {"save": 1}, 400, "request_field"),
    ("show", {"save": "{"}, 400, "save_not_json"),
    ("show", {"save": START, "seat": "0"}, 400, "request_field"),
    ("computer", {"save": with_seats("expert:1001ms", "first", "first")}, 400, "effort_too_great"),
    ("computer", {"save": with_seats("first", "first", "Expert:99999")}, 400, "effort_too_great"),
    ("computer", {"save": START}, 409, "no_computer_to_play"),
    ("move", {"save": START, "move": "\ud800"}, 400, "not_a_move"),
    ("move", {"save": START, "move": "d"}, 409, "must_lay"),
    ("move", {"save": START, "move": str(dk.NEXT)}, 409, "round_not_over"),
    ("move", {"save": FORMAT_1_SAVE, "move": "d", "seat": 1}, 409, "not_at_the_device"),
    ("hint", {"save": FORMAT_1_SAVE, "seat": 1}, 409, "not_at_the_device"),
    ("resign", {}, 404, "request_unknown"),
]


@pytest.mark.parametrize(("action", "body", "status", "reason"), BAD_REQUESTS)
def test_a_bad_request_is_told_its_cause(action, body, status, reason):
    english, japanese = post(action, body), post(action, body, "ja")
    assert (english.status_code, english.json()["reason"]) == (status, reason)
    assert english.json()["error"] not in (reason, japanese.json()["error"])


@pytest.mark.parametrize("body", [b"", b"\xff\xfe\xfd", b"[" * 100_000, b"1" * 10_000], ids=len)
def test_a_body_that_is_not_json(body):
    response = client().post("/api/show", content=body, headers=JSON)
    assert (response.status_code, response.json()["reason"]) == (400, "request_not_json")


def test_a_form_is_refused():
    plain = {"content-type": "text/plain"}
    assert client().post("/api/new", content=json.dumps(DRAW), headers=plain).status_code == 400


def test_the_size_of_a_request_is_capped_even_when_it_is_not_declared():
    body = json.dumps(DRAW).encode().ljust(MOST_REQUEST_BYTES)
    assert client().post("/api/new", content=body, headers=JSON).status_code == 200
    for larger in (body + b" ", iter([body, b" "])):
        assert client().post("/api/new", content=larger, headers=JSON).status_code == 413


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


def test_the_page_is_small_and_names_no_other_host():
    files = [client().get(f"/{path.name}") for path in STATIC.iterdir()]
    assert {each.status_code for each in files} == {200}
    assert sum(len(each.content) for each in [*files, client().get("/api/setup")]) < 100_000
    named = {host for each in files for host in re.findall(r"//([\w.-]+)", each.text)}
    # The name of SVG's namespace, which nothing fetches.
    assert named == {"www.w3.org"}
    assert "default-src 'self'" in client().get("/").headers["content-security-policy"]


def test_the_page_uses_exactly_the_strings_that_it_is_sent():
    source = "".join(path.read_text(encoding="utf-8") for path in STATIC.iterdir())
    used = set(re.findall(r'(?:say\(|data-say=|data-label=)"(\w+)"', source))
    assert used == client().get("/api/setup").json()["strings"].keys()


def test_the_language_is_the_pages_then_the_commands_then_the_browsers():
    def language(query="", **options):
        headers = {"accept-language": "ja-JP,en;q=0.5"}
        return client(**options).get(f"/api/setup{query}", headers=headers).json()["language"]

    assert language() == "ja"
    assert language(language="en") == "en"
    assert language("?lang=ja", language="en") == "ja"


def test_the_menu_has_every_option_of_every_game():
    games = client().get("/api/setup").json()["games"]
    offered = {game["name"]: [each["name"] for each in game["options"]] for game in games}
    assert offered == {rules.game: list(rules().choices()) for rules in GAMES}


def test_the_sounds_are_the_packages():
    for kind in sounds.KINDS:
        take = sounds.TAKES - 1
        assert client().get(f"/sounds/{kind}-{take}.wav").content == sounds.wav(kind, take)


def test_one_person_sees_only_their_own_hand_whatever_seat_is_asked_for():
    game = dk.decode(FORMAT_1_SAVE)
    public = {dk.Tile("12-12"), dk.Tile("12-9")}
    assert tiles_in(ask("show", save=FORMAT_1_SAVE, seat=1)) == {*game.hands[0], *public}


def test_hands_are_covered_between_people():
    covered = ask("new", **DRAW | {"seats": ["human", "human"]})
    game, seat = dk.decode(covered["save"]), covered["cover"]["seat"]
    assert seat == game.to_play
    assert tiles_in(covered) == tiles_in(ask("show", save=covered["save"], seat=1 - seat)) == set()
    assert tiles_in(ask("show", save=covered["save"], seat=seat)) == set(game.hands[seat])
    lay = game.legal_moves()[0]
    assert tiles_in(ask("move", save=covered["save"], seat=seat, move=str(lay))) == {lay.tile}


def test_a_computer_makes_one_move_as_the_save_names_it():
    save = with_seats("expert:50", "first", "first")
    assert ask("computer", save=save)["save"] == TableGame.decode(save).play_computer().encode()


def test_a_name_with_half_a_surrogate_pair_survives():
    answer = ask("new", game="mexican-train", seats=["human", "first"], names=["\ud800", "<b>"])
    assert dk.decode(answer["save"]).players == ("\ud800", "<b>")
    assert "<b>" not in answer["table"]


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


def request_head(action, length):
    lines = [f"POST /api/{action} HTTP/1.1", "Host: localhost", "Content-Type: application/json"]
    return "\r\n".join([*lines, f"Content-Length: {length}", "", ""]).encode()


@posix_only
@pytest.mark.parametrize("presses", [1, 2])
def test_ctrl_c_stops_it_while_a_request_is_half_sent(presses):
    with serving() as (server, connect), connect() as half, connect() as whole:
        half.sendall(request_head("show", 100) + b"{")
        whole.sendall(request_head("show", 2) + b"{}")
        assert whole.recv(12) == b"HTTP/1.1 400"
        for _ in range(presses):
            server.send_signal(signal.SIGINT)
            time.sleep(0.02)
        _, err = server.communicate(timeout=PATIENCE)
    assert (server.returncode, "Traceback" in err) == (130, False)


def test_the_expert_stops_when_its_client_has_gone(monkeypatch):
    def endless(fields, words):
        dk.analyse(dk.Game(dk.Block(lead="rotate"), 2, seed=1).view(0), playouts=10**8)

    async def receive():
        if not (message := coming.pop(0)).get("body"):
            await asyncio.sleep(0.05)
        return message

    async def send(message):
        sent.append(message)

    monkeypatch.setitem(ACTIONS, "hint", endless)
    coming, sent = [{"type": "http.request", "body": b"{}"}, {"type": "http.disconnect"}], []
    headers = [(b"host", b"localhost"), (b"content-type", b"application/json")]
    scope = {"type": "http", "method": "POST", "path": "/api/hint", "query_string": b""}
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


@pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.game)
def test_every_kind_of_turn_is_worded_and_has_a_legal_hint(rules):
    start = TableGame.start(rules(), ["human"] * 3, seed=1)
    turns = {}
    for game in positions(start.game):
        if game.to_play is not None:
            move = game.legal_moves()[0]
            turns[move if move.tile is None else "lay"] = game
    assert len(turns) > 1
    for game in turns.values():
        body = {"save": dk.encode(game), "seat": game.to_play}
        scene, hint = post("show", body, "ja").json(), post("hint", body, "ja").json()
        assert not re.search(r"\{\w+\}", json.dumps([scene, hint]))
        offered = [lay["move"] for tile in scene["hand"]["tiles"] for lay in tile["lays"]]
        offered += [action["move"] for action in scene["actions"] if action["legal"]]
        assert sorted(offered) == sorted(map(str, game.legal_moves()))
        assert hint["move"] in offered
