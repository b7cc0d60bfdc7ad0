"""A round robin, with ratings."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from itertools import combinations
from os import PathLike
from typing import Any, TypeAlias, Unpack

from ..._base.checks import checked_items
from ..._base.errors import BadValue
from ..._base.intervals import Interval, Share
from ..._game.rules import Rules, checked_rules
from ..._players.player import Player
from ..entrants import MOST_PLAYERS, Entrant, GivenNames, MaybeNamed, checked_entrant
from ..execution.rows import Rows
from ..job import Job, Lineup, checked_count, provenance, side_size
from ..output.plots import Plot
from ..output.tabular import Table, Tabular, columns_of, title_of
from ..run import Run, Snapshot
from ..seeds import Seeds
from ..statistics.ratings import Rating, fit
from ..statistics.standing import wins_of
from ..statistics.tally import EntrantTally, Tally
from .schedules import distinct_names, entrants_of, pair_schedule, partners_schedule
from .setup import RunOptions, Setup, takes_run_options

#: A player, or two who are partners.
Entry: TypeAlias = MaybeNamed | tuple[MaybeNamed, MaybeNamed]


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
    _given_names: GivenNames = field(default=(), compare=False, repr=False)

    def to_dict(self) -> dict[str, Any]:
        """The summary as plain data."""
        players = (name for each in self.ratings for name in each.player.split("+"))
        return {
            **provenance(
                self.rules, self.seats, self.seeds, self.player_seed, players, self._given_names
            ),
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
    players: Iterable[Entry] | Mapping[str, Player],
    *,
    seats: int | None = None,
    deals: int = 1000,
    plot: str | PathLike[str] | None = None,
    **options: Unpack[RunOptions],
) -> Tournament:
    """Play `deals` deals between each pair of `players`, who share a table of `seats` evenly.

    Where there are partners, a tuple of two players takes part as one. The seeds, the rows and
    the files are as in `simulate`.
    """
    rules = checked_rules(rules)
    seats = rules.usual_seats if seats is None else seats
    rules.options(seats)
    sides = _checked_sides(rules, players)
    entrants, _ = entrants_of([each for side in sides for each in side])
    names = distinct_names(entrants)
    members = [tuple(map(entrants.index, side)) for side in sides]
    pairs, deals = list(combinations(members, 2)), checked_count("deals", deals)
    setup = Setup(entrants, deals * len(pairs), options, plot)

    def job(pair: int, one: Lineup, other: Lineup) -> Job:
        are_alone = len(one) == len(other) == 1
        seated = one + other if are_alone else (one * 2)[:2] + (other * 2)[:2]
        own = {
            "names": tuple(names[at] for at in seated),
            "seeds": setup.seeds[pair * deals :][:deals],
            "schedule": pair_schedule(seats) if are_alone else partners_schedule(),
        }
        return setup.job(rules, [entrants[at] for at in seated], pair=pair, names_seats=True, **own)

    jobs = [job(number, *pair) for number, pair in enumerate(pairs)]
    run = _RoundRobin(names, [each.player for each in entrants], members, setup.seeds, jobs)
    return setup.execute(run, lambda to, result, _: result._draw(to))


def _checked_sides(
    rules: Rules, players: Iterable[Entry] | Mapping[str, Player]
) -> list[tuple[Entrant, ...]]:
    """Each once. A player with itself as its partner is just that player."""
    listed: Iterable[Entry] = players
    if isinstance(players, Mapping):
        listed = [{name: player} for name, player in players.items()]
    sides: list[tuple[Entrant, ...]] = []
    for entry in checked_items("players", listed, "players", MOST_PLAYERS):
        if isinstance(entry, tuple) and (len(entry) != 2 or side_size(rules) != 2):
            raise BadValue("pair_needs_teams")
        given = entry if isinstance(entry, tuple) else (entry,)
        side, _ = entrants_of([checked_entrant(rules, each) for each in given])
        sides += [side] * (side not in sides and side[::-1] not in sides)
    if len(sides) < 2:
        raise BadValue("too_few_entrants")
    return sides


class _RoundRobin(Run[Tournament]):
    def __init__(
        self,
        names: Sequence[str],
        players: Sequence[Player],
        sides: Sequence[Lineup],
        seeds: Seeds,
        jobs: Sequence[Job],
    ) -> None:
        super().__init__(seeds, *jobs)
        self._names, self._players = names, players
        self._sides = ["+".join(names[at] for at in side) for side in sides]

    def identity(self) -> dict[str, Any]:
        own = {
            "seats": self.job.seats,
            "sides": None if self._sides == [*self._names] else self._sides,
        }
        return self._identity(self._names, self._players, kind="tournament", **own)

    def result(self, snapshot: Snapshot) -> Tournament:
        job, tally, names = self.job, snapshot.tally, self._sides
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
        # Partners both have their side's wins, so the first entrant's seats speak for its side.
        out_of = job.seats_a_deal(0) if side_size(job.rules) > 1 else job.wins_a_deal
        return wins_of(job, own, 0, out_of=out_of)


def _pairing(players: tuple[str, str], share: Share) -> Pairing:
    return Pairing(players, share.size, share.total / max(share.size, 1), share.interval())
