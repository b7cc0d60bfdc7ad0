"""The leader's advantage between `classic` players, as docs/matches.md gives it."""

from collections.abc import Iterator
from math import isclose
from typing import Any

import numpy as np

import dominokit as dk
from timing import Row

#: The rules of a full game, and the seats.
TABLES = (
    (dk.MexicanTrain(), 4),
    (dk.ChickenFoot(), 4),
    (dk.Draw(), 2),
    (dk.Draw(lead="rotate"), 2),
    (dk.Block(), 2),
    (dk.Block(lead="rotate"), 2),
    (dk.Block(teams=True), 4),
    (dk.AllFives(), 2),
    (dk.AllFives(lead="rotate"), 2),
)


def run(quick: bool) -> Iterator[Row]:
    games = 500 if quick else 100_000
    for rules, seats in TABLES:
        fair = (2 if rules.options().get("teams") else 1) / seats
        row = {"Rules": f"`{rules!r}`", "Players": str(seats), "Fair share": f"{fair:.0%}"}
        for heading, kind in (("Wins that round", "rounds"), ("Wins the game", "games")):
            rows = dk.simulate(
                rules, ["classic"] * seats, games=games, first_seed=0, rows=kind
            ).rows
            wins = np.column_stack([rows[f"win_{seat}"] for seat in range(seats)])
            led = wins[np.arange(len(wins)), rows["leader"]]
            if kind == "rounds":
                led = led[rows["round"] == 0]
            assert len(led) == games
            assert isclose(wins.mean(), fair)
            row[heading] = with_margin(led)
        yield row


def with_margin(shares: Any) -> str:
    return f"{shares.mean():.1%} ± {196 * shares.std(ddof=1) / len(shares) ** 0.5:.1f}"
