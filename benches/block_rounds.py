"""Single rounds of partnership Block between random players, on one thread."""

import random
from collections.abc import Iterator

import dominoes_peer as peer
import dominokit as dk
from simulating import simulation
from timing import Row, best_rates, ratio_row


def run(quick: bool) -> Iterator[Row]:
    ours = simulation(peer.RULES, 4, "random", 50_000 if quick else 4_000_000)
    theirs = peer.work(300 if quick else 4000, random.choice, per_lay=False)
    rates = best_rates(ours, theirs, quick=quick)
    must = 1000 if dk._core.instructions() == "avx512" else 750
    yield ratio_row("Random partnership Block", "rounds", rates, peer.NAME, must=must, aim=2000)
