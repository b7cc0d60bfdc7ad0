"""The results of many games, as lines of text."""

from math import isfinite

from .._simulation.intervals import Interval
from .._simulation.simulate import Simulation
from .._simulation.standing import Standing
from .._strings import printable
from ..words import Words
from ._columns import aligned
from ._report import table_name

_STANDING_COLUMNS = ("player", "win_rate", "interval", "mean_score", "interval")


def simulation_lines(words: Words, run: Simulation) -> list[str]:
    table = table_name(words, run.rules, len(run.seats))
    rows = [[str(seat), *_standing_cells(words, each)] for seat, each in enumerate(run.seats)]
    pace = words.say(
        "cli.pace",
        moves=f"{run.moves:,}",
        rounds=f"{run.rounds:,}",
        blocked=f"{run.blocked_rounds / max(run.rounds, 1):.1%}",
        seconds=f"{run.seconds:.2f}",
        rate=f"{run.games / max(run.seconds, 1e-9):,.0f}",
    )
    return [
        words.say("cli.games_played", table=table, games=f"{run.games:,}", **_seeds(run.seeds)),
        *aligned([_headers(words, "seat", *_STANDING_COLUMNS), *rows], left=2),
        pace,
    ]


def _headers(words: Words, *keys: str) -> list[str]:
    return [words.say(f"cli.{key}") for key in keys]


def _seeds(seeds: range) -> dict[str, int]:
    return {"first": seeds.start, "last": seeds.stop - 1}


def _standing_cells(words: Words, standing: Standing) -> list[str]:
    return [
        printable(standing.player),
        f"{standing.win_rate:.2%}",
        _between(words, standing.win_rate_ci, ".2%"),
        f"{standing.mean_score:.2f}",
        _between(words, standing.mean_score_ci, ".2f"),
    ]


def _between(words: Words, interval: Interval, style: str) -> str:
    low, high = interval
    if not isfinite(high - low):
        return "-"
    return words.say("cli.between", low=format(low, style), high=format(high, style))
