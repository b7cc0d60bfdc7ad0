"""A round robin, with ratings."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from functools import partial
from itertools import combinations
from os import PathLike
from time import perf_counter
from typing import Any

from .. import _core
from .._base.errors import BadValue, Interrupted
from .._base.intervals import Interval, Share
from .._game.rules import Rules, checked_rules
from .._players.player import Player, checked_player_seed
from .job import (
    Job,
    checked_count,
    checked_players,
    checked_seed,
    provenance,
)
from .local import Executor
from .plots import Plot
from .ratings import Rating, fit
from .runner import Progress, Runner
from .schedules import distinct_names, entrants_of, pair_schedule
from .standing import wins_of
from .tally import Batch, Tally


@dataclass(frozen=True)
class Pairing:
    """One pair's match. `win_rate` is the share of the wins that the first player's seats took."""

    players: tuple[str, str]
    deals: int
    win_rate: float
    win_rate_ci: Interval


@dataclass(frozen=True)
class Tournament:
    """What `tournament` found."""

    rules: Rules
    seats: int
    #: Each pair takes the next `deals` of these, so that the pairs are independent.
    seeds: range
    player_seed: int
    games: int
    #: The best first.
    ratings: tuple[Rating, ...]
    pairs: tuple[Pairing, ...]
    #: False for the summary so far of a tournament that was interrupted.
    complete: bool
    seconds: float = field(compare=False)

    def to_dict(self) -> dict[str, Any]:
        """The summary as plain data."""
        players = (each.player for each in self.ratings)
        return {
            **provenance(self.rules, self.seats, self.seeds, self.player_seed, players),
            **{name: getattr(self, name) for name in ("complete", "seats", "games", "seconds")},
            "ratings": [asdict(rating) for rating in self.ratings],
            "pairs": [asdict(pair) for pair in self.pairs],
        }


def tournament(
    rules: Rules,
    players: Iterable[Player],
    *,
    seats: int | None = None,
    deals: int = 1000,
    seed: int | None = None,
    player_seed: int = 0,
    plot: str | PathLike[str] | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    chunk: int | None = None,
    progress: Progress | None = None,
) -> Tournament:
    """Play `deals` deals between each pair of `players`, who share a table of `seats` evenly."""
    rules = checked_rules(rules)
    seats = rules.usual_seats if seats is None else seats
    rules.options(seats)
    entrants, _ = entrants_of(checked_players("players", rules, players))
    if len(entrants) < 2:
        raise BadValue("too_few_entrants")
    names, pairs = distinct_names(entrants), list(combinations(range(len(entrants)), 2))
    deals, schedule = checked_count("deals", deals), pair_schedule(seats)
    first_seed, player_seed = (
        checked_seed(seed, deals * len(pairs)),
        checked_player_seed(player_seed),
    )
    runner, picture = Runner(threads, executor, chunk, progress), Plot.to(plot)
    tallies, started = dict.fromkeys(pairs, Tally.empty(2)), perf_counter()

    jobs = {
        (a, b): Job(
            rules,
            (entrants[a], entrants[b]),
            (names[a], names[b]),
            schedule,
            deals,
            first_seed + number * deals,
            player_seed,
        )
        for number, (a, b) in enumerate(pairs)
    }

    def deliver(number: int, batch: Batch) -> None:
        tallies[pairs[number]] = tally = tallies[pairs[number]].plus(batch.tally)
        runner.report(number * deals + tally.deals, len(pairs) * deals)

    def result(complete: bool) -> Tournament:
        shares = {
            pair: wins_of(job, tallies[pair], 0, out_of=job.wins_a_deal)
            for pair, job in jobs.items()
        }
        fitted = zip(names, fit(len(names), shares), strict=True)
        rated = (Rating(name, *rating) for name, rating in fitted)
        return Tournament(
            rules=rules,
            seats=_core.whole_number("seats", seats, 2, 8),
            seeds=range(first_seed, first_seed + sum(each.deals for each in tallies.values())),
            player_seed=player_seed,
            games=sum(each.games for each in tallies.values()),
            ratings=tuple(sorted(rated, key=lambda each: -each.rating)),
            pairs=tuple(_pairing((names[a], names[b]), shares[a, b]) for a, b in pairs),
            complete=complete,
            seconds=perf_counter() - started,
        )

    try:
        for number, job in enumerate(jobs.values()):
            runner.play(job, range(deals), partial(deliver, number))
        found = result(complete=True)
        if picture:
            picture.tournament(rules, found.seats, found.games, found.ratings)
    except KeyboardInterrupt:
        raise Interrupted(result(complete=False)) from None
    return found


def _pairing(players: tuple[str, str], share: Share) -> Pairing:
    return Pairing(players, share.size, share.total / max(share.size, 1), share.interval())
