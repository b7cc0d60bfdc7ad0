"""The rules of Chicken Foot, a situation at a time."""

import pickle

import pytest

import dominokit as dk
from tables import after, arranged, moves, why_not

RULES = dk.ChickenFoot()
HUB_FILLED = "9-1@0 9-2@0 9-3@0 9-4@0"


def test_hands_and_rounds():
    sixes = dk.ChickenFoot(set=6)
    assert [sixes.hand_size(seats) for seats in range(2, 9)] == [7, 7, 6, 5, 4, 3, 3]
    assert [RULES.hand_size(seats) for seats in (2, 7, 8)] == [7, 7, 6]
    assert (sixes.rounds, dk.ChickenFoot(set=6, length="short").rounds) == (7, 4)


def test_the_hub_takes_its_toes_before_any_is_extended():
    hands = "9-1 9-3 1-2 9-5 8-8", "9-2 9-4 9-6 7-7"
    assert why_not(after(arranged(RULES, *hands), "9-1@0 9-2@0"), "2-1@1") == "must_fill_foot"
    game = after(arranged(RULES, *hands), HUB_FILLED)
    assert (game.open_ends, why_not(game, "9-5@0")) == ({1: 1, 2: 2, 3: 3, 4: 4}, "no_such_place")
    six_toes = after(arranged(dk.ChickenFoot(toes=6), *hands), HUB_FILLED)
    assert (six_toes.table.toes_owed, six_toes.legal_moves()) == (2, moves("9-5@0"))


def test_a_double_takes_three_toes_and_then_closes():
    game = arranged(RULES, "9-1 9-3 2-2 2-6 5-0 2-8", "9-2 9-4 2-5 2-7 1-0")
    game = after(game, f"{HUB_FILLED} 2-2@2")
    assert (game.to_play, game.table.foot, game.table.toes_owed) == (1, 2, 3)
    assert why_not(game, "1-0@1") == "must_fill_foot"
    game = after(game, "5-2@2")
    assert why_not(game, "5-0@5") == "must_fill_foot"
    game = after(game, "6-2@2 7-2@2")
    assert game.open_ends == {1: 1, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7}
    assert [arm.parent for arm in game.table.arms] == [None, 0, 0, 0, 0, 2, 2, 2]
    assert why_not(game, "8-2@2") == "no_such_place"


def test_a_stuck_seat_draws_one_tile_and_then_lays_or_passes():
    game = after(arranged(RULES, "1-1", "2-2", boneyard="3-3 9-0 4-4"), "d")
    assert game.legal_moves() == [dk.PASS]
    assert after(game, "x d").legal_moves() == moves("9-0@0")


def test_a_foot_that_cannot_be_filled_draws_the_boneyard_dry():
    game = arranged(RULES, "9-1 9-3 2-2 1-0", "9-2 9-4 4-0", boneyard="3-0 4-3")
    game = after(game, f"{HUB_FILLED} 2-2@2 d x d")
    assert (game.results[0].ending, game.totals) == ("blocked", (8, 7))


def test_a_round_can_end_on_a_double():
    game = after(arranged(RULES, "9-1 9-3 2-2", "9-2 9-4 2-0"), f"{HUB_FILLED} 2-2@2")
    assert (game.results[0].out, game.totals) == (0, (0, 2))


def test_a_deal_can_be_blocked_before_any_move():
    game = arranged(RULES, "1-1", "2-2")
    assert (game.phase, game.totals) == ("roundOver", (2, 4))
    assert game.results == (dk.RoundResult(9, 0, "blocked", None, (0,), (2, 4), (2, 4)),)
    assert game.play(dk.NEXT).results == game.results
    assert pickle.loads(pickle.dumps(game.view(0))) == game.view(0)


@pytest.mark.parametrize("blank", [0, 25, 50])
def test_the_cost_of_the_blank(blank):
    game = after(arranged(dk.ChickenFoot(blank=blank), "9-1", "0-0 2-1"), "9-1@0")
    assert game.totals == (0, 3 + blank)
