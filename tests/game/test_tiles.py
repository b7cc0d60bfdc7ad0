import pickle

import numpy as np
import pytest

import dominokit as dk
from tables import refusal


@pytest.mark.parametrize(
    "given", [70, np.uint8(70), (6, 4), [4, 6], "6-4", "4-6", "6–4", "6|4", "6:4", " 6 - 4 "]
)
def test_every_form_serves_wherever_a_tile_is_taken(given):
    assert dk.Tile(given) == dk.Tile(6, 4) == 70
    assert dk.Lay(given, 0).tile == 70
    assert dk.longest_run([given], 6) == (70,)
    assert dk.Deal([[given]]).hands == ((70,),)


@pytest.mark.parametrize(
    "given", [-1, 16, 100, 256, 2**80, (6, 16), (-1, 0), (1,), (1, 2, 3), "", "6", "16-0", "\ud83d"]
)
def test_what_is_not_a_tile(given):
    assert refusal(dk.BadValue, dk.Tile, given).reason == "not_a_tile"


@pytest.mark.parametrize("given", [None, True, 70.0, b"6-4"])
def test_the_wrong_type(given):
    assert "a tile" in str(refusal(TypeError, dk.Tile, given))


def test_a_tile_is_an_int_that_knows_its_ends():
    tile = dk.Tile(12, 9)
    assert isinstance(tile, int)
    assert (tile.low, tile.high, tile.ends, tile.pips) == (9, 12, (9, 12), 21)
    assert [number for number in range(16) if tile.fits(number)] == [9, 12]
    assert (tile.is_double, dk.Tile(5, 5).is_double) == (False, True)
    assert (str(tile), f"{tile}", repr(tile)) == ("12-9", "12-9", "Tile('12-9')")
    assert {156: "found"}[tile] == "found"
    assert repr(pickle.loads(pickle.dumps(tile))) == repr(tile)


def test_padding_keeps_the_text_form():
    tile = dk.Tile(6, 4)
    assert (f"{tile:>5}", f"{tile:d}", f"{tile:#x}") == ("  6-4", "70", "0x46")


def test_the_blank_is_true():
    assert dk.Tile(0, 0)


def test_a_laid_tile_is_turned_to_fit():
    tile = dk.Tile(12, 9)
    assert tile.laid_against(9) == dk.LaidTile(touching=9, open=12)
    laid = tile.laid_against(12)
    assert (laid.touching, laid.open, int(laid), laid.tile) == (12, 9, 201, tile)
    assert str(refusal(dk.BadValue, tile.laid_against, 3)) == "12-9 does not show a 3"
    assert refusal(dk.BadValue, dk.LaidTile, 16, 0).reason == "not_a_tile"


@pytest.mark.parametrize("top", [-1, 16])
def test_there_is_no_such_set(top):
    assert refusal(dk.BadValue, dk.tile_set, top).reason == "out_of_range"
