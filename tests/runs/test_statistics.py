"""Intervals, ratings and the sequential test: on known values, and by how often they are right."""

from itertools import combinations
from math import inf, log, log10, sqrt
from statistics import fmean, stdev

import numpy as np
import pytest
from pytest import approx

import dominokit as dk
from dominokit._base.intervals import Share, mean_interval
from dominokit._runs.statistics import ratings
from dominokit._runs.statistics.sprt import log_likelihood_ratio, looks, verdict_of
from running import PAIR, ROUND
from tables import play_to_the_end, refusal

Z = 1.959964


def coin(wins, tosses):
    return Share(tosses, wins, wins)


def coverage(intervals, truth):
    return fmean(low <= truth <= high for low, high in intervals)


def equal_player():
    """A new player that is as good as any other from here, and makes choices of its own."""

    def player(view, rng):
        return dk.Stream(rng.word() ^ salt).choice(view.legal_moves())

    salt = next(SALTS)
    return player


SALTS = iter(dk.Stream(1).word, None)
EQUALS = [equal_player() for _ in range(3)]


@pytest.mark.parametrize(
    ("wins", "tosses", "expected"),
    [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.3209)), (10, 10, (0.6791, 1))],
)
def test_whole_wins_get_the_agresti_coull_interval(wins, tosses, expected):
    assert coin(wins, tosses).interval() == approx(expected, abs=1e-4)


def test_shares_that_never_vary_keep_a_narrow_interval():
    low, high = Share(100, 50, 25).interval()
    assert 0.48 < low < 0.5 < high < 0.52


def test_the_interval_of_a_mean():
    values = [2, 4, 4, 4, 5, 5, 7, 9]
    sums = len(values), sum(values), sum(value**2 for value in values)
    assert mean_interval(*sums) == approx((3.5184, 6.4816), abs=1e-4)
    assert mean_interval(*sums, unit=2) == approx((1.7592, 3.2408), abs=1e-4)
    assert mean_interval(1, 5, 25) == (-inf, inf)


def test_large_sums_lose_no_precision():
    values = [10**12, 10**12 + 2]
    low, high = mean_interval(2, sum(values), sum(value**2 for value in values))
    assert high - low == approx(2 * Z, abs=1e-3)


def test_a_match_takes_its_intervals_over_deals():
    def deal(seed):
        games = [play_to_the_end(dk.Game(ROUND, 2, seed=seed), s) for s in (PAIR, PAIR[::-1])]
        wins = ((seat in game.winners) / len(game.winners) for seat, game in enumerate(games))
        return fmean(wins), fmean(game.totals[seat] for seat, game in enumerate(games))

    wins, scores = zip(*map(deal, range(300)), strict=True)
    classic = dk.match(ROUND, PAIR, deals=300, first_seed=0).entrants[0]
    assert (classic.win_rate, classic.mean_score) == approx((fmean(wins), fmean(scores)))
    assert classic.win_rate_ci == approx(Share(300, sum(wins), sum(w * w for w in wins)).interval())
    margin = Z * stdev(scores) / sqrt(300)
    assert classic.mean_score_ci == approx((fmean(scores) - margin, fmean(scores) + margin))


@pytest.mark.parametrize("others", [1, 3])
def test_between_equals_95_in_100_intervals_hold_the_fair_share(others):
    seats = [EQUALS[0], *["random"] * others]
    runs = [dk.match(ROUND, seats, deals=150, seed=150 * n, threads=1) for n in range(800)]
    assert 0.92 < coverage((run.entrants[0].win_rate_ci for run in runs), 1 / len(seats)) < 0.98


def test_between_unequals_95_in_100_intervals_hold_the_truth():
    truth = dk.match(ROUND, PAIR, deals=500_000, seed=10**6).entrants[0]
    found = [dk.match(ROUND, PAIR, deals=300, seed=300 * n).entrants[0] for n in range(600)]
    assert 0.92 < coverage((each.win_rate_ci for each in found), truth.win_rate) < 0.98
    assert 0.92 < coverage((each.mean_score_ci for each in found), truth.mean_score) < 0.98


def test_two_ratings_differ_by_the_log_of_the_odds():
    (best, (low, high)), (worst, _) = ratings.fit(2, {(0, 1): coin(750_000, 10**6)})
    assert (best, worst) == approx((200 * log10(3), -200 * log10(3)), abs=0.01)
    assert (high - low) / 2 == approx(Z * 200 / log(10) / sqrt(10**6 * 0.75 * 0.25), rel=1e-3)


def test_ratings_recover_the_strengths_behind_the_results():
    strengths, size = [300, 50, -100, -250], 10**7
    shares = {
        (a, b): coin(size / (1 + 10 ** ((strengths[b] - strengths[a]) / 400)), size)
        for a, b in combinations(range(4), 2)
    }
    assert [rating for rating, _ in ratings.fit(4, shares)] == approx(strengths, abs=0.01)


def test_a_player_that_never_loses_has_a_finite_rating():
    shares = {(0, 1): coin(1000, 1000), (0, 2): coin(1000, 1000), (1, 2): coin(500, 1000)}
    (best, (low, high)), second, third = ratings.fit(3, shares)
    assert 400 < low < best < high < 1000
    assert second == third


