"""The rules of Mexican Train and its house rules, a situation at a time."""

from functools import partial

import pytest

import dominokit as dk
from tables import after, arranged, moves, play_to_the_end, positions, tiles, why_not

nines = partial(dk.MexicanTrain, set=9)


def markers(game):
    return [train.marker for train in game.table.trains[:-1]]


@pytest.mark.parametrize(
    ("top", "hands", "rounds"),
    [(9, (10, 8, 6), (10, 5)), (12, (15, 12, 10), (13, 7)), (15, (15, 13, 12), (16, 8))],
)
def test_hand_sizes_and_rounds(top, hands, rounds):
    rules = dk.MexicanTrain(set=top)
    for seats, column in zip(range(2, 9), (0, 0, 0, 1, 1, 2, 2), strict=True):
        assert rules.hand_size(seats) == hands[column]
        assert dk.Game(rules, seats).hand_sizes == (hands[column],) * seats
    assert (rules.rounds, dk.MexicanTrain(set=top, length="short").rounds) == rounds


def test_the_hub_counts_down_and_the_lead_goes_round():
    results = play_to_the_end(dk.Game(nines(length="short"), 3, seed=1)).results
    assert [(r.hub, r.leader) for r in results] == [(9, 0), (8, 1), (7, 2), (6, 0), (5, 1)]


def test_a_marker_goes_out_on_a_pass_and_in_on_a_lay_but_not_on_a_draw():
    game = arranged(nines(), "1-1 2-2", "9-5 5-4 9-6", boneyard="3-3 9-0 8-8")
    assert why_not(game, "x") == "must_draw"
    assert why_not(after(game, "d"), "d") == "must_pass"
    game = after(game, "d x")
    assert markers(game) == [True, False]
    assert game.legal_moves() == moves("9-5@0 9-6@0 9-5@1 9-6@1 9-5@2 9-6@2")
    game = after(game, "9-5@1 d")
    assert (markers(game), game.to_play) == ([True, False], 0)
    assert markers(after(game, "9-0@2")) == [True, False]
    assert markers(after(game, "9-0@0")) == [False, False]


def test_why_a_move_is_refused():
    game = arranged(nines(mexican="ownFirst"), "9-1 4-2", "9-5", boneyard="3-3")
    assert why_not(game, "9-5@0") == "not_in_hand"
    assert why_not(game, "4-2@0") == "does_not_fit"
    assert why_not(game, "9-1@1") == "train_closed"
    assert why_not(game, "9-1@2") == "own_train_first"
    assert why_not(game, "9-1@3") == "no_such_place"
    assert why_not(game, "d") == why_not(game, "x") == "must_lay"
    assert why_not(game, "s") == "cannot_stop"
    assert why_not(game, "n") == "round_not_over"
    assert why_not(after(game, "9-1@0 9-5@1"), "d") == "round_over"
    assert why_not(play_to_the_end(game), "n") == "game_over"


def test_a_tile_is_not_matched_to_a_covered_end():
    game = after(arranged(nines(), "9-1 9-2 1-0", "9-5 5-5"), "9-1@0 9-5@1")
    assert why_not(game, "9-2@0") == "does_not_fit"


def test_own_first_is_met_by_a_tile_that_another_seat_laid():
    game = arranged(nines(mexican="ownFirst"), "1-1", "9-5 4-4", boneyard="2-2 9-0")
    assert after(game, "d x 9-5@0 d").legal_moves() == moves("9-0@2")


def test_a_double_must_be_covered_even_on_a_closed_train():
    game = after(arranged(nines(), "9-1 1-1 0-0", "9-5 5-4 1-2"), "9-1@0 9-5@1 1-1@0")
    assert (game.to_play, game.table.uncovered) == (0, (0,))
    game = after(game, "x")
    assert game.legal_moves() == moves("2-1@0")
    assert why_not(game, "5-4@1") == "must_cover"
    assert after(game, "2-1@0").table.uncovered == ()


