"""Training a model by self-play, or against given players."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from os import PathLike
from typing import Any

from ..._base.checks import check_type, checked_flag
from ..._base.errors import BadValue, Interrupted
from ..._base.files import writable_path
from ..._game.rules import Rules, checked_rules
from ..._players.league import SeatLists, SeatPlayers, checked_lists
from ..._players.model import Model, TrunkUse
from ..._players.player import Player, player_name
from ..execution.runner import Progress, Runner
from ..job import side_size
from ..output.plots import Plot
from .match import Match, match
from .trainer import Budget, PlayFor, Recipe, Trainer
from .training_files import TrainingFiles

_POINTS_ON_THE_CURVE = 10
_LEAST_DEALS = 50
#: Training deals only from 2**31 up, so it never sees these.
_CURVE_SEED, _FINAL_SEED = 1_500_000_000, 1_000_000_000


@dataclass(frozen=True)
class Training:
    """Where training stood at one moment, and how that model did on seeds that it never saw."""

    model: Model
    games: int
    seconds: float = field(compare=False)
    #: The model is its first entrant.
    match: Match
    #: True for the last report, which has a longer match on seeds of its own.
    complete: bool

    def to_dict(self) -> dict[str, Any]:
        """The report as plain data."""
        facts = {name: getattr(self, name) for name in ("games", "seconds", "complete")}
        return {"model": self.model.name, **facts, "match": self.match.to_dict()}

    def _repr_html_(self) -> str:
        return f"<p>After {self.games:,} games of training:</p>{self.match._repr_html_()}"


def train(
    rules: Rules,
    seats: int | Iterable[SeatPlayers] | None = None,
    *,
    seconds: float | None = None,
    games: int | None = None,
    decisions: int | None = None,
    seed: int = 0,
    start: Model | None = None,
    features: Iterable[str] | None = None,
    hidden: Iterable[int] | None = None,
    trunk: TrunkUse | None = None,
    play_for: PlayFor | None = None,
    learning_rate: float | None = None,
    imitate: Player | None = None,
    out: str | PathLike[str] | None = None,
    resume: bool = False,
    plot: str | PathLike[str] | None = None,
    overwrite: bool = False,
    threads: int | None = None,
    progress: Progress | None = None,
    report: Callable[[Training], None] | None = None,
) -> Model:
    """Train a new model, or `start`, for `seconds` (by default 60), `games` or `decisions`.

    `seats` is a number, for self-play, or says for each seat who holds it: None for the learner,
    any player, or a list from which one is drawn for each game. With `imitate` it begins by copying
    that player. `report` is given the learning curve point by point, and last the final match.

    `out` is saved to every few seconds, and `resume` goes on from there. A file that is already
    there is replaced only with `overwrite`.
    """
    lists = checked_lists(rules, checked_rules(rules).usual_seats if seats is None else seats)
    shape = start, features, hidden, trunk
    recipe = Recipe.checked(rules, seed, *shape, play_for, learning_rate, imitate)
    trainer = Trainer([(rules, lists)], recipe, Budget.checked(seconds, games, decisions))
    check_type("report", report, Callable | None, "callable")
    resume, overwrite = checked_flag("resume", resume), checked_flag("overwrite", overwrite)
    if resume and out is None:
        raise BadValue("needs_out", name="resume")
    runner, picture = Runner(threads, None, None, progress), Plot.to(plot, overwrite)
    files = None if out is None else TrainingFiles(writable_path(out), trainer)
    finished = files.take_over(resume, overwrite) if files else None
    curve = _Curve(rules, lists, trainer, threads, report) if report or picture else None
    try:
        for spent in () if finished else trainer.steps(runner):
            if files:
                files.keep_up()
            if curve:
                curve.keep_up(spent)
        model = finished or trainer.model()
        if curve:
            curve.measure(model, complete=True)
            if picture:
                points = [(each.games, each.match.entrants[0]) for each in curve.points]
                picture.training(rules, len(lists), points, player_name(curve.opponent))
    except KeyboardInterrupt:
        model = finished or trainer.model()
        if out is not None and not finished:
            # A step may have been cut short, so the checkpoint stays as it is.
            model.save(out)
        raise Interrupted(model) from None
    return model


class _Curve:
    """Matches along the way, against the first opponent that was named, or else `classic`."""

    def __init__(
        self,
        rules: Rules,
        lists: SeatLists,
        trainer: Trainer,
        threads: int | None,
        report: Callable[[Training], None] | None,
    ) -> None:
        named = (player for players in lists for player in players if player is not None)
        self.opponent: Player = next(named, "classic")
        self._rules, self._seats, self._threads = rules, len(lists), threads
        self._trainer, self._report, self._first = trainer, report, trainer.model()
        self._first_seconds, self._tenths = (
            trainer.seconds,
            int(trainer.spent * _POINTS_ON_THE_CURVE),
        )
        self._deals = _LEAST_DEALS
        self.points: list[Training] = []

    def keep_up(self, spent: float) -> None:
        trainer, tenths = self._trainer, int(spent * _POINTS_ON_THE_CURVE)
        if tenths > self._tenths and not self.points:
            # The pace is known by now, so the matches can be held to a few percent of the time.
            self._deals = min(
                max(int(trainer.games / spent / 50 / self._seats), _LEAST_DEALS), 20_000
            )
            self.measure(self._first, seconds=self._first_seconds)
        if self._tenths < tenths < _POINTS_ON_THE_CURVE:
            self.measure(trainer.model())
        self._tenths = tenths

    def measure(self, model: Model, seconds: float | None = None, complete: bool = False) -> None:
        side = self._seats // side_size(self._rules)
        seats = [self.opponent if seat % side else model for seat in range(self._seats)]
        deals, seed = (5 * self._deals, _FINAL_SEED) if complete else (self._deals, _CURVE_SEED)
        result = match(self._rules, seats, deals=deals, first_seed=seed, threads=self._threads)
        games = (model.made or {}).get("games", 0)
        seconds = self._trainer.seconds if seconds is None else seconds
        self.points.append(Training(model, games, seconds, result, complete))
        if self._report:
            self._report(self.points[-1])
