"""The results of many games, as lines of text."""

from collections.abc import Iterable
from math import isfinite

from .._base.intervals import Interval
from .._runs.kinds.compare import Comparison, Effect
from .._runs.kinds.match import Match
from .._runs.kinds.simulate import Simulation
from .._runs.kinds.tournament import Tournament
from .._runs.seeds import Seeds, ends_of
from .._runs.statistics.ratings import Rating
from .._runs.statistics.sprt import Sprt
from .._runs.statistics.standing import Standing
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
        moves=words._number(run.moves),
        rounds=words._counted("cli.round_count", run.rounds),
        blocked=f"{run.blocked_rounds / max(run.rounds, 1):.1%}",
        seconds=f"{run.seconds:.2f}",
        rate=words._number(run.games / max(run.seconds, 1e-9)),
    )
    return [
        _heading(words, table, run),
        *aligned([_headers(words, "seat", *_STANDING_COLUMNS), *rows], left=2),
        # A file that was already complete took no time.
        *[pace] * (run.seconds > 0),
    ]


def match_lines(words: Words, run: Match, sprt: Sprt | None) -> list[str]:
    counts = {
        "deals": words._counted("cli.deal", run.deals),
        "games": words._counted("cli.game", run.games),
        **_seeds(run.seeds),
    }
    rows = [[*_standing_cells(words, each)[:-1], _milliseconds(each)] for each in run.entrants]
    lines = [
        words.say("cli.deals_played", table=table_name(words, run.rules, run.seats), **counts),
        *aligned([_headers(words, *_STANDING_COLUMNS[:-1], "ms_per_decision"), *rows]),
        words.say("cli.fair_share", share=f"{run.fair_share:.2%}"),
    ]
    if sprt is not None:
        values = {"player": printable(run.entrants[0].player), "margin": f"{sprt.margin:.2%}"}
        lines.append(words.say(f"cli.{run.verdict or 'undecided'}", **values))
    return lines


def tournament_lines(words: Words, run: Tournament) -> list[str]:
    table = table_name(words, run.rules, run.seats)
    pairs = [
        [
            *map(printable, each.players),
            f"{each.win_rate:.2%}",
            _between(words, each.win_rate_ci, ".2%"),
        ]
        for each in run.pairs
        if each.deals
    ]
    return [
        _heading(words, table, run),
        *rating_lines(words, run.ratings),
        "",
        *aligned([_headers(words, "player", "opponent", "win_rate", "interval"), *pairs], left=2),
    ]


def rating_lines(words: Words, ratings: Iterable[Rating], style: str = "+.0f") -> list[str]:
    rows = (
        [printable(each.player), format(each.rating, style), _between(words, each.rating_ci, style)]
        for each in ratings
    )
    return aligned([_headers(words, "player", "rating", "interval"), *rows])


def comparison_lines(words: Words, run: Comparison) -> list[str]:
    table, was = table_name(words, run.before, len(run.players)), run.before.options()
    changes = (
        f"{name}={value}" for name, value in run.after.options().items() if value != was[name]
    )
    headers = _headers(words, "measure", "before", "after", "difference", "interval")
    return [
        _heading(words, table, run),
        words.say("cli.changed", changes=", ".join(changes) or "-"),
        *aligned([headers, *(_effect_cells(words, effect) for effect in run.effects)]),
    ]


def _heading(words: Words, table: str, run: Simulation | Tournament | Comparison) -> str:
    games = words._counted("cli.game", run.games)
    return words.say("cli.games_played", table=table, games=games, **_seeds(run.seeds))


def _effect_cells(words: Words, effect: Effect) -> list[str]:
    measure, seat = effect.measure.rstrip("_01234567"), effect.measure[-1]
    style = ".2%" if measure == "win" else ".2f"
    return [
        words.say(f"cli.measure_{measure}", seat=seat),
        format(effect.before, style),
        format(effect.after, style),
        format(effect.difference, f"+{style}"),
        _between(words, effect.difference_ci, f"+{style}"),
    ]


def _milliseconds(standing: Standing) -> str:
    taken = standing.ms_per_decision
    return "-" if taken is None else format(taken, ".2f" if taken >= 0.1 else ".5f")


def _headers(words: Words, *keys: str) -> list[str]:
    return [words.say(f"cli.{key}") for key in keys]


def _seeds(seeds: Seeds) -> dict[str, int | str]:
    first, last = ends_of(seeds)
    return {"first": first, "last": last}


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
