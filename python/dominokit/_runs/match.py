"""A fair match: every deal is played with the players in every rotation."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass, field
from os import PathLike
from typing import Any

from .._game.rules import Rules
from .._players.player import Player, checked_player_seed
from .driver import Destination, carry_out
from .job import (
    Job,
    Lineup,
    RowKind,
    checked_count,
    checked_seats,
    checked_seed,
    fair_share,
    provenance,
)
from .local import Executor, Stretch
from .plots import Plot
from .rows import Rows
from .run import Reached, Run
from .runner import Progress, Runner
from .schedules import distinct_names, entrants_of, match_schedule
from .sprt import Sprt, Verdict, log_likelihood_ratio, looks, verdict_of
from .standing import Standing, standings, wins_of
from .tabular import Table, Tabular, columns_of, title_of
from .tally import Tally


@dataclass(frozen=True)
class Match(Tabular):
    """What `match` found."""

    rules: Rules
    seats: int
    #: The seeds of the deals, one each.
    seeds: range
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

    def to_dict(self) -> dict[str, Any]:
        """The summary as plain data."""
        players = (each.player for each in self.entrants)
        facts = ("complete", "seats", "deals", "games", "fair_share", "verdict", "seconds")
        return {
            **provenance(self.rules, self.seats, self.seeds, self.player_seed, players),
            **{name: getattr(self, name) for name in facts},
            "entrants": [
                each._to_dict() | {"ms_per_decision": each.ms_per_decision}
                for each in self.entrants
            ],
        }

    def plot(self) -> Any:
        """The win rates, as a matplotlib figure."""
        return Plot().match(self.rules, self.seats, self.deals, self.entrants)

    def _title(self) -> str:
        return (
            title_of(self.rules, self.games, self.seeds, self.complete)
            + f". The fair share is {self.fair_share:.0%}."
        )

    def _tables(self) -> dict[str, Table]:
        return {"summary": columns_of(self.entrants, Standing)}


def match(
    rules: Rules,
    seats: Iterable[Player],
    *,
    deals: int = 1000,
    seed: int | None = None,
    player_seed: int = 0,
    sprt: Sprt | None = None,
    rows: RowKind | None = None,
    out: str | PathLike[str] | None = None,
    resume: bool = False,
    plot: str | PathLike[str] | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    chunk: int | None = None,
    progress: Progress | None = None,
) -> Match:
    """Play `deals` deals, each once for every distinct rotation of `seats`.

    With `sprt`, stop as soon as it is clear whether the first player is the better. `rows`, `out`
    and `resume` are as in `simulate`.
    """
    if not isinstance(sprt, Sprt | None):
        raise TypeError(f"sprt must be an Sprt, not {type(sprt).__name__}")
    players, lineup = entrants_of(checked_seats(rules, seats))
    deals, to = checked_count("deals", deals), Destination.checked(rows, out, resume)
    table = rules, players, distinct_names(players), match_schedule(lineup), deals
    seeds = checked_seed(to.seed(seed), deals), checked_player_seed(player_seed)
    job = Job(*table, *seeds, to.rows, timed=True, names_seats=True)
    runner = Runner(threads, executor, chunk, progress)
    return carry_out(_Matching(job, lineup, sprt), to, runner, Plot.to(plot))


class _Matching(Run[Match]):
    def __init__(self, job: Job, lineup: Lineup, sprt: Sprt | None) -> None:
        super().__init__(job)
        self._lineup, self._sprt, self._fair = lineup, sprt, fair_share(job.rules, job.seats)
        self._looks = {
            each.stop: each for each in (looks(job.deals) if sprt else [range(job.deals)])
        }

    def identity(self) -> dict[str, Any]:
        seated = [self.job.names[entrant] for entrant in self._lineup]
        return self._identity(seated, kind="match", sprt=self._sprt and asdict(self._sprt))

    def stretches(self, done: int) -> Iterator[Stretch]:
        for deals in self._looks.values():
            if done < deals.stop:
                yield Stretch(self.job, range(max(deals.start, done), deals.stop))

    def is_over(self, tally: Tally) -> bool:
        return super().is_over(tally) or self._verdict(tally) is not None

    def result(self, reached: Reached) -> Match:
        job, tally = self.job, reached.tally
        return Match(
            rules=job.rules,
            seats=job.seats,
            seeds=job.seeds[: tally.deals],
            player_seed=job.player_seed,
            deals=tally.deals,
            games=tally.games,
            entrants=standings(job, tally),
            fair_share=self._fair,
            verdict=self._verdict(tally),
            complete=reached.complete,
            seconds=reached.seconds,
            rows=reached.rows(job),
        )

    def draw(self, picture: Plot, result: Match, tally: Tally) -> None:
        picture.match(result.rules, result.seats, result.deals, result.entrants)

    def _verdict(self, tally: Tally) -> Verdict | None:
        if self._sprt is None or tally.deals not in self._looks:
            return None
        ratio = log_likelihood_ratio(self._sprt, wins_of(self.job, tally, 0), self._fair)
        return verdict_of(self._sprt, ratio)