def test_chained_doubles_are_covered_last_first():
    hands, start = ("9-1 1-1 5-5 5-0 1-2 8-8", "9-5 7-7"), "9-1@0 9-5@2 1-1@0"
    assert after(arranged(nines(), *hands), start).legal_moves() == moves("2-1@0")
    game = after(arranged(nines(doubles="chain"), *hands), start)
    assert game.legal_moves() == moves("2-1@0 5-5@2")
    game = after(game, "5-5@2")
    assert (game.table.uncovered, game.legal_moves()) == ((0, 2), moves("5-0@2"))
    game = after(game, "5-0@2")
    assert (game.to_play, game.table.chaining) == (0, False)
    assert after(game, "2-1@0").to_play == 1


@pytest.mark.parametrize("blank", [0, 25, 50])
def test_going_out_on_a_double_and_the_cost_of_the_blank(blank):
    game = after(arranged(nines(blank=blank), "9-1 1-1", "9-5 0-0 4-3"), "9-1@0 9-5@1 1-1@0")
    assert game.results == (dk.RoundResult(9, 0, "domino", 0, (0,), (0, 7), (0, 7 + blank)),)
    assert (game.phase, game.to_play, game.legal_moves()) == ("roundOver", None, [dk.NEXT])


def test_a_round_can_block_although_a_seat_could_lay_unless_strict():
    start = dk.Game(dk.MexicanTrain(), 4, seed=0)
    game = next(game for game in positions(start, "classic") if game.results)
    assert (game.move_count, game.results[0].ending) == (136, "blocked")
    strict = dk.Game(dk.MexicanTrain(blocked="strict"), 4, seed=0, moves=game.moves)
    assert strict.phase == "playing"


def test_a_double_that_nothing_covers_draws_the_boneyard_dry():
    games = positions(dk.Game(nines(), 3, seed=0), "classic")
    game = next(game for game in games if len(game.results) == 3)
    needed = game.open_ends[game.table.uncovered[-1]]
    assert (game.results[2].ending, game.boneyard) == ("blocked", ())
    assert not any(tile.fits(needed) for hand in game.hands for tile in hand)


def test_a_released_double_is_not_owed_and_ends_the_turn():
    hands, start = ("9-1 1-1 0-0", "9-5 5-4"), "9-1@0 9-5@1 1-1@0"
    stays = after(arranged(nines(), *hands), start)
    assert (stays.to_play, stays.table.uncovered) == (0, (0,))
    released = after(arranged(nines(dead_double="released"), *hands), start)
    assert (released.to_play, released.table.uncovered) == (1, ())
    alive = after(arranged(nines(dead_double="released"), *hands, boneyard="1-0"), start)
    assert (alive.to_play, alive.table.uncovered) == (0, (0,))


def test_an_opening_is_a_run_at_home():
    game = arranged(nines(opening="train"), "9-1 1-2 2-2 2-3 9-8", "9-5 0-0", boneyard="7-7")
    assert game.legal_moves() == moves("9-1@0 9-8@0")
    assert (why_not(game, "9-8@2"), why_not(game, "s")) == ("opening_at_home", "cannot_stop")
    game = after(game, "9-1@0")
    assert game.legal_moves() == moves("2-1@0 s")
    for player in ("random", "first", "heaviest", "classic"):
        assert dk.computer_move(game, player) == dk.Lay("2-1", 0)
    game = after(game, "2-1@0 2-2@0")
    assert why_not(game, "s") == "cannot_stop"
    game = after(game, "3-2@0")
    assert (game.legal_moves(), why_not(game, "d")) == ([dk.STOP], "must_stop")
    game = after(game, "s")
    assert (game.to_play, markers(game), game.boneyard) == (1, [False, False], tiles("7-7"))
    assert after(game, "9-5@1 s 9-8@2").results[0].out == 0


def test_a_pass_spends_the_opening():
    game = arranged(nines(opening="train"), "1-1 1-2", "9-5 0-0", boneyard="3-3 9-1")
    assert after(game, "d x 9-5@1 s d 9-1@0").to_play == 1
