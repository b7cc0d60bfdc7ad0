"""What a line typed at the table means."""

import pytest

import dominokit as dk
from dominokit.cli._table._typed import command_of, lettered, read_place, read_tile, tidy

ENDS = {0: "the left end", 1: "the right end"}
TRAINS = {0: "Your train", 3: "Computer 4's train", 4: "the Mexican Train"}
ARMS = {1: "arm 1", 12: "arm 12"}


@pytest.mark.parametrize(
    "line",
    [
        *("6-4", "4 6", "64", " 6 - 4 ", "6–4", "[6|4]", "6:4", "4,6", "6/4", "lay 6-4"),
        *("６４", "６ー４", "６−４", "４　６", "６・４", "\ufeff6-4\r", "A", "ａ", "a)", "あ"),
    ],
)
def test_ways_to_type_a_tile(line):
    assert read_tile(tidy(line), {"a": dk.Tile("6-4")}, 6) == (dk.Tile("6-4"), "", True)


@pytest.mark.parametrize("line", ["", "6", "7-1", "644", "6-4-2", "-6-4", "b", "six", "9" * 5000])
def test_typos(line):
    assert read_tile(tidy(line), {"a": dk.Tile("6-4")}, 6) is None


@pytest.mark.parametrize(
    ("digits", "top", "meant"),
    [
        *[("12", 9, "2-1"), ("00", 6, "0-0"), ("64", 12, "6-4"), ("121", 12, "12-1")],
        *[("111", 12, "11-1"), ("100", 12, "10-0"), ("1212", 12, "12-12"), ("13", 12, "3-1")],
        *[("112", 12, None), ("110", 12, None), ("12", 12, None), ("13", 15, None)],
    ],
)
def test_digits_alone_are_taken_only_without_doubt(digits, top, meant):
    reading = read_tile(digits, {}, top)
    assert (str(reading.tile) if reading.is_sure else None) == meant


@pytest.mark.parametrize(
    ("text", "names", "place"),
    [
        *[("b", ENDS, 1), ("l", ENDS, 0), ("on the right end", ENDS, 1), ("end", ENDS, None)],
        *[("c", TRAINS, 4), ("mex", TRAINS, 4), ("computer 4", TRAINS, 3), ("4", TRAINS, None)],
        ("maquina", {0: "tu tren", 1: "el tren de Máquina 2"}, 1),
        *[("arm 1", ARMS, 1), ("arm 12", ARMS, 12), ("", {0: "the hub"}, None)],
        *[("右", {0: "左端", 1: "右端"}, 1), ("c", {0: "Ann's train", 1: "Cy's train"}, None)],
    ],
)
def test_places(text, names, place):
    assert read_place(text, names) == place


def test_every_tile_can_have_a_letter_that_is_no_move():
    letters = lettered(dk.tile_set(15))
    assert len(letters) == 136
    assert not {*map(command_of, letters)} & {"draw", "pass", "stop", "hint", "quit"}
