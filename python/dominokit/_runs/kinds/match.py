"""A fair match: every deal is played with the players in every rotation."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from os import PathLike
from typing import Any, Unpack

from ..._base.checks import check_type
from ..._base.errors import BadValue
from ..._game.rules import Rules
from ..entrants import GivenNames, Seats, checked_seats
from ..execution.local import JobPart
from ..execution.rows import Rows
from ..job import Job, Lineup, checked_count, fair_share, provenance, side_size
from ..output.plots import Plot
from ..output.tabular import Table, Tabular, columns_of, title_of
from ..run import Run, Snapshot
from ..seeds import Seeds
from ..statistics.sprt import Sprt, Verdict, log_likelihood_ratio, looks, verdict_of
from ..statistics.standing import Standing, standings, wins_of
from ..statistics.tally import Tally
from .schedules import distinct_names, entrants_of, match_schedule, sides_of
from .setup import RunOptions, Setup, takes_run_options


@dataclass(frozen=True)
class Match(Tabular):
    """What `match` found."""

    rules: Rules
    seats: int
    #: The seeds of the deals, one each.
    seeds: Seeds
    player_seed: int
    deals: int
    games: int
    #: One for each distinct player, in the order first named.
    entrants: tuple[Standing, ...]
    #: The win rate of each seat between equal players.
    fair_share: float
    #: The sequential test's answer about the first player; None if it has none, or was not run.
    verdict: Verdict | None
    #: False for the summary so far of a match that was interrupted.
    complete: bool
    seconds: float = field(compare=False)
    #: NumPy columns by name, if rows were asked for and not streamed to a file.
    rows: Rows | None = field(default=None, compare=False, repr=False)
    _given_names: GivenNames = field(default=(), compare=False, repr=False)

    def to_dict(self) -> dict[str, Any]:
        """The summary as plain data."""
        players = (each.player for each in self.entrants)
        facts = ("complete", "seats", "deals", "games", "fair_share", "verdict", "seconds")
        return {
            **provenance(
                self.rules, self.seats, self.seeds, self.player_seed, players, self._given_names
            ),
            **{name: getattr(self, name) for name in facts},
            "entrants": [
                each._to_dict() | {"ms_per_decision": each.ms_per_decision}
                for each in self.entrants
            ],
        }

    def plot(self) -> Any:
        """The win rates, as a matplotlib figure."""
        return self._draw(Plot())

    def _draw(self, plot: Plot) -> Any:
        return plot.match(self.rules, self.seats, self.deals, self.entrants)

    def _title(self) -> str:
        title = title_of(self.rules, self.games, self.seeds, self.complete)
        return f"{title}. The fair share is {self.fair_share:.0%}."

    def _tables(self) -> dict[str, Table]:
        return {"summary": columns_of(self.entrants, Standing)}


@takes_run_options
def match(
    rules: Rules,
    seats: Seats,
    *,
    deals: int = 1000,
    sprt: Sprt | None = None,
    plot: str | PathLike[str] | None = None,
    **options: Unpack[RunOptions],
) -> Match:
    """Play `deals` deals, each once for every distinct rotation of `seats`. Partners stay so.

    With `sprt`, stop as soon as it is clear whether the first player is the better. The seeds,
    the rows and the files are as in `simulate`.
    """
    check_type("sprt", sprt, Sprt | None, "an Sprt")
    players, lineup = entrants_of(checked_seats(rules, seats))
    names, teams = distinct_names(players), side_size(rules) > 1
    if teams and sides_of(lineup) == [[0, 1], [0, 1]]:
        raise BadValue("sides_alike", one=names[0], other=names[1])
    setup = Setup(players, checked_count("deals", deals), options, plot)
    schedule = match_schedule(lineup, teams)
    job = setup.job(rules, players, names=names, schedule=schedule, timed=True, names_seats=True)
    return setup.execute(_Matching(job, lineup, sprt), lambda to, result, _: result._draw(to))


class _Matching(Run[Match]):
    def __init__(self, job: Job, lineup: Lineup, sprt: Sprt | None) -> None:
        super().__init__(job.seeds, job)
        self._lineup, self._sprt, self._fair = lineup, sprt, fair_share(job.rules, job.seats)
        self._looks = {
            each.stop: each for each in (looks(job.deals) if sprt else [range(job.deals)])
        }

    def identity(self) -> dict[str, Any]:
        job, sprt = self.job, self._sprt and asdict(self._sprt)
        names = [job.names[entrant] for entrant in self._lineup]
        players = [job.players[entrant] for entrant in self._lineup]
        # 0.1.0 parted the partners at such a table, so its rows must not be mixed with these.
        kept = {"partners_kept": True} if side_size(job.rules) > 1 and len(job.players) > 2 else {}
        return self._identity(names, players, kind="match", sprt=sprt, **kept)

    def parts(self, done: int) -> Iterator[JobPart]:
        for deals in self._looks.values():
            if done < deals.stop:
                yield JobPart(self.job, range(max(deals.start, done), deals.stop))

    def is_over(self, tally: Tally) -> bool:
        return super().is_over(tally) or self._verdict(tally) is not None

    def result(self, snapshot: Snapshot) -> Match:
        job, tally = self.job, snapshot.tally
        return Match(
            rules=job.rules,
            seats=job.seats,
            deals=tally.deals,
            entrants=standings(job, tally),
            fair_share=self._fair,
            verdict=self._verdict(tally),
            **self._shared_fields(snapshot),
        )

    def _verdict(self, tally: Tally) -> Verdict | None:
        if self._sprt is None or tally.deals not in self._looks:
            return None
        ratio = log_likelihood_ratio(self._sprt, wins_of(self.job, tally, 0), self._fair)
        return verdict_of(self._sprt, ratio)
