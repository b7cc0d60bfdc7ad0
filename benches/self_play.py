"""Full games of Mexican Train, double-twelve, four players, on one thread."""

import random
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import dominokit as dk
import reference
from simulating import played, simulation
from timing import Row, Work, best_rates, ratio_row

RULES, SEATS = dk.MexicanTrain(set=12), 4
BASELINE = "plain-Python reference"


def run(quick: bool) -> Iterator[Row]:
    ours = simulation(RULES, SEATS, "classic", 200 if quick else 10_000)
    theirs = Work(partial(reference_games, reference.players.classic, 2 if quick else 30), classic)
    rates = best_rates(ours, theirs, quick=quick)
    yield ratio_row("Classic self-play", "games", rates, BASELINE, must=300, aim=1000)

    ours = simulation(RULES, SEATS, "random", 1000 if quick else 30_000, unit="moves")
    at_random = partial(reference.players.random_move, rng=random.Random(0))
    theirs = Work(partial(reference_games, at_random, 5 if quick else 70), legal)
    rates = best_rates(ours, theirs, quick=quick)
    yield ratio_row("Random play", "moves", rates, BASELINE, must=150)


def reference_games(player: Callable[[Any], Any], count: int) -> list[Any]:
    games = [reference.new_game(RULES.game, {"set": 12}, SEATS, seed) for seed in range(count)]
    for game in games:
        while game.phase != "finished":
            game.play(player(game))
    return games


def replayed(game: Any) -> dk.Game:
    ours = dk.Game(RULES, SEATS, seed=game.seed, moves=map(reference.move_text, game.moves))
    assert (ours.phase, list(ours.totals)) == ("finished", game.totals)
    return ours


def classic(games: list[Any]) -> int:
    for game in games:
        assert replayed(game) == played(RULES, SEATS, "classic", game.seed)
    return len(games)


def legal(games: list[Any]) -> int:
    return sum(replayed(game).move_count for game in games)
