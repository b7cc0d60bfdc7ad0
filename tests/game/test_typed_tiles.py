"""The one reader of tiles and hands."""

import pytest

import dominokit as dk
from dominokit import cli
from dominokit.cli._table._typed import read_tile, tidy
from tables import refusal, tiles

SIX_FOUR = [
    "6/4",
    "6,4",
    "6x4",
    "6×4",
    "6−4",
    "[6|4]",
    "(6, 4)",
    "6 4",
    "64",
    "🁟",
    "🂑",
    "６－４",
    "4:6",
    *("six-four", "Six four", "the six-4", "seis cuatro", "el seis/cuatro", "六四"),
]


def hint(*args, stdin=""):
    return cli.run(["hint", *args], env={}, stdin=stdin)


@pytest.mark.parametrize("text", SIX_FOUR)
def test_each_reader_takes_each_form(text):
    tile = dk.Tile(6, 4)
    assert dk.Tile(text) == dk.Lay(text, 0).tile == read_tile(tidy(text), {}, 6).tile == tile
    assert dk.read_tiles(text) == dk.longest_run(text, 6) == dk.Deal([text, "1-1"]).hands[0]
    assert hint("--tiles", text, "--end", "６").out.startswith("Longest run from 6: 6-4 ")
    assert dk.Transcript.parse(f"game: draw\nleader: 1\n{text}").moves == (dk.Lay(tile, 0),)


@pytest.mark.parametrize(
    "text",
    [
        "[[6, 4], [3, 2]]",
        "(6,4) (3,2)",
        "6 4\n3 2\n",
        "6,4\r\n\r\n3,2",
        "6\t4\n3\t2",
        "6;4;\n3;2;",
        '"6","4"\n"3","2"',
        "```\n6-4 3-2\n```",
        "6,4 3,2",
        "6 4, 3 2",
        "64 32",
        "🁟🁈",
        "[6|4][3|2]",
        '["6-4", "3-2"]',
        "My hand\n1. 6-4\n2. 3-2",
        "Hand: 6/4; 3/2 # to sort",
        "6/4 y 3/2",
        "Mis fichas: seis-cuatro, y el tres dos",
        "6-4と3-2",
        "six four and trey deuce.",
        "high,low\n6,4\n3,2",
    ],
)
def test_a_hand_reads_alike_however_it_is_listed(text):
    assert dk.read_tiles(text) == tiles("6-4 3-2")
    assert hint("--end", "6", "--stdin", stdin=text) == hint("--end", "6", "--tiles", "6-4 3-2")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("12", "tile_or_number"),
        ("112", "two_tiles"),
        ("6 4 3 2", "ends_unpaired"),
        ("6,4,3", "ends_unpaired"),
        ("n/a,4\n3,2", "not_a_tile"),
        ("6,4\n#REF!,2", "not_a_tile"),
        ("6-4 3", "not_a_tile"),
        ("6-4-2", "not_a_tile"),
        ("6-16", "not_a_tile"),
        ("6-4 six", "not_a_tile"),
        ("twelve", "not_a_tile"),
        ("six and four", "not_a_tile"),
        ("double 6-4", "not_a_tile"),
        ("6 double 5", "not_a_tile"),
    ],
)
def test_what_is_in_doubt_says_why(text, reason):
    assert refusal(dk.BadValue, dk.read_tiles, text).reason == reason


def test_the_set_settles_a_doubt():
    assert dk.read_tiles("12", set=6) == tiles("2-1")
    assert hint("--tiles", "12", "--set", "6").out.startswith("Longest run from 2: 2-1 ")
    assert refusal(dk.BadValue, dk.read_tiles, "9-1", set=6).reason == "tile_outside_set"


def test_hint_takes_a_hand_from_anywhere(tmp_path):
    hand, path = "6-0 0-1 1-2 12-6 12-11", tmp_path / "hand.txt"
    path.write_text(hand, encoding="utf-16")
    expected = (
        "Heaviest run from 6: 6-12 12-11 (tiles: 2, pips: 41)\nLeft over: 6-0 1-0 2-1 (pips: 10)\n"
    )
    for given in hand.split(), ["--tiles", *hand.split()], ["--file", str(path)]:
        assert hint(*given, "--end", "6", "--by", "pips").out == expected


def test_hint_finds_a_run_from_any_end():
    hand = "6-6 6-1 1-1 0-3 2-3 4-1 5-6"
    assert hint("--tiles", hand) == hint(hand, "--end", "any")
    assert "(tiles: 5, pips: 37)" in hint("--tiles", hand).out


@pytest.mark.parametrize(
    "double",
    [
        "double 6",
        "Double-six",
        "dbl 6",
        "doble seis",
        "seis doble",
        "mula de 6",
        "ダブル6",
        "6ゾロ",
    ],
)
@pytest.mark.parametrize("then", ["\n", " ", ", then "])
def test_a_double_in_words(double, then):
    assert dk.read_tiles(f"{double}{then}blank-4 3-2") == tiles("6-6 4-0 3-2")


@pytest.mark.parametrize("first", ["double", "doubel 6", "d6", "blank", "six for", "ダブル", "?"])
@pytest.mark.parametrize("then", ["\n", " ", ", then: "])
def test_a_misspelled_tile_is_not_dropped_as_a_title(first, then):
    assert refusal(dk.BadValue, dk.read_tiles, f"{first}{then}6-4 3-2").reason == "not_a_tile"


@pytest.mark.parametrize(
    "title", ["Friday game 2\n", "Club night: table 3\n", "2024-05-03\n", "3 May\n", "Player 2: "]
)
def test_a_title_above_a_hand_is_passed_over(title):
    assert dk.read_tiles(f"{title}6-4 3-2") == tiles("6-4 3-2")
