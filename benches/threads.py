"""Two threads against one, on full games of Mexican Train, double-twelve, four players."""

from collections.abc import Iterator

import dominokit as dk
from simulating import simulation
from timing import Row, best_rates, ratio_row

GAMES = {"classic": 10_000, "random": 40_000}


def run(quick: bool) -> Iterator[Row]:
    for player, games in GAMES.items():
        count = games // 20 if quick else games
        two, one = (simulation(dk.MexicanTrain(), 4, player, count, threads=n) for n in (2, 1))
        rates = best_rates(two, one, quick=quick)
        yield ratio_row(f"`{player}` on two threads", "games", rates, "one thread", must=1.8)
