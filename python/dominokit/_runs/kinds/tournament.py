"""A round robin, with ratings."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field
from itertools import combinations
from os import PathLike
from typing import Any, Unpack

from ..._base.errors import BadValue
from ..._base.intervals import Interval, Share
from ..._game.rules import Rules, checked_rules
from ..._players.player import Player
from ..execution.rows import Rows
from ..job import Job, checked_count, checked_players, provenance
from ..output.plots import Plot
from ..output.tabular import Table, Tabular, columns_of, title_of
from ..run import Run, Snapshot
from ..seeds import Seeds
from ..statistics.ratings import Rating, fit
from ..statistics.standing import wins_of
from ..statistics.tally import EntrantTally, Tally
from .schedules import distinct_names, entrants_of, pair_schedule
from .setup import RunOptions, Setup, takes_run_options


@dataclass(frozen=True)
class Pairing:
    """One pair's match. `win_rate` is the share of the wins that the first player's seats took."""

    players: tuple[str, str]
    deals: int
    win_rate: float
    win_rate_ci: Interval


@dataclass(frozen=True)
class Tournament(Tabular):
    """What `tournament` found."""

    rules: Rules
    seats: int
    #: Each pair takes the next `deals` of these, so that the pairs are independent.
    seeds: Seeds
    player_seed: int
    games: int
    #: The best first.
    ratings: tuple[Rating, ...]
    pairs: tuple[Pairing, ...]
    #: False for the summary so far of a tournament that was interrupted.
    complete: bool
    seconds: float = field(compare=False)
    #: NumPy columns by name, if rows were asked for and not streamed to a file.
    rows: Rows | None = field(default=None, compare=False, repr=False)

    def to_dict(self) -> dict[str, Any]:
        """The summary as plain data."""
        players = (each.player for each in self.ratings)
        return {
            **provenance(self.rules, self.seats, self.seeds, self.player_seed, players),
            **{name: getattr(self, name) for name in ("complete", "seats", "games", "seconds")},
            "ratings": [asdict(rating) for rating in self.ratings],
            "pairs": [asdict(pair) for pair in self.pairs],
        }

    def plot(self) -> Any:
        """The ratings, as a matplotlib figure."""
        return self._draw(Plot())

    def _draw(self, plot: Plot) -> Any:
        return plot.tournament(self.rules, self.seats, self.games, self.ratings)

    def _title(self) -> str:
        return title_of(self.rules, self.games, self.seeds, self.complete)

    def _tables(self) -> dict[str, Table]:
        pairs = columns_of(self.pairs, Pairing)
        players = pairs.pop("players")
        named = {"player": [pair[0] for pair in players], "opponent": [pair[1] for pair in players]}
        return {"summary": columns_of(self.ratings, Rating), "pairs": named | pairs}


@takes_run_options
def tournament(
    rules: Rules,
    players: Iterable[Player],
    *,
    seats: int | None = None,
    deals: int = 1000,
    plot: str | PathLike[str] | None = None,
    **options: Unpack[RunOptions],
) -> Tournament:
    """Play `deals` deals between each pair of `players`, who share a table of `seats` evenly.

    The seeds, the rows and the files are as in `simulate`.
    """
    rules = checked_rules(rules)
    seats = rules.usual_seats if seats is None else seats
    rules.options(seats)
    entrants, _ = entrants_of(checked_players("players", rules, players))
    if len(entrants) < 2:
        raise BadValue("too_few_entrants")
    names, pairs = distinct_names(entrants), list(combinations(range(len(entrants)), 2))
    deals = checked_count("deals", deals)
    setup = Setup(entrants, deals * len(pairs), options, plot)

    def job(pair: int, a: int, b: int) -> Job:
        own = {"names": (names[a], names[b]), "seeds": setup.seeds[pair * deals :][:deals]}
        seating = {"schedule": pair_schedule(seats), "names_seats": True}
        return setup.job(rules, (entrants[a], entrants[b]), pair=pair, **own, **seating)

    jobs = [job(number, *pair) for number, pair in enumerate(pairs)]
    run = _RoundRobin(names, entrants, setup.seeds, jobs)
    return setup.execute(run, lambda to, result, _: result._draw(to))


class _RoundRobin(Run[Tournament]):
    def __init__(
        self, names: Sequence[str], players: Sequence[Player], seeds: Seeds, jobs: Sequence[Job]
    ) -> None:
        super().__init__(seeds, *jobs)
        self._names, self._players = names, players

    def identity(self) -> dict[str, Any]:
        return self._identity(self._names, self._players, kind="tournament", seats=self.job.seats)

    def result(self, snapshot: Snapshot) -> Tournament:
        job, tally, names = self.job, snapshot.tally, self._names
        pairs = combinations(range(len(names)), 2)
        shares = {pair: self._share(number, tally) for number, pair in enumerate(pairs)}
        fitted = zip(names, fit(len(names), shares), strict=True)
        rated = (Rating(name, *rating) for name, rating in fitted)
        return Tournament(
            rules=job.rules,
            seats=job.seats,
            ratings=tuple(sorted(rated, key=lambda each: -each.rating)),
            pairs=tuple(_pairing((names[a], names[b]), share) for (a, b), share in shares.items()),
            **self._shared_fields(snapshot),
        )

    def _share(self, pair: int, tally: Tally) -> Share:
        job = self.jobs[pair]
        wins = (tally.sums.get(f"{pair}.{name}", 0) for name in ("wins", "wins_squared"))
        deals = min(max(tally.deals - pair * job.deals, 0), job.deals)
        own = Tally((EntrantTally(Counter(), *wins),), {}, deals)
        return wins_of(job, own, 0, out_of=job.wins_a_deal)


def _pairing(players: tuple[str, str], share: Share) -> Pairing:
    return Pairing(players, share.size, share.total / max(share.size, 1), share.interval())
