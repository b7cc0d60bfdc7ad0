"""What a change of rules does, measured on the same seeds."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, field, replace
from os import PathLike
from typing import Any

from .._base.errors import BadValue
from .._base.intervals import Interval, mean_interval
from .._game.rules import Rules
from .._game.saved_options import saved_options
from .._players.player import Player
from .differences import measures, unit_of
from .driver import Destination, carry_out
from .job import Job, RowKind, checked_count, checked_seats, provenance
from .local import Executor
from .plots import Plot
from .rows import Rows
from .run import Reached, Run
from .runner import Progress, Runner
from .tabular import Table, Tabular, columns_of, title_of
from .tally import Tally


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
    seeds: range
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

    def to_dict(self) -> dict[str, Any]:
        """The summary as plain data. With fewer than two games there is no interval."""
        seats = len(self.players)
        unbounded = {"difference_ci": None} if self.games < 2 else {}
        return {
            **provenance(self.before, seats, self.seeds, self.player_seed, self.players),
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


def compare(
    before: Rules,
    after: Rules,
    seats: Iterable[Player],
    *,
    games: int = 10_000,
    seed: int | None = None,
    player_seed: int = 0,
    rows: RowKind | None = None,
    out: str | PathLike[str] | None = None,
    resume: bool = False,
    threads: int | None = None,
    executor: Executor | None = None,
    chunk: int | None = None,
    progress: Progress | None = None,
) -> Comparison:
    """Play each of `games` seeds under both sets of rules, and measure the differences.

    `rows`, `out` and `resume` are as in `simulate`.
    """
    players = checked_seats(after, checked_seats(before, seats))
    games, to = checked_count("games", games), Destination.checked(rows, out, resume)
    kept = {"kept": to.rows, "names_seats": True, "after": after}
    job = Job.seated(before, players, games, to.seed(seed), player_seed, **kept)
    if job.widths != replace(job, rules=after).widths:
        raise BadValue("arrays_differ")
    return carry_out(_Comparing(job, after), to, Runner(threads, executor, chunk, progress), None)


class _Comparing(Run[Comparison]):
    def __init__(self, job: Job, after: Rules) -> None:
        super().__init__(job)
        self._after = after

    def identity(self) -> dict[str, Any]:
        after = _described(self._after, self.job.seats)
        return self._identity(self.job.names, kind="compare", after=after)

    def empty_tally(self) -> Tally:
        return Tally.empty(0)

    def result(self, reached: Reached) -> Comparison:
        job, (tally, complete, seconds, _) = self.job, reached
        effects = tuple(_effect(each, tally) for each in measures(job.seats) if tally.deals)
        table = job.rules, self._after, job.names, job.seeds[: tally.deals], job.player_seed
        return Comparison(*table, tally.deals, effects, complete, seconds, reached.rows(job))


def _described(rules: Rules, seats: int) -> dict[str, Any]:
    return {"game": rules.game, "options": saved_options(rules, seats)}


def _effect(measure: str, tally: Tally) -> Effect:
    parts = ("before", "after", "differences_squared")
    before, after, squares = (tally.sums.get(f"{measure}.{part}", 0) for part in parts)
    games, unit = tally.deals, unit_of(measure)
    means = (total / (games * unit) for total in (before, after, after - before))
    interval = mean_interval(games, after - before, squares, unit)
    return Effect(measure, next(means), next(means), next(means), interval)
