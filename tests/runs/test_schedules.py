"""Who sits where in a match or a tournament."""

from collections import Counter
from itertools import combinations

import pytest

import dominokit as dk
from dominokit._runs.kinds.schedules import match_schedule, pair_schedule
from running import PAIR, ROUND, any_lay
from tables import QUICK_PLAYERS, refusal


def lineup_of(digits):
    return tuple(map(int, digits))


@pytest.mark.parametrize("digits", ["01", "00", "0111", "0101", "0011", "012", "012012", "01234"])
def test_every_deal_gives_each_entrant_each_seat_equally(digits):
    lineup = lineup_of(digits)
    schedule = match_schedule(lineup)
    assert len(set(map(len, schedule))) == 1
    for lineups in schedule:
        assert all(sorted(each) == sorted(lineup) for each in lineups)
        first, *others = map(Counter, zip(*lineups, strict=True))
        assert all(seat == first for seat in others)


@pytest.mark.parametrize("digits", ["012", "0123", "01234"])
def test_three_or_more_entrants_follow_each_other_equally_often(digits):
    lineups = [each for deal in match_schedule(lineup_of(digits)) for each in deal]
    neighbours = Counter(each[:2] for each in lineups)
    assert len(neighbours) == len(digits) * (len(digits) - 1)
    assert len(set(neighbours.values())) == 1


@pytest.mark.parametrize("seats", range(2, 9))
def test_a_pair_shares_every_seat_evenly(seats):
    (lineups,) = pair_schedule(seats)
    assert [2 * sum(seat) for seat in zip(*lineups, strict=True)] == [len(lineups)] * seats


def test_a_pair_at_a_table_of_four_are_partners_of_their_own_kind():
    assert pair_schedule(4) == (((0, 1, 0, 1), (1, 0, 1, 0)),)


@pytest.mark.parametrize(
    ("rules", "seats", "games_a_deal", "fair"),
    [
        (ROUND, PAIR, 2, 1 / 2),
        (ROUND, ["classic", "random", "random", "random"], 4, 1 / 4),
        (ROUND, ["classic", "first", "random"], 3, 1 / 3),
        (dk.Block(teams=True), PAIR * 2, 2, 1 / 2),
    ],
)
def test_a_match_shares_out_every_win(rules, seats, games_a_deal, fair):
    run = dk.match(rules, seats, deals=50, seed=0)
    rates = {each.player: each.win_rate for each in run.entrants}
    assert list(rates) == list(dict.fromkeys(seats))
    assert (run.deals, run.games, run.fair_share) == (50, 50 * games_a_deal, fair)
    assert sum(rates[name] for name in seats) == pytest.approx(fair * len(seats))


@pytest.mark.parametrize("seats", ["abcd", "abcb", "abac", "aabc", "abbb"])
def test_partners_stay_partners_in_every_game(seats):
    seats = [QUICK_PLAYERS["abcd".index(letter)] for letter in seats]
    rows = dk.match(dk.Block(teams=True), seats, deals=6, seed=0, rows="games").rows
    tables = set(zip(*(rows[f"player_{seat}"].tolist() for seat in range(4)), strict=True))
    for table in tables:
        sides = [sorted(table[0::2]), sorted(table[1::2])]
        assert sorted(sides) == sorted([sorted(seats[0::2]), sorted(seats[1::2])])
    assert {table[0] for table in tables} == set(seats)


def test_partners_have_one_win_rate():
    seats = ["learned", "random", "classic", "random"]
    run = dk.match(dk.Rules.preset("dominican"), seats, deals=100, seed=0)
    learned, random, classic = (each.win_rate for each in run.entrants)
    assert learned == classic == pytest.approx(1 - random)
    assert learned > 0.88


@pytest.mark.parametrize("seats", ["first first random random", "first random random first"])
def test_two_sides_that_are_the_same_are_refused(seats):
    error = refusal(dk.BadValue, dk.match, dk.Block(teams=True), seats.split())
    assert "write first,random,first,random" in str(error)
    assert dk.match(ROUND, seats.split(), deals=1).games == 4


def test_the_luck_of_the_deal_cancels_between_twins():
    def twin(view, rng):
        return any_lay(view, rng)

    run = dk.match(ROUND, [any_lay, twin, twin], deals=40, seed=0)
    assert [each.win_rate for each in run.entrants] == pytest.approx([1 / 3, 1 / 3])


def test_different_players_of_one_name_are_numbered():
    run = dk.match(ROUND, [lambda *a: any_lay(*a), lambda *a: any_lay(*a)], deals=1, seed=0)
    assert [each.player for each in run.entrants] == ["<lambda>#1", "<lambda>#2"]


def test_a_tournament_is_a_match_for_each_pair_on_seeds_of_its_own():
    run = dk.tournament(ROUND, QUICK_PLAYERS, deals=300, first_seed=7)
    assert [pair.players for pair in run.pairs] == list(combinations(QUICK_PLAYERS, 2))
    assert (run.seeds, run.games) == (range(7, 1807), 3600)
    for number, pair in enumerate(run.pairs):
        first = dk.match(ROUND, pair.players, deals=300, first_seed=7 + 300 * number).entrants[0]
        assert (pair.win_rate, *pair.win_rate_ci) == pytest.approx(
            (first.win_rate, *first.win_rate_ci)
        )
    ratings = [each.rating for each in run.ratings]
    assert (run.ratings[0].player, ratings) == ("classic", sorted(ratings, reverse=True))
    assert sum(ratings) == pytest.approx(0, abs=1e-3)


@pytest.mark.parametrize(("rules", "seats"), [(ROUND, 3), (ROUND, 4), (dk.Block(teams=True), 4)])
def test_a_pairs_wins_add_up_to_one_at_any_table(rules, seats):
    one, other = (
        dk.tournament(rules, order, seats=seats, deals=60, seed=0).pairs[0].win_rate
        for order in (PAIR, PAIR[::-1])
    )
    assert one > 0.5
    assert one + other == pytest.approx(1)


def test_a_tournament_needs_two_players():
    assert refusal(dk.BadValue, dk.tournament, ROUND, ["first"] * 2).reason == "too_few_entrants"
