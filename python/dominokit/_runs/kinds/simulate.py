"""Many games with each player in a fixed seat."""

from dataclasses import dataclass, field
from functools import reduce
from os import PathLike
from typing import Any, Unpack

from ... import _core
from ..._base.checks import checked_flag
from ..._base.errors import BadValue
from ..._core import Game, Position, View
from ..._game.rules import Rules
from ..._players.player import Player, computer_move
from ..entrants import GivenNames, Seats, checked_seats
from ..execution.local import play_here
from ..execution.rows import Rows, saves
from ..job import Job, checked_count, provenance
from ..output.plots import Plot
from ..output.tabular import Table, Tabular, columns_of, title_of
from ..run import Run, Snapshot
from ..seeds import Seeds, ends_of, number_of
from ..start import Start, game_from
from ..statistics.standing import Standing, standings
from ..statistics.tally import Batch
from .setup import RunOptions, Setup, takes_run_options


@dataclass(frozen=True)
class Simulation(Tabular):
    """What `simulate` found."""

    rules: Rules
    #: The seeds of the games, one each.
    seeds: Seeds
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
    #: What each game went on from, if not a fresh deal.
    start: View | Game | None = field(default=None, repr=False)
    infer: bool = field(default=True, repr=False)
    _given_names: GivenNames = field(default=(), compare=False, repr=False)

    def replay(self, seed: int | str) -> Any:
        """The finished `Game` that these players make of `seed`.

        From a position without its moves no game can be dealt, and it is the last `Position`.
        """
        seats = len(self.seats)
        if isinstance(self.seeds, range):
            seed = _core.whole_number("seed", seed, self.seeds.start, self.seeds.stop - 1)
        elif not isinstance(seed, str) or seed not in self.seeds:
            first, last = ends_of(self.seeds)
            raise BadValue("not_this_runs_seed", first=first, last=last)
        if self.start is not None:
            return self._played_on(Start(self.start, self.infer), seed)
        game = Game(self.rules, seats, seed=seed, computers=[True] * seats)
        while game.phase != "finished":
            player = self._players[game.to_play or 0]
            game = game.play(computer_move(game, player, player_seed=self.player_seed))
        return game

    def _played_on(self, start: Start, seed: int | str) -> Game | Position:
        names, played = [each.player for each in self.seats], list[Batch]()
        job = Job.in_their_seats(
            self.rules,
            self._players,
            names,
            seeds=self.seeds,
            player_seed=self.player_seed,
            saves=True,
            start=start,
        )
        deal = number_of(seed) - job.seed
        play_here(job, range(deal, deal + 1), 1, played.append)
        position, (moves,) = _core.NativePlan(job).beginning(number_of(seed)), played[0].moves
        if start.has_moves:
            return game_from(position, seed, moves)
        return reduce(Position.play, filter(None, moves.split(",")), position)

    def to_dict(self) -> dict[str, Any]:
        """The summary as plain data."""
        players = (each.player for each in self.seats)
        counts = ("complete", "games", "moves", "rounds", "blocked_rounds", "seconds")
        return {
            **provenance(
                self.rules,
                len(self.seats),
                self.seeds,
                self.player_seed,
                players,
                self._given_names,
            ),
            **(
                {}
                if self.start is None
                else {"start": Start(self.start, self.infer).digest(), "infer": self.infer}
            ),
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


@takes_run_options
def simulate(
    rules: Rules,
    seats: Seats,
    *,
    games: int = 10_000,
    start: View | Game | None = None,
    infer: bool = True,
    saves: bool = False,
    plot: str | PathLike[str] | None = None,
    **options: Unpack[RunOptions],
) -> Simulation:
    """Play `games` games between `seats`.

    With `start`, each goes on from there. A view's hidden tiles are dealt afresh, heeding the
    others' past choices unless `infer` is false. A game keeps every hand.

    A number as `seed` picks where their seeds start, and `first_seed` says it outright. Text is a
    secret from which they are made; a run that seats another program draws one.

    `rows` keeps a row for each of the "games", "rounds" or "moves", and `saves` each game's save.
    With `out` they stream to that file, and `resume` goes on with a run that was cut short.
    A file that is already there is replaced only with `overwrite`.
    """
    players, saves = checked_seats(rules, seats), checked_flag("saves", saves)
    origin = None if start is None else Start.checked(start, infer, rules, len(players))
    if origin and saves and not origin.has_moves:
        raise BadValue("position_is_no_game")
    setup = Setup(players, checked_count("games", games), options, plot)
    if saves and setup.to.rows != "games" and setup.to.path:
        raise BadValue("saves_need_game_rows")
    job = setup.job(rules, players, saves=saves, score_counts=plot is not None, start=origin)
    run = _Simulating(setup.seeds, job)
    return setup.execute(run, lambda picture, _, tally: picture.simulation(job, tally))


class _Simulating(Run[Simulation]):
    def identity(self) -> dict[str, Any]:
        job = self.job
        own = {
            "saves": job.saves,
            "plot": job.score_counts,
            "start": job.start and job.start.digest(),
        }
        return self._identity(job.names, job.players, **own)

    def result(self, snapshot: Snapshot) -> Simulation:
        job, tally, batches = self.job, snapshot.tally, snapshot.batches
        moves = (played for batch in batches or () for played in batch.moves)
        return Simulation(
            rules=job.rules,
            moves=tally.moves,
            rounds=tally.rounds,
            blocked_rounds=tally.blocked_rounds,
            seats=standings(job, tally),
            saves=tuple(saves(job, 0, moves)) if job.saves and batches is not None else None,
            _players=job.players,
            start=job.start.source if job.start else None,
            infer=job.start is None or job.start.infer,
            **self._shared_fields(snapshot),
        )
