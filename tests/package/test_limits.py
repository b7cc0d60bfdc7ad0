"""Each limit in docs/limits.md, from both sides."""

import json
import os
import subprocess
import sys
from math import nextafter

import pytest

import dominokit as dk
import installed
from dominokit import cli, env, limits, sounds
from dominokit.cli import _one_game, _serve
from tables import FORMAT_1_SAVE, FORMAT_2_SAVE, GAMES, ROOT, refusal

BLOCK, SEATS = dk.Block(target=0), ["first", "random"]
GAME = dk.Game(BLOCK, 2, seed=0)
LINE_GAMES = (dk.Draw, dk.Block, dk.AllFives, dk.FivesAndThrees)
WITH_SETS = [game for game in GAMES if game is not dk.FivesAndThrees]


def command(*args, stdin=""):
    code, _, err = cli.run(list(map(str, args)), env={}, stdin=stdin)
    if code:
        raise dk.BadValue(err)


def nested(depth):
    return dk.decode(f'{FORMAT_1_SAVE[:-1]},"more":{"[" * (depth - 1)}{"]" * (depth - 1)}}}')


def in_format(version):
    save = json.loads(FORMAT_1_SAVE if version < 2 else FORMAT_2_SAVE)
    return dk.decode(json.dumps(save | {"v": version} | ({"seed": "text"} if version == 4 else {})))


def run(**options):
    return dk.simulate(BLOCK, SEATS, **{"games": 1, "seed": 0, "threads": 1} | options)


def largest_table(game, **options):
    return dk.Game(game(set=game().choices()["set"][-1], **options), 2, seed=0)


def from_the_middle(rules=None, **start):
    return dk.Game(rules or dk.Block(), 2, deal=dk.Deal([["6-6"], ["6-1"]], **start))


#: A call that takes one whole number, and the least and the most that it accepts.
RANGES = {
    **{
        f"players of {game.game}": (
            lambda n, game=game: dk.Game(game(), n, seed=0),
            2,
            4 if game is dk.FivesAndThrees else 8,
        )
        for game in GAMES
    },
    **{
        f"hand of {game.game}": (
            lambda n, game=game: largest_table(game, hand=n),
            1,
            68 if game in LINE_GAMES else 67,
        )
        for game in WITH_SETS
    },
    **{f"target of {g.game}": (lambda n, g=g: g(target=n), 0, 5000) for g in LINE_GAMES},
    **{f"reserve of {g.game}": (lambda n, g=g: g(reserve=n), 0, 2) for g in (dk.Draw, dk.AllFives)},
    "bonus": (lambda n: dk.Block(capicua=n), 0, 500),
    "round of a deal": (lambda n: from_the_middle(round=n), 0, 1_000_000),
    "total of a deal": (lambda n: from_the_middle(dk.Block(target=0), totals=[n, 0]), 0, 1_000_000),
    "players in teams": (lambda n: dk.Game(dk.Block(teams=True), n, seed=0), 4, 4),
    "hand that the set can deal": (lambda n: dk.Game(dk.Block(hand=n), 4, seed=0), 1, 7),
    "arranged hand": (
        lambda n: dk.Game(BLOCK, 2, seed=0, deal=dk.Deal([dk.tile_set(6)[:n], ["6-6"]])),
        1,
        27,
    ),
    "end": (lambda n: dk.Tile(n, 0), 0, 15),
    "tile_set": (dk.tile_set, 0, 15),
    "place": (lambda n: dk.Lay("6-4", n), 0, 255),
    "seed of a run": (lambda n: run(seed=n), 0, 2**32 - 1),
    "last seed of a run": (lambda n: run(seed=None, first_seed=n, games=3), 0, 2**32 - 3),
    "last seed of a tournament": (
        lambda n: dk.tournament(BLOCK, [*SEATS, "classic"], deals=2, first_seed=n),
        0,
        2**32 - 6,
    ),
    "seed of an environment": (lambda n: env.VectorEnv(BLOCK, 2, 1).reset(n), 0, 2**32 - 1),
    "seed of a command": (lambda n: command("deal", f"--seed={n}"), 0, 2**32 - 1),
    "player_seed": (lambda n: dk.computer_move(GAME, player_seed=n), 0, 2**64 - 1),
    "randrange": (dk.Stream(0).randrange, 1, 2**32 - 1),
    "format": (in_format, 1, 4),
    "chunk": (lambda n: run(chunk=n), 1, 2**32),
    "count of a sound": (lambda n: sounds.click_times(n, 1), 0, 1_000_000),
    "gap": (lambda n: sounds.click_times(2, n), 0, 3_600_000),
    "delay": (lambda n: sounds.Sounds(muted=True).play("lay", delay=n), 0, 3_600_000),
    "volume": (lambda n: sounds.Sounds(volume=n), 0, 1),
}


