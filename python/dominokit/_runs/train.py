"""Training a model by self-play, or against given players."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from os import PathLike
from typing import Any

from .._base.errors import Interrupted
from .._base.files import writable_path
from .._game.rules import Rules, checked_rules
from .._players.league import Lists, SeatPlayers, checked_lists
from .._players.model import Model
from .._players.player import Player, player_name
from .job import side_size
from .match import Match, match
from .plots import Plot
from .runner import Progress, Runner
from .trainer import Budget, Trainer

_POINTS_ON_THE_CURVE = 10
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
    seed: int = 0,
    start: Model | None = None,
    features: Iterable[str] | None = None,
    hidden: Iterable[int] | None = None,
    out: str | PathLike[str] | None = None,
    plot: str | PathLike[str] | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
    report: Callable[[Training], None] | None = None,
) -> Model:
    """Train a model for `seconds` (by default 60) or for `games`, from nothing or from `start`.

    `seats` is a number, for self-play, or says for each seat who holds it: None for the learner,
    any player, or a list from which one is drawn for each game. `out` is saved to every second,
    and `report` is given the learning curve point by point, and last the final match.
    """
    lists = checked_lists(rules, checked_rules(rules).usual_seats if seats is None else seats)
    budget = Budget.checked(seconds, games)
    if report is not None and not callable(report):
        raise TypeError(f"report must be callable, not {type(report).__name__}")
    runner, picture = Runner(threads, None, None, progress), Plot.to(plot)
    path = None if out is None else writable_path(out)
    trainer = Trainer([(rules, lists)], seed, start, features, hidden)
    curve = _Curve(rules, lists, trainer, threads, report) if report or picture else None
    try:
        for spent in trainer.steps(budget, runner, path):
            if curve:
                curve.keep_up(spent)
        if curve:
            curve.finish()
            if picture:
                points = [(each.games, each.match.entrants[0]) for each in curve.points]
                picture.training(rules, len(lists), points, player_name(curve.opponent))
    except KeyboardInterrupt:
        raise Interrupted(trainer.saved(path)) from None
    return trainer.model()


class _Curve:
    """Matches along the way, against the first opponent that was named, or else `classic`."""

    def __init__(
        self,
        rules: Rules,
        lists: Lists,
        trainer: Trainer,
        threads: int | None,
        report: Callable[[Training], None] | None,
    ) -> None:
        named = (player for players in lists for player in players if player is not None)
        self.opponent: Player = next(named, "classic")
        self._rules, self._seats, self._threads = rules, len(lists), threads
        self._trainer, self._report, self._first = trainer, report, trainer.model()
        self._deals = self._tenths = 0
        self.points: list[Training] = []

    def keep_up(self, spent: float) -> None:
        trainer, tenths = self._trainer, int(spent * _POINTS_ON_THE_CURVE)
        if tenths > self._tenths and not self._tenths:
            # The pace is known by now, so the matches can be held to a few percent of the time.
            self._deals = min(max(int(trainer.games / spent / 50 / self._seats), 8), 20_000)
            self._measure(self._first, 0, 0.0)
        if self._tenths < tenths < _POINTS_ON_THE_CURVE:
            self._measure(trainer.model(), trainer.games, trainer.seconds)
        self._tenths = tenths

    def finish(self) -> None:
        trainer = self._trainer
        self._measure(trainer.model(), trainer.games, trainer.seconds, complete=True)

    def _measure(self, model: Model, games: int, seconds: float, complete: bool = False) -> None:
        side = self._seats // side_size(self._rules)
        seats = [self.opponent if seat % side else model for seat in range(self._seats)]
        deals, seed = (5 * self._deals, _FINAL_SEED) if complete else (self._deals, _CURVE_SEED)
        result = match(self._rules, seats, deals=deals, seed=seed, threads=self._threads)
        self.points.append(Training(model, games, seconds, result, complete))
        if self._report:
            self._report(self.points[-1])
