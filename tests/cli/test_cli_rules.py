"""`domino rules`, and `--preset` in the other commands."""

import json

import pytest

import dominokit as dk
from dominokit import cli
from dominokit.words import STRINGS
from tables import GAMES


def run(line):
    return cli.run(line.split(), env={})


def test_it_lists_every_game_and_preset():
    names = [*(game.game for game in GAMES), *dk.Rules.presets()]
    listed = [line.split()[0] for line in run("rules").out.splitlines() if line[:1] == " "]
    assert listed == names
    data = json.loads(run("rules --json").out)
    assert [*data["games"], *data["presets"]] == names


@pytest.mark.parametrize("language", STRINGS)
@pytest.mark.parametrize("game", GAMES)
def test_it_lists_a_games_options_within_a_screens_width(game, language):
    lines = run(f"rules --game {game.game} --lang {language}").out.splitlines()
    flags = [line.split()[0].replace("[no-]", "") for line in lines if line.startswith("--")]
    assert flags == [f"--{name.replace('_', '-')}" for name in game().options()]
    assert max(map(len, lines)) <= 80


def test_a_presets_values_are_marked_and_flags_change_them():
    told = run("rules --preset dominican --target 150").out
    assert all(marked in told for marked in ("[blocker]", "[150]", "[Two against two]"))
    data = json.loads(run("rules --preset Dominican --json").out)
    assert (data["preset"], data["players"]) == ("dominican", [4])
    assert data["options"]["capicua"] == {"value": 25, "least": 0, "most": 500}


def test_a_preset_is_played_and_its_options_are_as_in_the_save():
    data = json.loads(run("play --preset dominican --target 100 --seed 1 --json").out)
    assert dk.decode(data["saved"]).rules == dk.Rules.preset("dominican", target=100)
    summary = json.loads(run("simulate --preset dominican --target 100 --games 2 --json").out)
    assert data["options"] == summary["options"] == json.loads(data["saved"])["options"]


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("play --preset cubano", "did you mean cuban?"),
        ("play --preset cuban --game draw", "a form of block"),
        ("simulate --game block --opening-pass 25", "opening_pass needs teams"),
    ],
)
def test_a_mistake_is_named(line, told):
    code, _, err = run(line)
    assert (code, told in err) == (2, True)


def test_a_table_in_a_file_must_be_of_the_preset_that_is_asked_for(tmp_path):
    def table(preset):
        return run(f"table --preset {preset} --seed 1 --pace 0 --file {tmp_path / 'game.json'}")

    assert table("cuban").code == table("cuban").code == 0
    assert "--preset" in table("dominican").err


def test_rounds_are_numbered_from_where_a_deal_starts():
    deal = dk.Deal([["6-6"], ["6-1"]], round=3, totals=[40, 2])
    save = dk.encode(dk.Game(dk.Block(), 2, seed=0, deal=deal, moves="p102.0"))
    rows = [line.split() for line in cli.run(["check", save], env={}).out.splitlines()]
    assert ["4", "7*", "0"] in rows
    assert ["Total", "47", "2"] in rows
