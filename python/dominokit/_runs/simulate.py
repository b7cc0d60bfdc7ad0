"""Many games with each player in a fixed seat."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from time import perf_counter
from typing import Any

from .. import _core
from .._base.checks import check_choice, checked_flag
from .._base.errors import BadValue, Interrupted, RunError
from .._base.files import writable_path
from .._core import Game
from .._game.rules import Rules
from .._players.player import Player, computer_move
from .checkpoint import Checkpoint
from .job import Job, RowKind, checked_count, checked_seats, provenance
from .local import Executor
from .output import Output
from .plots import Plot
from .rows import Rows, arrays, saves
from .runner import Progress, Runner
from .standing import Standing, standings
from .tally import Batch, Tally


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

    `rows` keeps a row for each of the "games" or "rounds", and `saves` each game's save. With `out`
    they stream to that file instead, and `resume` goes on with a run that was cut short.
    """
    players, games = checked_seats(rules, seats), checked_count("games", games)
    _check_outputs(rows, saves, out, resume)
    runner, picture = Runner(threads, executor, chunk, progress), Plot.to(plot)
    path = None if out is None else writable_path(out)
    if path and resume and seed is None:
        seed = _seed_to_resume(path)
    job = Job.seated(rules, players, games, seed, player_seed).keeping(
        rows or ("games" if path else None), bool(saves), score_counts=picture is not None
    )
    store = Output(path, job, bool(resume)) if path else _Memory(job)

    def deliver(batch: Batch) -> None:
        store.add(batch)
        runner.report(store.tally.deals, games)

    try:
        with store:
            runner.play(job, range(store.tally.deals, games), deliver)
            result = _result(job, store, complete=True)
            # Drawn first, so that a run which stops here can still be resumed.
            if picture:
                picture.simulation(job, store.tally)
            store.finish(
                {key: value for key, value in result.to_dict().items() if key != "seconds"}
            )
    except KeyboardInterrupt:
        raise Interrupted(_result(job, store, complete=False)) from None
    return result


class _Memory:
    """Keeps what `Output` would write."""

    def __init__(self, job: Job) -> None:
        self._keeps = bool(job.rows or job.saves)
        self._batches: list[Batch] = []
        self._reached = Tally.empty(len(job.players)), 0
        self._started = perf_counter()

    @property
    def seconds(self) -> float:
        return perf_counter() - self._started

    @property
    def tally(self) -> Tally:
        return self._reached[0]

    @property
    def batches(self) -> list[Batch]:
        return self._batches[: self._reached[1]]

    def add(self, batch: Batch) -> None:
        if self._keeps:
            self._batches.append(batch)
        # One assignment, so that Ctrl-C cannot part the tally from its rows.
        self._reached = self.tally.plus(batch.tally), len(self._batches)

    def finish(self, summary: object) -> None:
        pass

    def __enter__(self) -> None:
        pass

    def __exit__(self, *_: object) -> None:
        pass


def _seed_to_resume(path: Path) -> int | None:
    if earlier := Checkpoint.read(path):
        return earlier.seed
    # A new seed would replace a finished run's rows with others.
    if path.exists():
        raise RunError("nothing_to_resume", path=str(path))
    return None


def _check_outputs(rows: object, saves: object, out: object, resume: object) -> None:
    if rows is not None:
        check_choice("rows", rows, ("games", "rounds"))
    if checked_flag("resume", resume) and out is None:
        raise BadValue("needs_out", name="resume")
    if checked_flag("saves", saves) and rows == "rounds" and out is not None:
        raise BadValue("saves_need_game_rows")


def _result(job: Job, store: Output | _Memory, complete: bool) -> Simulation:
    tally, kept = store.tally, store.batches if isinstance(store, _Memory) else None
    moves = (played for batch in kept or () for played in batch.moves)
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
        seconds=store.seconds,
        rows=arrays(kept) if job.rows and kept is not None else None,
        saves=tuple(saves(job, 0, moves)) if job.saves and kept is not None else None,
        _players=job.players,
    )
