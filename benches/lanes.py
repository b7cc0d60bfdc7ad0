"""Rounds a second on one thread, with each choice of instructions that the processor has."""

import os
from collections.abc import Iterator
from contextlib import suppress
from unittest.mock import patch

import dominokit as dk
from timing import Row, Work, best_rates

TABLES = (
    (dk.Block(teams=True, target=0), 4, "random", 1_000_000),
    (dk.Block(teams=True), 4, "classic", 60_000),
    (dk.Draw(), 2, "classic", 400_000),
    (dk.AllFives(), 2, "classic", 30_000),
)


def using(name: str) -> "patch.dict":
    return patch.dict(os.environ, DOMINOKIT_LANES=name)


def available() -> Iterator[str]:
    for name in "avx512", "avx2", "portable", "scalar":
        with using(name), suppress(dk.BadValue):
            dk._core.instructions()
            yield name


def work(name: str, rules: dk.Rules, players: list[str], games: int) -> Work:
    def play(name: str = name) -> dk.Simulation:
        with using(name):
            return dk.simulate(rules, players, games=games, first_seed=0, threads=1)

    expected = play("scalar")

    def check(run: dk.Simulation) -> int:
        assert run == expected
        return run.rounds

    return Work(play, check)


def run(quick: bool) -> Iterator[Row]:
    names = list(available())
    for rules, seats, player, games in TABLES:
        works = (work(name, rules, [player] * seats, 1000 if quick else games) for name in names)
        rates = zip(names, best_rates(*works, quick=quick), strict=True)
        row = {"Rules": f"`{rules!r}`", "Players": f"{seats} `{player}`"}
        yield row | {f"`{name}`": f"{rate / 1e6:.2f} million" for name, rate in rates}
