"""A call of `simulate` as checked work, for the benches that time one."""

from math import isclose
from typing import Literal

import dominokit as dk
from timing import Work

#: Enough games for some of them to be played in lanes.
SAMPLE = 100


def played(rules: dk.Rules, seats: int, player: str | dk.Model, seed: int) -> dk.Game:
    """A whole game, played a move at a time."""
    game = dk.Game(rules, seats, seed=seed)
    while game.phase != "finished":
        game = game.play(dk.computer_move(game, player))
    return game


def simulation(
    rules: dk.Rules,
    seats: int,
    player: str | dk.Model,
    games: int,
    *,
    unit: Literal["games", "moves"] = "games",
    threads: int = 1,
) -> Work:
    """The timed run must equal one on every core, whose first games equal those played singly."""

    def simulate(games: int, threads: int | None) -> dk.Simulation:
        return dk.simulate(rules, [player] * seats, games=games, first_seed=0, threads=threads)

    singly = [played(rules, seats, player, seed) for seed in range(SAMPLE)]
    together = simulate(SAMPLE, threads)
    assert together.moves == sum(game.move_count for game in singly)
    for seat, standing in enumerate(together.seats):
        assert isclose(standing.mean_score * SAMPLE, sum(game.totals[seat] for game in singly))
    expected = simulate(games, None)

    def check(run: dk.Simulation) -> int:
        assert run == expected
        assert run.games == games
        return run.games if unit == "games" else run.moves

    return Work(lambda: simulate(games, threads), check)
