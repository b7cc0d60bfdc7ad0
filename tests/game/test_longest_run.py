import itertools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import dominokit as dk
from reference.players import plan
from tables import refusal, tiles


def hands(top, most):
    return st.lists(st.sampled_from(dk.tile_set(top)), unique=True, max_size=most)


def assert_is_a_run(run, hand, end):
    assert len(set(run)) == len(run)
    assert set(run) <= set(hand)
    for tile in run:
        end = tile.laid_against(end).open


def worth(run):
    return len(run), sum(tile.pips for tile in run)


@settings(max_examples=200)
@given(hands(4, 11) | hands(6, 13) | hands(9, 16), st.integers(0, 6))
def test_exact_equals_brute_force(hand, end):
    assert list(dk.longest_run(hand, end)) == plan(hand, end, visits=None)


@pytest.mark.parametrize(("top", "size"), [(6, 12), (9, 16), (12, 19), (15, 23)])
def test_exact_equals_brute_force_on_dealt_hands(top, size):
    for seed in range(25):
        hand, end = dk.Stream(seed).shuffled(dk.tile_set(top))[:size], seed % (top + 1)
        assert list(dk.longest_run(hand, end)) == plan(hand, end, visits=None), seed


@pytest.mark.parametrize("visits", [0, 1, 2, 7, 100, 4000])
@pytest.mark.parametrize(("top", "size"), [(6, 20), (12, 30), (12, 64), (12, 65), (15, 136)])
def test_bounded_equals_the_reference(top, size, visits):
    for seed in range(1 if visits > 100 else 5):
        hand = dk.Stream(seed).shuffled(dk.tile_set(top))[:size]
        assert list(dk.longest_run(hand, seed, visits=visits)) == plan(hand, seed, visits), seed


@pytest.mark.parametrize(
    ("hand", "end", "length"),
    [
        (dk.tile_set(9), 9, 51),
        (dk.tile_set(12), 12, 91),
        (dk.tile_set(15), 15, 129),
        (dk.tile_set(15), 0, 129),
        ((*dk.tile_set(6), dk.Tile("12-6")), 12, 29),
    ],
)
def test_large_hands(hand, end, length):
    run = dk.longest_run(hand, end)
    assert len(run) == length
    assert_is_a_run(run, hand, end)


@pytest.mark.parametrize("size", [30, 45, 70, 100, 130])
def test_exact_is_no_worse_than_bounded_and_ignores_hand_order(size):
    for seed in range(4):
        hand = dk.Stream(seed).shuffled(dk.tile_set(15))[:size]
        run = dk.longest_run(hand, seed)
        assert_is_a_run(run, hand, seed)
        assert worth(run) >= worth(dk.longest_run(hand, seed, visits=4000))
        assert worth(run) == worth(dk.longest_run(hand[::-1], seed))


def test_longer_beats_heavier_and_heavier_beats_earlier():
    assert dk.longest_run(["1-12", (1, 0), 0], 1) == tiles("1-0 0-0")
    assert dk.longest_run(tiles("1-2 1-9"), 1) == tiles("9-1")


def every_run(hand, end):
    yield ()
    for tile in (tile for tile in hand if tile.fits(end)):
        rest = [other for other in hand if other != tile]
        yield from ((tile, *run) for run in every_run(rest, tile.laid_against(end).open))


@settings(max_examples=200)
@given(hands(4, 9) | hands(6, 10) | hands(12, 14), st.none() | st.integers(0, 6), st.booleans())
def test_by_pips_and_from_any_end_equal_brute_force(hand, end, by_pips):
    runs = {
        run for start in (range(13) if end is None else [end]) for run in every_run(hand, start)
    }
    found, order = dk.longest_run(hand, end, by="pips" if by_pips else "tiles"), 1 - 2 * by_pips
    assert found in runs
    assert worth(found)[::order] == max(worth(run)[::order] for run in runs)


def test_the_heaviest_run_and_the_run_from_any_end():
    assert dk.longest_run("6-0 0-1 1-2 12-6 12-11", 6, by="pips") == tiles("12-6 12-11")
    assert len(dk.longest_run("6-6 6-1 1-1 0-3 2-3 4-1 5-6")) == 5
    assert len(dk.longest_run(dk.tile_set(15))) == len(dk.longest_run(dk.tile_set(15), 3))


def test_nothing_fits():
    assert dk.longest_run([], 3) == dk.longest_run(["6-4"], 3) == ()


def test_refusals():
    assert refusal(dk.DominoError, dk.longest_run, ["6-4", "4-6"], 6).reason == "tile_twice"
    assert refusal(dk.DominoError, dk.longest_run, itertools.repeat(0), 0).reason == "tile_twice"
    assert refusal(dk.BadValue, dk.longest_run, ["6-16"], 6).reason == "not_a_tile"
    assert refusal(dk.BadValue, dk.longest_run, [], 16).reason == "out_of_range"
    assert refusal(dk.BadValue, dk.longest_run, [], 0, visits=-1).reason == "out_of_range"
    assert "list of tiles" in str(refusal(TypeError, dk.longest_run, 70, 6))
    assert refusal(dk.BadValue, dk.longest_run, [], visits=9).reason == "visits_need_an_end"
