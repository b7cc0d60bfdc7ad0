"""Worked cases of the house rules for ties, leads, draws, passes, endings and large tables."""

import json
from collections import Counter
from itertools import permutations

import pytest

import dominokit as dk
from dominokit.words import Words
from tables import moves, refusal, tiles

CARRYING = dk.Rules.preset("brazilian", tie="carry")
TIED = "6-6 2-1 / 3-0 / 5-3 / 4-4"
BY_WEIGHT = dk.Block(set=3, hand=2, no_double="heaviest_hand")


def played(rules, hands, made="", boneyard="", leader=0, **start):
    deal = dk.Deal(list(map(tiles, hands.split("/"))), tiles(boneyard), leader=leader, **start)
    return dk.Game(rules, len(deal.hands), seed=0, deal=deal, moves=moves(made))


@pytest.mark.parametrize(
    ("rules", "hands", "made", "start", "totals"),
    [
        (dk.Rules.preset("brazilian", tie="against_blocker"), TIED, "6-6@0", {}, (0, 1, 0, 1)),
        (CARRYING, TIED, "6-6@0", {}, (0, 0, 0, 0)),
        (CARRYING, "6-5 / 3-0 / 5-3 / 4-4", "6-5@0", {"carried": 1}, (2, 0, 2, 0)),
        (
            dk.Draw(drawing="one"),
            "6-6 6-1 / 2-1",
            "6-6@0 d x 6-1@0",
            {"boneyard": "4-4 6-2"},
            (11, 0),
        ),
        (
            dk.Block(teams=True, pass_points=10),
            "5-0 0-0 / 2-2 / 4-4 / 6-6",
            "5-0@0 x x x",
            {},
            (20, 0, 20, 0),
        ),
        (
            dk.AllFives(target=150, finish="round"),
            "5-0 6-6 / 5-5",
            "5-0@0 5-5@1",
            {"totals": [145, 140]},
            (150, 160),
        ),
        (dk.AllFives(rounding="up"), "6-6 / 5-1", "6-6@0", {}, (10, 0)),
        # The blocker is not among those tied, so two sides are left.
        (dk.Block(tie="against_blocker"), "6-6 5-4 / 3-0 / 2-1", "6-6@0", {}, (0, 0, 0)),
        # Seat 0 laid last, though the last draw was its own.
        (
            dk.Draw(drawing="one", tie="against_blocker"),
            "6-6 2-1 / 3-0",
            "6-6@0 d x d",
            {"boneyard": "4-0 3-1"},
            (0, 7),
        ),
        # One lay is one shut-out, however often the others pass.
        (
            dk.Draw(drawing="one", shut_out=9),
            "6-6 2-1 / 3-0",
            "6-6@0 d x d x d x",
            {"boneyard": "4-0 3-1 5-0 6-5"},
            (9, 0),
        ),
    ],
)
def test_a_worked_case(rules, hands, made, start, totals):
    game = played(rules, hands, made, **start)
    assert game.totals == totals
    assert dk.decode(dk.encode(game)) == game
    assert json.loads(dk.encode(game))["v"] == 3
    for seat in range(len(totals)):
        assert dk.View.from_dict(game.view(seat).to_dict()) == game.view(seat)
    assert dk.Transcript.parse(str(dk.Transcript.of(game))).game().totals == totals


def test_a_tie_is_carried_until_a_round_is_won():
    game = played(dk.Block(teams=True, tie="carry"), TIED, "6-6@0", carried=5)
    assert (game.carried, game.play(dk.NEXT).view(1).carried) == (27, 27)
    assert Words().news(game).endswith("The next round's winners will add 27 points.")
    assert played(CARRYING, "6-5 / 3-0 / 5-3 / 4-4", "6-5@0", carried=1).carried == 0
    assert played(dk.Block(teams=True, tie="carry", target=0), TIED, "6-6@0").winners == (
        0,
        1,
        2,
        3,
    )


def test_only_rules_that_carry_take_what_is_carried():
    assert refusal(dk.BadRules, played, dk.Block(), TIED, carried=1).reason == "option_needs"
    assert refusal(dk.BadRules, played, CARRYING, TIED, carried=10_001).reason == "bad_option"
    assert refusal(dk.BadRules, dk.AllFives, tie="carry").reason == "bad_option"


def test_the_round_is_finished_and_the_highest_total_wins():
    rules, start = dk.AllFives(target=150, finish="round"), {"totals": [145, 140]}
    assert played(rules, "5-0 6-6 / 5-5", "5-0@0", **start).phase == "playing"
    assert played(rules, "5-0 6-6 / 5-5", "5-0@0 5-5@1", **start).winners == (1,)


