import pickle

import pytest

import dominokit as dk
from reference.tiles import shuffled
from tables import refusal


@pytest.mark.parametrize(
    ("seed", "words"),
    [(0, [1144304738, 1416247, 958946056]), (2026, [1955961175, 1324980858, 2839649622])],
)
@pytest.mark.parametrize("turns", [0, 1, -1, 2**40])
def test_the_known_words_for_a_seed_modulo_2_to_the_32(seed, words, turns):
    stream = dk.Stream(seed + turns * 2**32)
    assert [stream.word() for _ in words] == words


def test_fractions_and_choices_come_from_the_words():
    assert dk.Stream(2026).random() == 1955961175 / 2**32
    assert dk.Stream(2026).randrange(1000) == 1955961175 * 1000 >> 32
    assert dk.Stream(2026).choice("abcdefghij") == "e"


def test_any_sequence_is_shuffled_as_tiles_are_and_is_left_alone():
    items = list("abcdefghijklmnop")
    assert dk.Stream(5 ^ 0x9E3779B1).shuffled(items) == shuffled(items, 5, 0) != items
    assert items == sorted(items)
    assert dk.Stream(0).shuffled(()) == []


def test_a_pickle_goes_on_from_the_same_place():
    stream = dk.Stream(0)
    stream.word()
    assert pickle.loads(pickle.dumps(stream)).word() == stream.word() == 1416247


def test_refusals():
    assert refusal(dk.BadValue, dk.Stream(0).choice, []).reason == "nothing_to_choose"
    assert refusal(dk.BadValue, dk.Stream(0).randrange, 0).reason == "out_of_range"
    assert "seed" in str(refusal(TypeError, dk.Stream, 0.5))
