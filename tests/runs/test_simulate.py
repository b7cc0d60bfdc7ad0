"""`simulate` plays the very games that `Game` and `computer_move` do."""

from itertools import cycle, islice
from statistics import fmean

import pytest

import dominokit as dk
from tables import QUICK_PLAYERS, every_table, play_to_the_end, refusal

DRAW, PAIR = dk.Draw(), ["classic", "random"]


def mixed_seats(table):
    return list(islice(cycle(QUICK_PLAYERS[::-1] if table.seats > 3 else PAIR), table.seats))


def share_of_the_win(game, seat):
    seats_a_side = 2 if game.rules.options().get("teams") else 1
    return (seat in game.winners) * seats_a_side / len(game.winners)


def assert_sums_up(run, games):
    results = [result for game in games for result in game.results]
    assert (run.games, run.moves) == (len(games), sum(game.move_count for game in games))
    assert run.rounds == len(results)
    assert run.blocked_rounds == sum(result.ending == "blocked" for result in results)
    for seat, standing in enumerate(run.seats):
        assert standing.mean_score == pytest.approx(fmean(game.totals[seat] for game in games))
        assert standing.win_rate == pytest.approx(fmean(share_of_the_win(g, seat) for g in games))
        low, high = standing.win_rate_ci
        assert 0 <= low <= standing.win_rate <= high <= 1


@every_table
def test_it_agrees_with_playing_each_seed(table):
    seats = mixed_seats(table)
    run = dk.simulate(table.rules, seats, games=8, first_seed=100, player_seed=3)
    assert (run.seeds, [seat.player for seat in run.seats]) == (range(100, 108), seats)
    assert_sums_up(run, [play_to_the_end(table.game(seed), seats, 3) for seed in run.seeds])


def test_a_shared_win_is_split():
    rules, seats = dk.Block(hand=2, target=0), ["first"] * 4
    games = [play_to_the_end(dk.Game(rules, 4, seed=n), seats) for n in range(200)]
    assert any(len(game.winners) > 1 for game in games)
    assert_sums_up(dk.simulate(rules, seats, games=200, first_seed=0), games)


@every_table
def test_the_threads_change_nothing(table):
    one, *others = (
        dk.simulate(table.rules, mixed_seats(table), games=67, seed=1, threads=threads)
        for threads in (1, 2, 5)
    )
    assert others == [one, one]


def test_progress_counts_up_to_the_end():
    calls = []
    dk.simulate(DRAW, PAIR, games=5000, seed=0, progress=lambda *call: calls.append(call))
    assert calls == sorted(calls)
    assert calls[-1] == (5000, 5000)


def test_a_drawn_seed_is_named():
    run = dk.simulate(DRAW, PAIR, games=20)
    assert dk.simulate(DRAW, PAIR, games=20, first_seed=run.seeds.start) == run


def test_the_last_seed_may_be_used_but_not_passed():
    run = dk.simulate(DRAW, PAIR, games=2, first_seed=2**32 - 2)
    assert_sums_up(run, [play_to_the_end(dk.Game(DRAW, 2, seed=n), PAIR) for n in (-2, -1)])
    error = refusal(dk.BadValue, dk.simulate, DRAW, PAIR, games=3, first_seed=2**32 - 2)
    assert error.reason == "seeds_run_out"


@pytest.mark.parametrize(
    ("seats", "keywords", "reason"),
    [
        (PAIR, {"games": 0}, "out_of_range"),
        (PAIR, {"seed": -1}, "out_of_range"),
        (PAIR, {"threads": 0}, "out_of_range"),
        (["classic"], {}, "seat_count"),
        (["classic", "nobody"], {}, "not_a_player"),
    ],
)
def test_refusals(seats, keywords, reason):
    assert refusal(dk.DominoError, dk.simulate, DRAW, seats, **keywords).reason == reason
