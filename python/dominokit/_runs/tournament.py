"""A round robin, with ratings."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field
from itertools import combinations
from os import PathLike
from typing import Any

from .._base.errors import BadValue
from .._base.intervals import Interval, Share
from .._game.rules import Rules, checked_rules
from .._players.player import Player, checked_player_seed
from .driver import Destination, carry_out
from .job import Job, RowKind, checked_count, checked_players, checked_seed, provenance
from .local import Executor
from .plots import Plot
from .ratings import Rating, fit
from .rows import Rows
from .run import Reached, Run
from .runner import Progress, Runner
from .schedules import distinct_names, entrants_of, pair_schedule
from .standing import wins_of
from .tabular import Table, Tabular, columns_of, title_of
from .tally import EntrantTally, Tally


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
    seeds: range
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
        return Plot().tournament(self.rules, self.seats, self.games, self.ratings)

    def _title(self) -> str:
        return title_of(self.rules, self.games, self.seeds, self.complete)

    def _tables(self) -> dict[str, Table]:
        pairs = columns_of(self.pairs, Pairing)
        players = pairs.pop("players")
        named = {"player": [pair[0] for pair in players], "opponent": [pair[1] for pair in players]}
        return {"summary": columns_of(self.ratings, Rating), "pairs": named | pairs}


def tournament(
    rules: Rules,
    players: Iterable[Player],
    *,
    seats: int | None = None,
    deals: int = 1000,
    seed: int | None = None,
    player_seed: int = 0,
    rows: RowKind | None = None,
    out: str | PathLike[str] | None = None,
    resume: bool = False,
    plot: str | PathLike[str] | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    chunk: int | None = None,
    progress: Progress | None = None,
) -> Tournament:
    """Play `deals` deals between each pair of `players`, who share a table of `seats` evenly.

    `rows`, `out` and `resume` are as in `simulate`.
    """
    rules = checked_rules(rules)
    seats = rules.usual_seats if seats is None else seats
    rules.options(seats)
    entrants, _ = entrants_of(checked_players("players", rules, players))
    if len(entrants) < 2:
        raise BadValue("too_few_entrants")
    names, pairs = distinct_names(entrants), list(combinations(range(len(entrants)), 2))
    deals, to = checked_count("deals", deals), Destination.checked(rows, out, resume)
    seed, player_seed = (
        checked_seed(to.seed(seed), deals * len(pairs)),
        checked_player_seed(player_seed),
    )
    schedule = pair_schedule(seats)

    def job(pair: int, a: int, b: int) -> Job:
        table = rules, (entrants[a], entrants[b]), (names[a], names[b]), schedule, deals
        return Job(*table, seed + pair * deals, player_seed, to.rows, names_seats=True, pair=pair)

    run = _RoundRobin(names, [job(number, *pair) for number, pair in enumerate(pairs)])
    return carry_out(run, to, Runner(threads, executor, chunk, progress), Plot.to(plot))


class _RoundRobin(Run[Tournament]):
    def __init__(self, names: Sequence[str], jobs: Sequence[Job]) -> None:
        super().__init__(*jobs)
        self._names = names

    def identity(self) -> dict[str, Any]:
        return self._identity(self._names, kind="tournament", seats=self.job.seats)

    def empty_tally(self) -> Tally:
        return Tally.empty(0)

    def result(self, reached: Reached) -> Tournament:
        job, tally, names = self.job, reached.tally, self._names
        pairs = combinations(range(len(names)), 2)
        shares = {pair: self._share(number, tally) for number, pair in enumerate(pairs)}
        fitted = zip(names, fit(len(names), shares), strict=True)
        rated = (Rating(name, *rating) for name, rating in fitted)
        return Tournament(
            rules=job.rules,
            seats=job.seats,
            seeds=self.seeds[: tally.deals],
            player_seed=job.player_seed,
            games=tally.games,
            ratings=tuple(sorted(rated, key=lambda each: -each.rating)),
            pairs=tuple(_pairing((names[a], names[b]), share) for (a, b), share in shares.items()),
            complete=reached.complete,
            seconds=reached.seconds,
            rows=reached.rows(job),
        )

    def draw(self, picture: Plot, result: Tournament, tally: Tally) -> None:
        picture.tournament(result.rules, result.seats, result.games, result.ratings)

    def _share(self, pair: int, tally: Tally) -> Share:
        job = self.jobs[pair]
        wins = (tally.sums.get(f"{pair}.{name}", 0) for name in ("wins", "wins_squared"))
        deals = min(max(tally.deals - pair * job.deals, 0), job.deals)
        own = Tally((EntrantTally(Counter(), *wins),), {}, deals)
        return wins_of(job, own, 0, out_of=job.wins_a_deal)


def _pairing(players: tuple[str, str], share: Share) -> Pairing:
    return Pairing(players, share.size, share.total / max(share.size, 1), share.interval())
