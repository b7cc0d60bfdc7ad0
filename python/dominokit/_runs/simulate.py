"""Many games with each player in a fixed seat."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from os import PathLike
from typing import Any

from .. import _core
from .._base.checks import checked_flag
from .._base.errors import BadValue
from .._core import Game
from .._game.rules import Rules
from .._players.player import Player, computer_move
from .driver import Destination, carry_out
from .job import Job, RowKind, checked_count, checked_seats, provenance
from .local import Executor
from .plots import Plot
from .rows import Rows, saves
from .run import Reached, Run
from .runner import Progress, Runner
from .standing import Standing, standings
from .tabular import Table, Tabular, columns_of, title_of
from .tally import Tally


@dataclass(frozen=True)
class Simulation(Tabular):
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
    #: False for the summary so far of a run that was interrupted.
    complete: bool
    seconds: float = field(compare=False)
    #: NumPy columns by name, if rows were asked for and not streamed to a file.
    rows: Rows | None = field(compare=False, repr=False)
    saves: tuple[str, ...] | None = field(repr=False)
    _players: tuple[Player, ...] = field(compare=False, repr=False)

    def replay(self, seed: int) -> Game:
        """The finished game that these players make of `seed`."""
        seats = len(self.seats)
        seed = _core.whole_number("seed", seed, self.seeds.start, self.seeds.stop - 1)
        game = Game(self.rules, seats, seed=seed, computers=[True] * seats)
        while game.phase != "finished":
            player = self._players[game.to_play or 0]
            game = game.play(computer_move(game, player, player_seed=self.player_seed))
        return game

    def to_dict(self) -> dict[str, Any]:
        """The summary as plain data."""
        players = (each.player for each in self.seats)
        counts = ("complete", "games", "moves", "rounds", "blocked_rounds", "seconds")
        return {
            **provenance(self.rules, len(self.seats), self.seeds, self.player_seed, players),
            **{name: getattr(self, name) for name in counts},
            "seats": [seat._to_dict() for seat in self.seats],
        }

    def plot(self) -> Any:
        """Each seat's mean score and win rate, as a matplotlib figure."""
        return Plot().seats(self.rules, self.games, self.seats)

    def _title(self) -> str:
        return title_of(self.rules, self.games, self.seeds, self.complete)

    def _tables(self) -> dict[str, Table]:
        seats = {"seat": list(range(len(self.seats)))} | columns_of(self.seats, Standing)
        del seats["ms_per_decision"]
        return {"summary": seats}


def simulate(
    rules: Rules,
    seats: Iterable[Player],
    *,
    games: int = 10_000,
    seed: int | None = None,
    player_seed: int = 0,
    rows: RowKind | None = None,
    saves: bool = False,
    out: str | PathLike[str] | None = None,
    resume: bool = False,
    plot: str | PathLike[str] | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    chunk: int | None = None,
    progress: Progress | None = None,
) -> Simulation:
    """Play `games` games between `seats`. Game `i` is dealt from `seed + i`.

    `rows` keeps a row for each of the "games", "rounds" or "moves", and `saves` each game's save.
    With `out` they stream to that file, and `resume` goes on with a run that was cut short.
    """
    players, games = checked_seats(rules, seats), checked_count("games", games)
    to, saves = Destination.checked(rows, out, resume), checked_flag("saves", saves)
    if saves and to.rows != "games" and to.path:
        raise BadValue("saves_need_game_rows")
    runner, picture = Runner(threads, executor, chunk, progress), Plot.to(plot)
    kept = {"kept": to.rows, "saves": saves, "score_counts": picture is not None}
    job = Job.seated(rules, players, games, to.seed(seed), player_seed, **kept)
    return carry_out(_Simulating(job), to, runner, picture)


class _Simulating(Run[Simulation]):
    def identity(self) -> dict[str, Any]:
        return self._identity(self.job.names, saves=self.job.saves, plot=self.job.score_counts)

    def result(self, reached: Reached) -> Simulation:
        job, (tally, complete, seconds, batches) = self.job, reached
        moves = (played for batch in batches or () for played in batch.moves)
        return Simulation(
            rules=job.rules,
            seeds=job.seeds[: tally.deals],
            player_seed=job.player_seed,
            games=tally.games,
            moves=tally.moves,
            rounds=tally.rounds,
            blocked_rounds=tally.blocked_rounds,
            seats=standings(job, tally),
            complete=complete,
            seconds=seconds,
            rows=reached.rows(job),
            saves=tuple(saves(job, 0, moves)) if job.saves and batches is not None else None,
            _players=job.players,
        )

    def draw(self, picture: Plot, result: Simulation, tally: Tally) -> None:
        picture.simulation(self.job, tally)
