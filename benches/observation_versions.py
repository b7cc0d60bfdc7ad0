"""The learner of `train.py` at partnership Block, with each version of the observations.

Each is trained from three seeds, and then plays single rounds against `classic` on unseen deals.
"""

from collections import deque
from collections.abc import Iterator
from statistics import fmean

import train  # isort: skip

import dominokit as dk
from dominokit.env import array_player
from timing import Row

RULES, SEEDS = dk.Block(teams=True, target=0), range(3)


def run(quick: bool) -> Iterator[Row]:
    updates, deals = (20, 50) if quick else (train.UPDATES, 20_000)
    for version in (1, 2):
        wins = []
        for seed in SEEDS:
            steps, network = deque(train.train(updates, seed, RULES, version), 1)[0]
            seats = [array_player(network.trained, version=version), "classic"] * 2
            wins.append(
                dk.match(RULES, seats, deals=deals, first_seed=train.FINAL_SEED)
                .entrants[0]
                .win_rate
            )
        yield {
            "Version": str(version),
            "Steps": f"{steps:,}",
            "Deals": f"{deals:,}",
            "Wins, by seed": ", ".join(f"{each:.1%}" for each in wins),
            "Mean": f"{fmean(wins):.1%}",
        }
