"""Solving fresh 28-tile partnership deals, beside `dominoes.players.omniscient`."""

import random
from collections.abc import Iterator
from statistics import mean, median
from time import perf_counter

import dominoes

import dominokit as dk
from dominoes_peer import NAME, RULES
from timing import Row, ratio_row


def _solved(game: dk.Game) -> tuple[float, int]:
    started = perf_counter()
    points = dk.solve(game).points
    return perf_counter() - started, points


def run(quick: bool) -> Iterator[Row]:
    random.seed(0)
    deals, ours, theirs = 1 if quick else 4, 0.0, 0.0
    for _ in range(deals):
        peer = dominoes.Game.new()
        game = dk.Game(RULES, 4, seed=0, deal=dk.Deal(peer.hands))
        seconds, points = min(_solved(game) for _ in range(3))
        # The search that `omniscient` runs, called directly because it also returns the value.
        peer.skinny_board()
        started = perf_counter()
        _, their_points = dominoes.search.alphabeta(peer)
        ours, theirs = ours + seconds, theirs + perf_counter() - started
        assert points == their_points
    yield ratio_row(
        f"The same {deals} deals", "deals", [deals / ours, deals / theirs], NAME, must=1000
    )
    times = [_solved(dk.Game(RULES, 4, seed=seed))[0] for seed in range(20 if quick else 500)]
    spread = f"mean {1000 * mean(times):.1f} ms, median {1000 * median(times):.1f} ms"
    yield {"Work": f"{len(times)} deals", "Ours": f"{spread}, slowest {1000 * max(times):.0f} ms"}