def test_95_in_100_ratings_hold_the_truth():
    def rated(deals, seed):
        run = dk.tournament(ROUND, ["classic", "heaviest", "random"], deals=deals, seed=seed)
        return {each.player: each for each in run.ratings}

    runs = [rated(200, 600 * n) for n in range(400)]
    for name, truth in rated(200_000, 10**6).items():
        assert 0.92 < coverage((run[name].rating_ci for run in runs), truth.rating) < 0.98


def test_equals_are_rated_0_as_often():
    runs = [dk.tournament(ROUND, EQUALS, deals=80, seed=240 * n, threads=1) for n in range(120)]
    assert 0.91 < coverage((each.rating_ci for run in runs for each in run.ratings), 0) < 0.99


def test_a_comparison_pairs_the_games_of_each_seed():
    rules, common = (dk.Draw(), dk.Draw(reserve=2)), {"games": 500, "seed": 9}
    before, after = (dk.simulate(each, PAIR, rows="games", **common).rows for each in rules)
    effects = dk.compare(*rules, PAIR, **common).effects
    assert {each.measure for each in effects} == before.keys() - {"seed", "leader", "ending"}
    for effect in effects:
        old, new = before[effect.measure], after[effect.measure]
        mean, margin = (new - old).mean(), Z * (new - old).std(ddof=1) / sqrt(500)
        assert (effect.before, effect.after) == approx((old.mean(), new.mean()))
        assert effect.difference == approx(mean)
        assert effect.difference_ci == approx((mean - margin, mean + margin), abs=1e-6)


def test_95_in_100_paired_intervals_hold_the_truth():
    def effects(games, seed):
        run = dk.compare(dk.Draw(), dk.Draw(reserve=2), PAIR, games=games, seed=seed, threads=1)
        return {each.measure: each for each in run.effects}

    truth, runs = effects(300_000, 10**6), [effects(400, 400 * n) for n in range(300)]
    for measure in ("moves", "blocked_rounds", "score_0", "win_0"):
        intervals = (run[measure].difference_ci for run in runs)
        assert 0.91 < coverage(intervals, truth[measure].difference) < 0.985


def test_the_likelihood_ratio_is_near_the_binomial_one():
    exact = 5200 * log(0.52 / 0.5) + 4800 * log(0.48 / 0.5)
    assert log_likelihood_ratio(dk.Sprt(0.02), coin(5200, 10_000), 0.5) == approx(exact, rel=0.01)


def test_the_bounds_are_walds():
    test = dk.Sprt(alpha=0.01, beta=0.1)
    verdicts = [verdict_of(test, ratio) for ratio in (-2.30, -2.29, 4.49, 4.50)]
    assert verdicts == ["not_better", None, None, "better"]


@pytest.mark.parametrize("deals", [1, 32, 33, 10_000])
def test_the_looks_cover_each_deal_once(deals):
    assert [deal for stretch in looks(deals) for deal in stretch] == list(range(deals))


@pytest.mark.parametrize("seats", [2, 4])
@pytest.mark.parametrize(("excess", "wrong"), [(0, "better"), (0.02, "not_better")])
def test_the_sequential_test_errs_no_more_often_than_asked(seats, excess, wrong):
    test, random = dk.Sprt(0.02), np.random.default_rng(0)

    def verdict():
        total = squares = 0
        for stretch in looks(10**6):
            shares = random.binomial(seats, 1 / seats + excess, len(stretch)) / seats
            total, squares = total + shares.sum(), squares + shares @ shares
            ratio = log_likelihood_ratio(test, Share(stretch.stop, total, squares), 1 / seats)
            if found := verdict_of(test, ratio):
                return found
        raise AssertionError("no verdict")

    assert 0.01 < fmean(verdict() == wrong for _ in range(1000)) < 0.06


def test_an_equal_player_is_seldom_called_better():
    seats, test = [EQUALS[0], "random"], {"sprt": dk.Sprt(0.05), "deals": 10**4, "threads": 1}
    verdicts = [dk.match(ROUND, seats, seed=10**4 * n, **test).verdict for n in range(100)]
    assert verdicts.count("not_better") >= 92


@pytest.mark.parametrize(("seats", "verdict"), [(PAIR, "better"), (PAIR[::-1], "not_better")])
def test_a_clear_match_stops_early(seats, verdict):
    run = dk.match(ROUND, seats, deals=10**5, seed=0, sprt=dk.Sprt())
    assert (run.verdict, run.complete) == (verdict, True)
    assert run.deals < 1000
    assert run.entrants == dk.match(ROUND, seats, deals=run.deals, seed=0).entrants


def test_numpy_numbers_make_a_test():
    assert dk.Sprt(np.float32(0.25)) == dk.Sprt(0.25)


def test_too_few_deals_give_no_verdict():
    assert dk.match(ROUND, PAIR, deals=5, seed=0, sprt=dk.Sprt()).verdict is None


@pytest.mark.parametrize("name", ["margin", "alpha", "beta"])
@pytest.mark.parametrize("value", [0, 0.5, float("nan")])
def test_a_senseless_test_is_refused(name, value):
    assert refusal(dk.BadValue, dk.Sprt, **{name: value}).reason == "not_between"
