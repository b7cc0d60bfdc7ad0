"""What a change of rules does, measured on the same seeds."""

from dataclasses import asdict, dataclass, field, replace
from typing import Any, Unpack

from ..._base.errors import BadValue
from ..._base.intervals import Interval, mean_interval
from ..._game.rules import Rules
from ..._game.saved_options import saved_options
from ..entrants import GivenNames, Seats, checked_seats
from ..execution.differences import measures, unit_of
from ..execution.rows import Rows
from ..job import Job, checked_count, provenance
from ..output.plots import Plot
from ..output.tabular import Table, Tabular, columns_of, title_of
from ..run import Run, Snapshot
from ..seeds import Seeds
from ..statistics.tally import Tally
from .setup import RunOptions, Setup, takes_run_options


@dataclass(frozen=True)
class Effect:
    """One measure's mean for a game. The interval is 95%, from the differences seed by seed."""

    measure: str
    before: float
    after: float
    difference: float
    difference_ci: Interval


@dataclass(frozen=True)
class Comparison(Tabular):
    """What `compare` found."""

    before: Rules
    after: Rules
    players: tuple[str, ...]
    seeds: Seeds
    player_seed: int
    #: The games under each set of rules.
    games: int
    #: For `moves`, `rounds`, `blocked_rounds`, and each seat's `score_0`... and `win_0`...
    effects: tuple[Effect, ...]
    #: False for the summary so far of a comparison that was interrupted.
    complete: bool
    seconds: float = field(compare=False)
    #: NumPy columns by name, if rows were asked for and not streamed to a file.
    rows: Rows | None = field(default=None, compare=False, repr=False)
    _given_names: GivenNames = field(default=(), compare=False, repr=False)

    def to_dict(self) -> dict[str, Any]:
        """The summary as plain data. With fewer than two games there is no interval."""
        seats = len(self.players)
        unbounded = {"difference_ci": None} if self.games < 2 else {}
        return {
            **provenance(
                self.before, seats, self.seeds, self.player_seed, self.players, self._given_names
            ),
            "after": _described(self.after, seats),
            **{name: getattr(self, name) for name in ("complete", "players", "games", "seconds")},
            "effects": [asdict(effect) | unbounded for effect in self.effects],
        }

    def plot(self) -> Any:
        """The differences, as a matplotlib figure."""
        changes = {each.measure: (each.difference, each.difference_ci) for each in self.effects}
        return Plot().comparison(self.before, self.games, changes)

    def _title(self) -> str:
        return f"{self.before!r} to " + title_of(self.after, self.games, self.seeds, self.complete)

    def _tables(self) -> dict[str, Table]:
        return {"summary": columns_of(self.effects, Effect)}


@takes_run_options
def compare(
    before: Rules,
    after: Rules,
    seats: Seats,
    *,
    games: int = 10_000,
    **options: Unpack[RunOptions],
) -> Comparison:
    """Play each of `games` seeds under both sets of rules, and measure the differences.

    The seeds, the rows and the files are as in `simulate`.
    """
    players = checked_seats(before, seats)
    checked_seats(after, [each.player for each in players])
    setup = Setup(players, checked_count("games", games), options)
    job = setup.job(before, players, names_seats=True, after=after)
    if job.widths != replace(job, rules=after).widths:
        raise BadValue("arrays_differ")
    return setup.execute(_Comparing(job, after))


class _Comparing(Run[Comparison]):
    def __init__(self, job: Job, after: Rules) -> None:
        super().__init__(job.seeds, job)
        self._after = after

    def identity(self) -> dict[str, Any]:
        after = _described(self._after, self.job.seats)
        return self._identity(self.job.names, self.job.players, kind="compare", after=after)

    def result(self, snapshot: Snapshot) -> Comparison:
        job, tally = self.job, snapshot.tally
        effects = tuple(_effect(each, tally) for each in measures(job.seats) if tally.deals)
        shared = self._shared_fields(snapshot)
        return Comparison(job.rules, self._after, job.names, effects=effects, **shared)


def _described(rules: Rules, seats: int) -> dict[str, Any]:
    return {"game": rules.game, "options": saved_options(rules, seats)}


def _effect(measure: str, tally: Tally) -> Effect:
    parts = ("before", "after", "differences_squared")
    before, after, squares = (tally.sums.get(f"{measure}.{part}", 0) for part in parts)
    games, unit = tally.deals, unit_of(measure)
    means = (total / (games * unit) for total in (before, after, after - before))
    interval = mean_interval(games, after - before, squares, unit)
    return Effect(measure, next(means), next(means), next(means), interval)
