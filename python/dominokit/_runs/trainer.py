"""Driving the engine's trainer a step at a time, until its budget is spent."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from time import perf_counter

from .. import _core
from .._base.checks import checked_fraction
from .._base.errors import BadValue
from .._game.rules import Rules
from .._players.league import Lists, lists_for_engine
from .._players.model import Model, checked_names
from ..limits import MOST_MODEL_LAYERS, MOST_TRAINING_SECONDS, SEEDS, WIDEST_MODEL
from .job import checked_count
from .runner import Runner

_USUAL_SECONDS = 60
_USUAL_HIDDEN = (32, 16)
_SECONDS_A_SAVE = 1.0


@dataclass(frozen=True)
class Budget:
    """Training ends with whichever of these runs out first."""

    seconds: float | None
    games: int | None

    @classmethod
    def checked(cls, seconds: float | None, games: int | None) -> "Budget":
        if seconds is not None:
            seconds = checked_fraction("seconds", seconds, MOST_TRAINING_SECONDS)
        if games is None:
            return cls(seconds or _USUAL_SECONDS, None)
        return cls(seconds, checked_count("games", games))

    def spent(self, seconds: float, games: int) -> float:
        parts = (seconds, self.seconds), (games, self.games)
        return min(max(used / most for used, most in parts if most), 1)


class Trainer:
    """The engine's trainer, at one table or at several of one game."""

    def __init__(
        self,
        tables: Sequence[tuple[Rules, Lists]],
        seed: int,
        start: Model | None = None,
        features: Iterable[str] | None = None,
        hidden: Iterable[int] | None = None,
    ) -> None:
        if not isinstance(start, Model | None):
            raise TypeError(f"start must be a Model, not {type(start).__name__}")
        if start and (features is not None or hidden is not None):
            raise BadValue("start_has_a_shape")
        self._native = _core.NativeTrainer(
            [(rules, lists_for_engine(lists)) for rules, lists in tables],
            start._native if start else None,
            None if features is None else checked_names(features),
            _checked_widths(_USUAL_HIDDEN if hidden is None else hidden),
            _core.whole_number("seed", seed, 0, SEEDS - 1),
        )
        self.games, self.seconds = 0, 0.0

    def model(self) -> Model:
        return Model._of(self._native.model())

    def saved(self, path: Path | None) -> Model:
        model = self.model()
        if path:
            model.save(path)
        return model

    def steps(self, budget: Budget, runner: Runner, path: Path | None) -> Iterator[float]:
        """Train, and give the part of the budget that is spent after each step."""
        started = saved_at = perf_counter()
        spent, total = 0.0, budget.games or max(round(budget.seconds or 0), 1)
        while spent < 1:
            self.games = self._native.step(1 - spent, runner.threads)
            self.seconds = perf_counter() - started
            spent = budget.spent(self.seconds, self.games)
            if path and (spent == 1 or perf_counter() - saved_at > _SECONDS_A_SAVE):
                saved_at = perf_counter()
                self.saved(path)
            runner.report(int(spent * total), total)
            yield spent


def _checked_widths(hidden: Iterable[int]) -> list[int]:
    if isinstance(hidden, str | bytes) or not isinstance(hidden, Iterable):
        raise TypeError(f"hidden must be a list of widths, not {type(hidden).__name__}")
    widths = list(islice(hidden, MOST_MODEL_LAYERS))
    _core.whole_number("len(hidden)", len(widths), 0, MOST_MODEL_LAYERS - 1)
    return [_core.whole_number("a width", width, 1, WIDEST_MODEL) for width in widths]
