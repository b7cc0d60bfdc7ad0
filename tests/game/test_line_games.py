"""The rules of Draw and Block, a situation at a time."""

import pytest

import dominokit as dk
from tables import after, arranged, moves, positions, why_not


@pytest.mark.parametrize(
    ("kind", "hands", "targets"),
    [
        (dk.Draw, [7, 7, 6, 6], [0, 0, 0, 0]),
        (dk.Block, [7, 5, 5, 7], [100, 100, 100, 100]),
        (dk.AllFives, [7, 5, 5, 5], [250, 200, 200, 250]),
    ],
)
def test_defaults_for_two_three_four_and_teams(kind, hands, targets):
    tables = [kind().options(2), kind().options(3), kind().options(4), kind(teams=True).options(4)]
    assert [options["hand"] for options in tables] == hands
    assert [options["target"] for options in tables] == targets


def test_the_highest_double_must_lead():
    game = arranged(dk.Draw(), "6-5 0-0", "1-1 2-1")
    assert (game.to_play, game.legal_moves()) == (1, moves("1-1@0"))
    assert why_not(game, "2-1@0") == "must_lead"


def test_with_no_double_the_heaviest_tile_leads_and_ties_go_to_the_larger_end():
    game = arranged(dk.Draw(), "5-4 1-0", "6-3 2-1", boneyard="6-6")
    assert (game.to_play, game.legal_moves()) == (1, moves("6-3@0"))
    assert after(game, "6-3@0").open_ends == {0: 3, 1: 6}


def test_both_of_two_like_ends_are_legal_but_covered_ends_are_not():
    game = after(arranged(dk.Block(), "6-6 6-1 3-0", "6-3 2-2"), "6-6@0")
    assert game.legal_moves() == moves("6-3@0 6-3@1")
    assert why_not(after(game, "6-3@1"), "6-1@1") == "does_not_fit"


@pytest.mark.parametrize(("reserve", "forced"), [(0, "d d d 6-2@0"), (1, "d d x"), (2, "d x")])
def test_a_stuck_seat_draws_down_to_the_reserve(reserve, forced):
    game = arranged(dk.Draw(reserve=reserve), "6-6 6-1", "1-0", boneyard="2-2 3-3 6-2")
    game = after(game, "6-6@0")
    for move in moves(forced):
        assert (game.to_play, game.legal_moves()[0]) == (1, move)
        game = game.play(move)
    assert game.to_play == 0


def test_block_never_draws():
    game = after(arranged(dk.Block(), "6-6 6-1", "1-0", boneyard="6-2"), "6-6@0")
    assert (game.legal_moves(), why_not(game, "d")) == ([dk.PASS], "must_pass")


@pytest.mark.parametrize(("count", "points"), [("opponents", 14), ("net", 11), ("all", 17)])
def test_a_block_ends_the_round_at_once_for_the_lightest(count, points):
    game = after(arranged(dk.Block(count=count), "6-6 5-4", "2-1", "3-0 0-0 1-1"), "6-6@0")
    result = game.results[0]
    assert (result.ending, result.winners, result.pips) == ("blocked", (1,), (9, 3, 5))
    assert game.totals == (0, points, 0)


@pytest.mark.parametrize(("count", "points"), [("opponents", 3), ("net", 0), ("all", 13)])
def test_going_out_wins_for_the_side_whatever_its_pips(count, points):
    rules = dk.Block(teams=True, count=count, target=0)
    game = after(arranged(rules, "6-6", "1-0", "5-5", "2-0"), "6-6@0")
    assert (game.winners, game.totals) == ((0, 2), (points, 0, points, 0))


def test_a_tied_block_scores_nothing_and_shares_a_single_round():
    game = after(arranged(dk.Block(target=0), "6-6 2-1", "3-0", "5-4"), "6-6@0")
    assert (game.phase, game.winners, game.totals) == ("finished", (0, 1), (0, 0, 0))


def test_a_single_round_can_be_won_with_no_points():
    game = after(arranged(dk.Draw(), "0-0", "6-6"), "6-6@0")
    assert (game.winners, game.totals) == ((1,), (0, 0))


@pytest.mark.parametrize(("target", "phase"), [(9, "finished"), (10, "roundOver")])
def test_reaching_the_target_ends_the_game(target, phase):
    assert after(arranged(dk.Block(target=target), "6-6", "5-4"), "6-6@0").phase == phase


def test_the_winner_leads_any_tile_and_after_a_block_the_next_seat_does():
    rules = dk.Block(lead="winner")
    game = after(arranged(rules, "1-0", "6-6", "2-0"), "6-6@0 n")
    assert (game.to_play, [move.tile for move in game.legal_moves()]) == (1, list(game.hands[1]))
    assert after(arranged(rules, "1-0", "6-6 5-5", "2-0"), "6-6@0 n").to_play == 2


def test_a_rotating_lead():
    *_, game = positions(dk.Game(dk.Block(lead="rotate", target=200), 3, seed=1))
    assert [result.leader for result in game.results[:5]] == [0, 1, 2, 0, 1]
