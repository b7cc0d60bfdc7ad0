"""The JavaScript module honours what it is given, or refuses it."""

import json
import shutil
import subprocess

import pytest

import dominokit as dk
import installed
from tables import long_save
from web.sites import write_site


@pytest.fixture(scope="module")
def copied(tmp_path_factory):
    """A folder with only what the docs say to copy."""
    site, folder = write_site(tmp_path_factory.mktemp("site")), tmp_path_factory.mktemp("copy")
    shutil.copy(site / "engine.mjs", folder)
    shutil.copytree(site / "engine", folder / "engine")
    return folder


def outcome(folder, call, given=""):
    """As in Node 18, there is no global `crypto`."""
    (folder / "try.mjs").write_text(
        f"""import {{ text }} from "node:stream/consumers";
        delete globalThis.crypto;
        const {{ Game }} = await import("./engine.mjs");
        const given = await text(process.stdin);
        console.log(JSON.stringify(await {call}.catch((error) => error.details)));"""
    )
    command = [installed.node(), folder / "try.mjs"]
    return json.loads(subprocess.check_output(command, input=given.encode()))


@pytest.mark.parametrize(
    ("written", "seed"),
    [
        ("2n ** 60n + 5n", 2**60 + 5),
        ("-(2n ** 70n) - 1n", -(2**70) - 1),
        ("-5n", -5),
        ('"ñu"', "ñu"),
    ],
)
def test_a_seed_deals_as_in_python(copied, written, seed):
    got = outcome(copied, f'Game.deal({{ game: "draw", seed: {written} }})')
    game = dk.Game(dk.Draw(), 2, seed=seed)
    assert (got["save"], got["hands"]) == (dk.encode(game), json.loads(json.dumps(game.hands)))


def test_with_no_seed_it_draws_a_secret(copied):
    first, second = (outcome(copied, 'Game.deal({ game: "draw" })')["save"] for _ in range(2))
    assert len(dk.decode(first).seed) == len(dk.Game(dk.Draw(), 2).seed)
    assert first != second


@pytest.mark.parametrize(
    ("given", "refused"),
    [
        ("target: 50", {"reason": "request_unknown", "value": "target"}),
        ("seed: 2 ** 60", {"reason": "request_field", "key": "seed"}),
        ("seed: NaN", {"reason": "request_field", "key": "seed"}),
        ("options: { target: Infinity }", {"reason": "request_field", "key": "target"}),
        ('options: new Map([["target", 5]])', {"reason": "request_field", "key": "options"}),
        ("players: -1", {"reason": "request_field", "key": "players"}),
        ('seed: "7"', {"reason": "not_a_seed", "value": "7", "most": 200}),
        (
            'preset: "cuban", game: "draw"',
            {"reason": "preset_of_another_game", "preset": "cuban", "game": "block"},
        ),
    ],
)
def test_what_a_deal_cannot_honour_is_refused(copied, given, refused):
    assert outcome(copied, f'Game.deal({{ game: "block", {given} }})') == refused


def test_a_mistyped_player_seed_is_refused(copied):
    call = '(await Game.deal({ game: "block" })).computerMove("random", { seed: 3 })'
    assert outcome(copied, call) == {"reason": "request_unknown", "value": "seed"}


def test_a_long_save_opens(copied):
    assert outcome(copied, "Game.open(given)", long_save())["save"] == long_save()
    padded = long_save() + " " * 2**20
    assert outcome(copied, "Game.open(given)", padded) == {"reason": "save_too_large"}
