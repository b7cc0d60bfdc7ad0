"""A fair match: every deal is played with the players in every rotation."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from os import PathLike
from time import perf_counter
from typing import Any

from .._base.errors import Interrupted
from .._game.rules import Rules
from .._players.player import Player, checked_player_seed
from .job import (
    Job,
    checked_count,
    checked_seats,
    checked_seed,
    fair_share,
    provenance,
)
from .local import Executor
from .plots import Plot
from .runner import Progress, Runner
from .schedules import distinct_names, entrants_of, match_schedule
from .sprt import Sprt, Verdict, log_likelihood_ratio, looks, verdict_of
from .standing import Standing, standings, wins_of
from .tally import Batch, Tally


@dataclass(frozen=True)
class Match:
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


def match(
    rules: Rules,
    seats: Iterable[Player],
    *,
    deals: int = 1000,
    seed: int | None = None,
    player_seed: int = 0,
    sprt: Sprt | None = None,
    plot: str | PathLike[str] | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    chunk: int | None = None,
    progress: Progress | None = None,
) -> Match:
    """Play `deals` deals, each once for every distinct rotation of `seats`.

    With `sprt`, stop as soon as it is clear whether the first player is the better.
    """
    if not isinstance(sprt, Sprt | None):
        raise TypeError(f"sprt must be an Sprt, not {type(sprt).__name__}")
    players, lineup = entrants_of(checked_seats(rules, seats))
    deals = checked_count("deals", deals)
    seeds = checked_seed(seed, deals), checked_player_seed(player_seed)
    job = Job(
        rules, players, distinct_names(players), match_schedule(lineup), deals, *seeds, timed=True
    )
    runner, picture = Runner(threads, executor, chunk, progress), Plot.to(plot)
    tally, verdict, started = Tally.empty(len(players)), None, perf_counter()
    fair = fair_share(rules, job.seats)

    def deliver(batch: Batch) -> None:
        nonlocal tally
        tally = tally.plus(batch.tally)
        runner.report(tally.deals, deals)

    def result(complete: bool) -> Match:
        return Match(
            rules=rules,
            seats=job.seats,
            seeds=job.seeds[: tally.deals],
            player_seed=job.player_seed,
            deals=tally.deals,
            games=tally.games,
            entrants=standings(job, tally),
            fair_share=fair,
            verdict=verdict,
            complete=complete,
            seconds=perf_counter() - started,
        )

    try:
        for stretch in looks(deals) if sprt else [range(deals)]:
            runner.play(job, stretch, deliver)
            wins = wins_of(job, tally, 0)
            if sprt and (verdict := verdict_of(sprt, log_likelihood_ratio(sprt, wins, fair))):
                break
        found = result(complete=True)
        if picture:
            picture.match(job, tally)
    except KeyboardInterrupt:
        raise Interrupted(result(complete=False)) from None
    return found