def check_range(call, least, most):
    call(least), call(most)
    refusal(dk.DominoError, call, least - 1)
    refusal(dk.DominoError, call, most + 1)


@pytest.mark.parametrize("name", RANGES)
def test_a_range_holds_its_ends_and_no_more(name):
    check_range(*RANGES[name])


@pytest.mark.parametrize("game", WITH_SETS)
def test_sets(game):
    sets = {dk.MexicanTrain: (9, 12, 15), dk.ChickenFoot: (6, 9, 12, 15)}.get(game, range(2, 16))
    for top in range(-1, 19):
        if top in sets:
            dk.Game(game(set=top), 2, seed=0)
        else:
            refusal(dk.BadRules, game, set=top)


def test_nesting():
    assert nested(32) == dk.decode(FORMAT_1_SAVE)
    assert refusal(dk.BadSave, nested, 33).reason == "save_too_deep"


def test_a_long_name_is_cut():
    names = ["a" * 20, "a" * 21, "😀" * 10, "a" + "😀" * 10]
    kept = ("a" * 20, "a" * 20, "😀" * 10, "a" + "😀" * 9)
    assert dk.Game(BLOCK, names, seed=0).players == kept


@pytest.mark.parametrize("sign", [1, -1])
def test_a_seed_is_kept_while_javascript_can_hold_it(sign):
    assert GAME.again(sign * (2**53 - 1)).seed == sign * (2**53 - 1)
    assert GAME.again(sign * 2**53).seed == 0
    assert GAME.again(sign * 2**32).hands == GAME.hands != GAME.again(2**32 - 1).hands


def test_play_gives_up_at_its_limit(monkeypatch):
    # No game is known to reach the real limit, so the limit is brought to a game.
    args = ["play", "--game", "block", "--seed", "0", "--json"]
    moves = dk.decode(cli.run(args, env={}).out).move_count
    assert _one_game.MOST_MOVES == 100_000
    for most, code in (moves, 0), (moves - 1, 1):
        monkeypatch.setattr(_one_game, "MOST_MOVES", most)
        assert cli.run(args, env={}).code == code


@pytest.mark.parametrize("name", ["margin", "alpha", "beta"])
def test_an_sprt_leaves_out_its_ends(name):
    for end in 0, 0.5:
        dk.Sprt(**{name: nextafter(end, 0.25)})
        refusal(dk.BadValue, dk.Sprt, **{name: end})


def test_pace(tmp_path):
    table = ["table", "--new", "--seats", "human,human", "--seed", 0]
    check_range(
        lambda n: command(*table, f"--pace={n}", "--file", tmp_path / f"{n}.json"), 0, 10_000
    )


def test_port(monkeypatch):
    installed.module("uvicorn")

    def stop_before_listening(host, port):
        raise KeyboardInterrupt

    monkeypatch.setattr(_serve, "_listen", stop_before_listening)
    codes = [cli.run(["serve", f"--port={n}"], env={}).code for n in (-1, 0, 65_535, 65_536)]
    assert codes == [2, 130, 130, 2]


