import pickle

import pytest

import dominokit as dk
from tables import refusal

TEXTS = {
    dk.Lay("12-9", 0): "p156.0",
    dk.Lay("0-0", 200): "p0.200",
    dk.DRAW: "d",
    dk.PASS: "x",
    dk.STOP: "s",
    dk.NEXT: "n",
}


@pytest.mark.parametrize(("move", "text"), TEXTS.items())
def test_a_move_is_a_value_with_a_text_form(move, text):
    assert str(move) == text
    pasted, pickled = eval(repr(move), dict(vars(dk))), pickle.loads(pickle.dumps(move))
    assert {dk.Move.parse(text), dk.Move.parse(f" {text.upper()} "), pasted, pickled} == {move}
    assert [other for other in TEXTS if other == move] == [move]


def test_only_a_lay_has_a_tile_and_a_place():
    match dk.Move.parse("p156.3"):
        case dk.Lay(tile, place):
            assert (tile.ends, place) == ((9, 12), 3)
        case _:
            pytest.fail("a parsed lay is a Lay")
    assert (dk.DRAW.tile, dk.DRAW.place) == (None, None)


@pytest.mark.parametrize(
    "text",
    ["", "q", "p", "p156", "p156.", "p.0", "p201.0", "p256.0", "p-1.0", "p1.2.3", "d,x", "é"],
)
def test_what_is_not_a_move(text):
    assert refusal(dk.BadValue, dk.Move.parse, text).reason == "not_a_move"


@pytest.mark.parametrize("place", [-1, 256])
def test_what_is_not_a_place(place):
    assert refusal(dk.BadValue, dk.Lay, "6-4", place).reason == "out_of_range"
