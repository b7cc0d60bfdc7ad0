"""What each command prints."""

import json

import pytest
from rich.cells import cell_len

import dominokit as dk
from dominokit import cli
from tables import FORMAT_1_SAVE, FORMAT_2_SAVE, every_table, play_to_the_end, records

TABLE = ["--seed", "2026", "--players", "3", "--set", "9"]
PLAY = ["play", *TABLE, "--length", "short"]
SAVE = records("worked-games.jsonl")[0]["saved"]
COMMON_KEYS = {"format", "generator", "set", "players", "seed", "options"}

DEALT = """\
Double-nine, 3 players, seed 2026
Round 1 of 10, hub double 9
Computer 1: 3-0 4-2 4-3 6-3 6-6 7-7 8-4 8-7 9-4 9-5
Computer 2: 1-1 2-0 2-1 5-0 5-1 7-3 7-4 8-0 8-2 8-6
Computer 3: 0-0 2-2 3-3 5-4 7-1 7-2 7-5 9-1 9-2 9-3
Boneyard: 24 tiles
"""
PLAYED = """\
Double-nine, 3 players, seed 2026, 5 rounds; moves made: 277
Hub    Computer 1  Computer 2  Computer 3
9              23          51          0*
8              11          0*          16
7              0*          58          27
6              54          0*           0
5              0*           8          14
Total          88         117          57

Winner: Computer 3 with 57 pips.
"""


def printed(*args, stdin=""):
    code, out, err = cli.run(args, env={"LANG": "en"}, stdin=stdin)
    assert (code, err) == (0, "")
    return out


def as_json(*args, stdin=""):
    out = printed(*args, "--json", stdin=stdin)
    found = json.loads(out)
    assert out == json.dumps(found, indent=2, ensure_ascii=False) + "\n"
    return found


def flags_of(table):
    options = {name: value for name, value in table.rules.options().items() if value is not None}
    flags = [f"--{name.replace('_', '-')}={value}" for name, value in options.items()]
    return ["--game", table.rules.game, "--players", str(table.seats), *flags]


def test_the_two_transcripts():
    assert printed("deal", *TABLE) == DEALT
    assert printed(*PLAY) == PLAYED


def test_options_stand_anywhere_in_either_form():
    assert printed("--set=9", "-s", "2026", "deal", "--players=3") == DEALT
    assert printed("deal", *TABLE, "-j") == printed("deal", *TABLE, "--json")


@pytest.mark.parametrize(
    ("flags", "option", "value"),
    [
        ("--mexican own-first", "mexican", "ownFirst"),
        ("--mexican ownFirst", "mexican", "ownFirst"),
        ("--dead-double released", "dead_double", "released"),
        ("--game block --teams", "teams", True),
        ("--game block --target 0", "target", 0),
        ("--game all-fives --no-spinner", "spinner", False),
        ("--game all-fives --spinner no", "spinner", False),
    ],
)
def test_each_rule_is_a_flag(flags, option, value):
    assert as_json(*flags.split(), "deal", "-s", "1")["options"][option] == value


def test_a_drawn_seed_is_named_on_standard_error():
    code, out, err = cli.run(["deal"], env={"LANG": "en"})
    assert (code, out) == (0, printed("deal", "--seed", err.split()[-1]))


def test_play_ends_with_the_save():
    assert printed(*PLAY, "--save") == f"{PLAYED}{SAVE}\n"


def test_play_and_replay_tell_the_same_moves():
    *told, status = printed("replay", SAVE).splitlines()
    assert (len(told), told[0]) == (277, "1. Computer 1 laid 9–4 on Computer 1's train.")
    heading, *scores = PLAYED.splitlines()
    assert printed(*PLAY, "--moves").splitlines() == [heading, *told, *scores]
    assert status == scores[-1]


def test_check_says_where_a_game_stands():
    heading, *scores = PLAYED.splitlines()
    phase = "Round 5 of 5, hub double 5: finished"
    assert printed("check", SAVE).splitlines() == [heading, phase, *scores]
    assert "Round 1 of 13, hub double 12: playing" in printed("check", FORMAT_1_SAVE)


def test_deal_as_json():
    dealt = as_json("deal", *TABLE)
    assert dealt == {
        "format": 1,
        "generator": f"domino {dk.__version__}",
        "set": 9,
        "players": ["Computer 1", "Computer 2", "Computer 3"],
        "seed": 2026,
        "options": {"length": "full", "doubles": "one", "mexican": "any"},
        "engine": 9,
        "hands": [line.split()[2:] for line in DEALT.splitlines()[2:5]],
        "boneyard": 24,
    }


def test_play_and_check_as_json():
    checked = as_json("check", SAVE)
    assert as_json(*PLAY) == checked | {"saved": SAVE}
    results = checked.pop("results")
    assert results[0] == {"hub": 9, "pips": [23, 51, 0], "ending": "domino", "out": 2}
    assert {key: checked[key] for key in checked.keys() - COMMON_KEYS} == {
        "computers": [True, True, True],
        "rounds": 5,
        "round": 5,
        "moves": 277,
        "phase": "finished",
        "toPlay": None,
        "totals": [88, 117, 57],
        "winners": [2],
    }
    begun = as_json("check", FORMAT_1_SAVE)
    assert (begun["round"], begun["toPlay"], begun["results"], begun["winners"]) == (1, 1, [], [])


