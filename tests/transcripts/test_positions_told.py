"""A position without its moves, and its sampler against every deal that fits."""

import pickle
from collections import Counter
from itertools import combinations, combinations_with_replacement

import pytest

import dominokit as dk
from dominokit import cli
from tables import refusal

COLUMN = """preset: venezuelan
players: Ann, Ben, Cy, Di
holding Ann: 6-5 5-3 5-2 6-6
sizes: 4, 4, 4, 4
ends: 5, 6
lacks Ben: 3
"""
TRAINS = """game: mexican-train
players: Ann, Ben, Cy
holding Ann: 12-3 3-5 5-9 7-2
ends: 12, 4, 7, 9
laid: 7-7
markers: Ben
owed: Cy
"""
FIVES = "game: all-fives\nhand: 4\nholding 1: 6-1 3-2\nsizes: 2, 3\nline: 6-4 4-4 4-3\n"


def is_a_line(tiles, start, end):
    if not tiles:
        return start == end
    fitting = (tile for tile in tiles if start in tile.ends)
    return any(is_a_line(tiles - {tile}, tile.pips - start, end) for tile in fitting)


def exact_chances(top, hand, sizes, ends, on_table, laid, lacks):
    """Every table that is a line, with every way to hold the rest, counts once."""
    tiles = {dk.Tile(*pair) for pair in combinations_with_replacement(range(top + 1), 2)}
    hidden, held, deals = sorted(tiles - hand - laid), Counter(), 0

    def hands(left, seat):
        if seat == len(sizes):
            yield ()
            return
        possible = [tile for tile in left if not {*tile.ends} & lacks.get(seat, set())]
        for own in combinations(possible, sizes[seat]):
            yield from ((own, *rest) for rest in hands([t for t in left if t not in own], seat + 1))

    for buried in combinations(hidden, on_table - len(laid)):
        if is_a_line({*buried} | laid, *ends):
            for deal in hands([tile for tile in hidden if tile not in buried], 1):
                deals += 1
                held.update((tile, seat) for seat, own in enumerate(deal, 1) for tile in own)
    return {key: count / deals for key, count in held.items()}


@pytest.mark.parametrize(
    ("top", "dealt", "hand", "sizes", "ends", "laid", "lacks"),
    [
        (3, 4, "3-1 2-0", [2, 2], (1, 2), "", {}),
        (4, 6, "4-1 2-0 3-3", [3, 3], (1, 1), "", {}),
        (4, 5, "4-1 2-0", [2, 3, 2], (4, 0), "2-2", {1: {3}}),
        (4, 4, "4-4 1-0", [2, 3, 2], (4, 2), "3-1", {2: {4, 2}}),
    ],
)
def test_the_hidden_tiles_fall_as_in_every_deal_that_fits(
    top, dealt, hand, sizes, ends, laid, lacks
):
    keys = {"game": "block", "set": top, "hand": dealt, "players": len(sizes), "holding 1": hand}
    keys |= {"sizes": sizes, "ends": ends, "laid": laid}
    keys |= {f"lacks {seat + 1}": [*numbers] for seat, numbers in lacks.items()}
    view = dk.Transcript.parse("\n".join(f"{key}: {value}" for key, value in keys.items())).view(0)
    tiles = [set(map(dk.Tile, each.split())) for each in (hand, laid)]
    on_table = dealt * len(sizes) - sum(sizes)
    exact = exact_chances(top, tiles[0], sizes, ends, on_table, tiles[1], lacks)
    found = view.chances(samples=40_000)
    for tile, chances in found.items():
        for seat in range(1, len(sizes)):
            assert chances[seat] == pytest.approx(exact.get((tile, seat), 0), abs=0.015)
    assert {tile for tile, _ in exact} <= set(found)


@pytest.mark.parametrize("text", [COLUMN, COLUMN + "Ann 6-6, Ben 5-0 left", TRAINS, FIVES])
def test_a_position_is_written_stored_and_played_on(text):
    told = dk.Transcript.parse(text)
    view = told.view(0)
    again = dk.Transcript.parse(str(told)).view(0), dk.View.from_dict(view.to_dict())
    assert [view] * 3 == [*again, pickle.loads(pickle.dumps(view))]
    position = view.sample(dk.Stream(0))
    assert tuple(map(len, position.hands)) == view.hand_sizes
    assert dk.simulate(view.rules, ["learned"] * len(view.players), start=view, games=3).games == 3
    assert refusal(dk.DominoError, told.game)


def test_only_what_the_position_allows_is_ranked():
    def ranked(text):
        return {
            str(each.move.tile)
            for each in dk.analyse(dk.Transcript.parse(text).view(0), playouts=50)
        }

    assert ranked(COLUMN) == {"6-6", "6-5", "5-3", "5-2"}
    assert ranked(TRAINS) == {"7-2"}


def test_the_ends_of_a_line_score():
    assert "left 1, right 3" in cli.run(["check", FIVES + "1: 6-1"]).out
    assert dk.Transcript.parse(FIVES + "1: 6-1, 2: 2-1").view(0).totals == (0, 5)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (FIVES.replace("line: 6-4 4-4 4-3", "ends: 6, 3"), "count_needs_line"),
        (FIVES.replace("4-3", "4-3 3-3"), "spinner_unknown"),
        (FIVES.replace("4-4", "5-5"), "line_broken"),
        (COLUMN + "laid: 6-5", "held_and_laid"),
        (COLUMN + "markers: Ben", "not_for_this_game"),
        (COLUMN + "pile: 3", "pile_is_fixed"),
        (COLUMN.replace("5, 6", "5, 7"), "not_in_the_set"),
        (COLUMN.replace("5, 6", "5"), "ends_count"),
        (COLUMN.replace("4, 4, 4, 4", "3, 4, 4, 4"), "sizes_disagree"),
        (COLUMN.replace("Ben: 3", "Ben: 0 1 2 3 4 5"), "no_such_position"),
        (COLUMN.replace("ends: 5, 6\n", ""), "position_needs_ends"),
    ],
)
def test_a_position_that_cannot_be_is_refused(text, reason):
    assert refusal(dk.BadTranscript, dk.Transcript.parse, text).reason == reason


def test_a_lead_that_another_seat_must_hold_is_refused_before_any_move():
    text = "preset: dominican\nfirst: 1\nhand 1: 5-4 6-3 3-3 5-1 6-4 4-0 4-3"
    assert refusal(dk.BadTranscript, dk.Transcript.parse, text).reason == "lead_held_elsewhere"
    assert dk.Transcript.parse(text.replace("preset: dominican", "game: draw")).to_play == 0
