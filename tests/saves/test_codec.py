"""What a save holds, and the encodings in which people keep one."""

import json

import pytest

import dominokit as dk
from dominokit._game.saved_options import FORMAT_2_OPTIONS
from tables import FORMAT_1_SAVE, FORMAT_2_SAVE, after, refusal, tiles

SAVES = [
    FORMAT_1_SAVE.replace("You", "José 花子").replace("p156.0", "p156.0,d,x"),
    FORMAT_2_SAVE,
]


ENCODINGS = {
    "utf-8": lambda save: save.encode(),
    "bytearray": lambda save: bytearray(save.encode()),
    "utf-8 with a mark": lambda save: save.encode("utf-8-sig"),
    "powershell": lambda save: f"\ufeff{save}\r\n".encode("utf-16-le"),
    "utf-16 big-endian": lambda save: f"\ufeff{save}".encode("utf-16-be"),
    "utf-16 with no mark": lambda save: save.encode("utf-16-le"),
}


def test_the_format_1_example():
    start = dk.Game(dk.MexicanTrain(), ["You", "", "", ""], seed=2026, computers=[0, 1, 1, 1])
    game = start.play(dk.computer_move(start))
    assert (dk.encode(game), dk.decode(FORMAT_1_SAVE)) == (FORMAT_1_SAVE, game)
    assert dk.encode(start) == FORMAT_1_SAVE.replace("p156.0", "")


def test_the_format_2_example():
    deal = dk.Deal([tiles("6-6 3-1"), tiles("6-3 1-0")], tiles("0-0 2-2"))
    start = dk.Game(dk.Draw(hand=2, lead="rotate"), 2, seed=1, computers=[False, True], deal=deal)
    game = after(start, "6-6@0 6-3@1")
    assert (dk.encode(game), dk.decode(FORMAT_2_SAVE)) == (FORMAT_2_SAVE, game)


@pytest.mark.parametrize(
    ("options", "version"),
    [
        ({"doubles": "chain", "length": "short", "mexican": "ownFirst"}, 1),
        ({"hand": 15}, 1),
        ({"hand": 14}, 2),
        ({"blank": 25}, 2),
        ({"opening": "train"}, 2),
        ({"blocked": "strict"}, 2),
        ({"dead_double": "released"}, 2),
    ],
)
def test_format_1_is_written_whenever_it_can_express_the_game(options, version):
    game = dk.Game(dk.MexicanTrain(**options), 4, seed=1)
    save = json.loads(dk.encode(game))
    assert (save["v"], len(save["options"])) == (version, 3 if version == 1 else 9)
    assert None not in save["options"].values()
    assert dk.decode(dk.encode(game)) == game


@pytest.mark.parametrize("rules", [dk.AllFives(), dk.AllFives(hand=3, target=61), dk.ChickenFoot()])
def test_the_rules_come_back_as_they_were_given(rules):
    assert dk.decode(dk.encode(dk.Game(rules, 3))).rules == rules


@pytest.mark.parametrize(
    ("seed", "saved"),
    [
        (-1, -1),
        (2**53 - 1, 2**53 - 1),
        (1 - 2**53, 1 - 2**53),
        (2**53 + 5, 5),
        (-(2**99) - 1, 2**32 - 1),
    ],
)
def test_a_seed_is_saved_as_given_where_javascript_can_hold_it(seed, saved):
    game = dk.Game(dk.MexicanTrain(), 2, seed=seed)
    assert json.loads(dk.encode(game))["seed"] == game.seed == saved
    assert game.hands == game.again(seed % 2**32).hands


@pytest.mark.parametrize("save", SAVES, ids=["format 1", "format 2"])
@pytest.mark.parametrize("form", ENCODINGS)
def test_a_save_in_any_encoding(save, form):
    assert dk.encode(dk.decode(ENCODINGS[form](save))) == save


def test_format_2_does_not_demand_an_option_that_a_game_gains_later(monkeypatch):
    without = FORMAT_2_SAVE.replace('"reserve":0,', "")
    assert refusal(dk.BadSave, dk.decode, without).details["key"] == "options.reserve"
    game = dk.decode(FORMAT_2_SAVE)
    monkeypatch.delitem(FORMAT_2_OPTIONS["draw"], "reserve")
    assert dk.decode(without) == game