@pytest.mark.parametrize("flags", ["--save", "--save --moves", "--json", "--save --lang ja"])
@pytest.mark.parametrize("is_powershell", [False, True])
def test_all_that_play_prints_can_be_piped_into_check(flags, is_powershell):
    out = printed(*PLAY, *flags.split())
    stdin = out.replace("\n", "\r\n").encode("utf-16") if is_powershell else out
    assert printed("check", "--stdin", stdin=stdin) == printed("check", SAVE)


def test_a_save_is_read_from_a_file(tmp_path):
    path = tmp_path / "a game.json"
    path.write_text(FORMAT_2_SAVE, encoding="utf-8-sig")
    assert printed("replay", "--file", str(path)) == printed("replay", FORMAT_2_SAVE)


@every_table
def test_every_command_at_every_table(table):
    flags = [*flags_of(table), "--seed", "9"]
    start = dk.Game(*table, seed=9, computers=[True] * table.seats)
    game = play_to_the_end(start, "classic")
    hands = as_json("deal", *flags)["hands"]
    assert [set(map(dk.Tile, hand)) for hand in hands] == list(map(set, start.hands))
    assert " ".join(hands[0]) in printed("deal", *flags)
    *_, status, save = printed("play", *flags, "--save").splitlines()
    assert save == dk.encode(game)
    assert printed("check", save).splitlines()[-1] == status
    assert printed("replay", save).count("\n") == game.move_count + 1
    run = as_json("simulate", *flags_of(table), "--first-seed=9", "--games=1")
    assert run["moves"] == game.move_count


def test_japanese_columns_line_up():
    rows = printed(*PLAY, "--lang", "ja").splitlines()[1:8]
    assert len(set(map(cell_len, rows))) == 1 < len(set(map(len, rows)))


@pytest.mark.parametrize("command", ["check", "replay", "check --json"])
@pytest.mark.parametrize("name", ["\x1b[31mred", "\x9b2J\x07", "a\u202eb", "cut\ud83d"], ids=ascii)
def test_no_control_code_in_a_name_reaches_the_terminal(command, name):
    out = printed(*command.split(), FORMAT_1_SAVE.replace('"You"', json.dumps(name)))
    assert "\ufffd" in out
    assert out.replace("\n", "").isprintable()


def test_markup_in_a_name_is_only_text():
    assert "[b]Ann[/b] :cat:" in printed("check", FORMAT_1_SAVE.replace("You", "[b]Ann[/b] :cat:"))


def test_simulate():
    flags = ["simulate", "--game", "block", "--seats", "first,random", "--games", "50", "-s", "7"]
    run = dk.simulate(dk.Block(), ["first", "random"], games=50, seed=7)
    found = as_json(*flags, "--threads", "2")
    assert found | {"seconds": 0} == run.to_dict() | {"seconds": 0}
    assert {"format", "games", "moves", "rounds", "blocked_rounds", "seconds"} <= found.keys()
    assert {"player", "win_rate", "win_rate_ci", "mean_score"} <= found["seats"][0].keys()
    low, high = run.seats[0].win_rate_ci
    out = printed(*flags)
    assert f"seeds {run.seeds[0]} to {run.seeds[49]}" in out
    assert f"{low:.2%} to {high:.2%}" in out


def test_one_of_a_thing_is_not_plural():
    table = ["--game", "draw", "--seed", "0", "--seats", "first,random"]
    said = cli.run(["simulate", "--games", "1", *table], env={"LANG": "en"}).out
    assert " 1 game, " in said
    assert " 1 round (" in said
    assert " 1 deal, 2 games" in cli.run(["match", "--deals", "1", *table], env={"LANG": "en"}).out


def test_version_and_help():
    assert printed("--version") == printed("-v") == f"{dk.__version__}\n"
    assert printed("-h") == printed("--help")
    for word in ("deal", "play", "check", "replay", "simulate", "rules", "domino table --preset"):
        assert word in printed("--help")
    assert len(printed("--help").splitlines()) < 24
    assert all(word in printed("play", "--help") for word in ("--preset", "domino rules"))
    assert "--seed" not in printed("check", "--help")


def test_a_save_of_over_a_mebibyte_is_read_whole(tmp_path):
    rules, path = dk.Rules.preset("jamaican", target=20), tmp_path / "long.json"
    (save,) = dk.simulate(rules, ["classic"] * 4, games=1, first_seed=0, saves=True).saves
    path.write_text(save)
    assert len(save) > 2**20
    assert cli.run(["check", "--stdin"], stdin=save).code == 0
    assert as_json("check", "--file", str(path))["phase"] == "finished"
