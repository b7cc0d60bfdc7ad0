"""Two threads against one, with four players."""

from collections.abc import Iterator

import dominokit as dk
from simulating import simulation
from timing import Row, best_rates, ratio_row

TABLES = (
    (dk.MexicanTrain(), "classic", 10_000),
    (dk.MexicanTrain(), "random", 40_000),
    (dk.Block(teams=True, target=0), "random", 8_000_000),
)


def run(quick: bool) -> Iterator[Row]:
    for rules, player, games in TABLES:
        count = games // 20 if quick else games
        two, one = (simulation(rules, 4, player, count, threads=n) for n in (2, 1))
        rates = best_rates(two, one, quick=quick)
        work = f"`{player}` at {rules.game}, on two threads"
        yield ratio_row(work, "games", rates, "one thread", must=1.8, aim=1.95)
