"""Many games with each player in a fixed seat."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from time import perf_counter
from typing import Any

from .. import _core
from .._players import Player, player_name
from .._public import public
from .._rules import Rules
from ..limits import MOST_THREADS
from .job import Job, checked_count, checked_player_seed, checked_seats, checked_seed, provenance
from .local import every_core, play_here
from .standing import Standing
from .tally import Batch, Tally


@public
@dataclass(frozen=True)
class Simulation:
    """What `simulate` found."""

    rules: Rules
    #: The seeds of the games, one each.
    seeds: range
    player_seed: int
    games: int
    moves: int
    rounds: int
    blocked_rounds: int
    seats: tuple[Standing, ...]
    seconds: float = field(compare=False)

    def to_dict(self) -> dict[str, Any]:
        """The summary as plain data."""
        counts = ("games", "moves", "rounds", "blocked_rounds", "seconds")
        return {
            **provenance(self.rules, len(self.seats), self.seeds, self.player_seed),
            **{name: getattr(self, name) for name in counts},
            "seats": [seat._to_dict() for seat in self.seats],
        }


def simulate(
    rules: Rules,
    seats: Iterable[Player],
    *,
    games: int = 10_000,
    seed: int | None = None,
    player_seed: int = 0,
    threads: int | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> Simulation:
    """Play `games` games between `seats`. Game `i` is dealt from `seed + i`."""
    players, games = checked_seats(rules, seats), checked_count("games", games)
    job = Job(
        rules,
        players,
        tuple(map(player_name, players)),
        ((tuple(range(len(players))),),),
        games,
        checked_seed(seed, games),
        checked_player_seed(player_seed),
    )
    threads = _core.whole_number(
        "threads", every_core() if threads is None else threads, 1, MOST_THREADS
    )
    tally, started = Tally.empty(len(players)), perf_counter()

    def deliver(batch: Batch) -> None:
        nonlocal tally
        tally = tally.plus(batch.tally)
        if progress:
            progress(tally.deals, games)

    play_here(job, range(games), threads, deliver)
    standings = tuple(
        Standing._of(name, sums, tally.deals, 1)
        for name, sums in zip(job.names, tally.entrants, strict=True)
    )
    return Simulation(
        rules,
        range(job.seed, job.seed + games),
        job.player_seed,
        tally.games,
        tally.moves,
        tally.rounds,
        tally.blocked_rounds,
        standings,
        perf_counter() - started,
    )