def test_the_servers_limits():
    client = installed.module("starlette.testclient").TestClient
    from dominokit.web._app import create_app

    def status(player="first", size=0):
        request = {"action": "new", "game": "block", "seats": ["human", player], "seed": 0}
        body = json.dumps(request).ljust(size)
        headers = {"content-type": "application/json"}
        return page.post("/table", content=body, headers=headers).status_code

    with client(create_app(), base_url="http://localhost") as page:
        assert [status(size=2**26 + 4096 + more) for more in (0, 1)] == [200, 413]
        assert [status(f"expert:{n}") for n in (20_000, 20_001)] == [200, 400]
        assert [status(f"expert:{n}ms") for n in (1000, 1001)] == [200, 400]


#: For tests/capped.py: a call, its least (if any) and its most, and whether that takes minutes.
LARGE = {
    "save": ("dk.decode(SAVE.ljust(n + MOVES))", None, 2**20, False),
    "save in UTF-8": ("dk.decode(SAVE.ljust(n + MOVES - 2) + '\\xa0')", None, 2**20, False),
    "visits": ("dk.longest_run(dk.tile_set(15), 15, visits=n)", 0, 10**7, False),
    "solve": ("dk.solve(block_holding(n))", 2, 32, False),
    "threads": ("dk.simulate(BLOCK, SEATS, games=2000, seed=0, threads=n)", 1, 1024, False),
    "threads of VectorEnv": ("env.VectorEnv(BLOCK, 2, 2048, threads=n).reset(0)", 1, 1024, False),
    "num_envs": ("env.VectorEnv(BLOCK, 2, n).reset(0)", 1, 2**20, False),
    "views": ("env.Encoding(BLOCK, 2).observe([BLOCK_VIEW] * n)", None, 2**20, False),
    "shuffled": ("dk.Stream(0).shuffled(Zeros(n))", None, 10**8, True),
    "expert's playouts": ("dk.computer_move(GAME, f'expert:{n}')", 1, 10**8, True),
    "expert's time": ("dk.computer_move(GAME, f'expert:{n}ms')", 1, 600_000, True),
    "playouts": ("dk.analyse(VIEW, playouts=n)", 1, 10**8, True),
    "seconds": ("dk.analyse(VIEW, seconds=n / 1000)", 1, 599_999, True),
    "samples": ("VIEW.chances(n)", 1, 10**7, True),
    "games": ("dk.simulate(BLOCK, SEATS, games=n, seed=0)", 1, 2**32, True),
    "games compared": ("dk.compare(BLOCK, BLOCK, SEATS, games=n, seed=0)", 1, 2**32, True),
    "deals": ("dk.match(BLOCK, SEATS, deals=n, seed=0)", 1, 2**32, True),
    "deals of a tournament": ("dk.tournament(BLOCK, SEATS, deals=n, seed=0)", 1, 2**32, True),
    "entrants": ("dk.tournament(BLOCK, experts(n), deals=1, seed=0)", 2, 255, True),
}  # fmt: skip


@pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's")
@pytest.mark.parametrize("name", LARGE)
def test_a_large_limit_under_caps(name):
    script = [sys.executable, ROOT / "tests" / "capped.py", json.dumps(LARGE[name])]
    # NumPy would otherwise reserve memory for every core of the machine.
    variables = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    done = subprocess.run(script, env=variables, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout) == (0, "held\n"), done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="the cap is Linux's")
def test_environments_that_outgrow_memory_raise_memory_error():
    code = """
import resource, dominokit as dk, dominokit.env
env = dk.env.VectorEnv(dk.Block(), 2, 2**20)
resource.setrlimit(resource.RLIMIT_DATA, (1 << 30, 1 << 30))
env.reset(0)
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert done.returncode == 1
    assert "MemoryError: there is not enough memory" in done.stderr


def test_the_page_names_each_published_limit():
    page = (ROOT / "docs" / "limits.md").read_text(encoding="utf-8")
    for name in set(limits.__all__) - {"PHASES", "ENDINGS", "PIP_BASE"}:
        assert page.count(f"`{name}`") == 1, name