def test_each_pass_is_told_with_what_it_paid():
    rules = dk.Block(teams=True, pass_points=10, shut_out=25)
    game = played(rules, "5-0 0-0 / 2-2 / 4-4 / 6-6", "5-0@0 x x x")
    assert [event.points for event in game.history] == [0, 10, 0, 35]
    assert Words().news(game).count("Player 1 scored") == 2


@pytest.mark.parametrize(
    ("hands", "leader", "leads"),
    [
        ("6-5 1-0 / 6-4 5-2", 1, "6-4 5-2"),
        ("5-4 3-1 / 6-4 3-0", 1, "6-4 3-0"),
        ("1-1 2-0 / 6-5", 0, "1-1"),
    ],
)
def test_with_no_double_the_heaviest_hand_leads_any_tile(hands, leader, leads):
    game = played(dk.Block(no_double="heaviest_hand"), hands, leader=None)
    assert game.to_play == leader
    assert {move.tile for move in game.legal_moves()} == set(tiles(leads))


def test_a_deal_with_no_double_is_dealt_again():
    def has_a_double(rules, seed):
        return any(tile.is_double for hand in dk.Game(rules, 2, seed=seed).hands for tile in hand)

    assert not all(has_a_double(dk.Block(hand=2), seed) for seed in range(50))
    assert all(has_a_double(dk.Block(hand=2, no_double="redeal"), seed) for seed in range(50))
    assert not all(
        has_a_double(dk.Block(hand=2, no_double="redeal", lead="rotate"), s) for s in range(50)
    )


@pytest.mark.parametrize(
    ("rules", "hands", "boneyard", "made", "seat"),
    [
        (BY_WEIGHT, "3-0 2-1 / 1-0 2-0", "0-0 1-1 2-2 3-3 3-1 3-2", "", 0),
        (BY_WEIGHT, "3-1 3-0 / 2-1 2-0", "0-0 1-1 2-2 3-3 1-0 3-2", "3-0@0", 1),
        (
            dk.Block(set=3, hand=2, no_double="redeal"),
            "1-1 3-0 / 2-1 2-0",
            "0-0 3-1 2-2 3-3 1-0 3-2",
            "",
            1,
        ),
        (
            dk.Draw(set=3, hand=2, drawing="one"),
            "3-3 1-0 / 2-1 2-0",
            "0-0 3-1 2-2 1-1 3-0 3-2",
            "3-3@0 d x",
            0,
        ),
    ],
)
def test_the_sampler_agrees_with_listing_every_deal(rules, hands, boneyard, made, seat):
    game = played(rules, hands, made, boneyard, leader=None)
    own, held, count = tiles(hands.split("/")[seat]), Counter(), 0
    hidden = [tile for tile in dk.tile_set(3) if tile not in own]
    for first in permutations(hidden, 3):
        dealt = [own, first[:2]][:: 1 - 2 * seat]
        if rules.no_double == "redeal" and not any(t.is_double for hand in dealt for t in hand):
            continue
        deal = dk.Deal(dealt, [first[2], *(tile for tile in hidden if tile not in first)])
        try:
            other = dk.Game(rules, 2, seed=0, deal=deal, moves=moves(made))
        except dk.IllegalMove:
            continue
        if (other.leader, other.phase) == (game.leader, game.phase):
            held, count = held + Counter(other.hands[1 - seat]), count + 1
    for tile, chances in game.view(seat).chances().items():
        assert chances[1 - seat] == pytest.approx(held[tile] / count, abs=0.02), tile


@pytest.mark.parametrize(
    ("rules", "seats", "hand"),
    [(dk.Draw(), 5, 5), (dk.Draw(set=9), 8, 6), (dk.Block(), 8, 3), (dk.AllFives(set=15), 8, 5)],
)
def test_a_large_table_has_the_hand_for_four_or_what_can_be_dealt(rules, seats, hand):
    game = dk.Game(rules, seats, seed=0)
    assert game.hand_sizes == (hand,) * seats
    assert json.loads(dk.encode(game))["v"] == 3


def test_a_table_that_cannot_be_dealt_to_is_refused():
    assert dk.Block(set=2).seat_counts == range(2, 7)
    assert refusal(dk.BadRules, dk.Game, dk.FivesAndThrees(), 5).reason == "seat_count"
