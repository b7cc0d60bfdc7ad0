"""Driving the engine's trainer a step at a time, until its budget is spent."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass
from hashlib import sha256
from time import perf_counter
from typing import Any, Literal, Self, TypeAlias

from ... import _core
from ..._base.checks import check_choice, check_type, checked_fraction, checked_items
from ..._base.errors import BadValue
from ..._base.json_header import json_header
from ..._game.rules import Rules
from ..._game.saved_options import saved_options
from ..._players.expert import ModelPlayer
from ..._players.league import SeatLists, lists_for_engine
from ..._players.model import Model, TrunkUse, checked_names
from ..._players.player import Player, for_engine, in_a_seat, player_name
from ...limits import MOST_MODEL_LAYERS, MOST_TRAINING_SECONDS, SEEDS, WIDEST_MODEL
from ..execution.runner import Runner
from ..job import checked_count

PlayFor: TypeAlias = Literal["game", "round"]
Tables: TypeAlias = Sequence[tuple[Rules, SeatLists]]

_USUAL_SECONDS = 60
_USUAL_HIDDEN = (32, 16)
_MOST_DECISIONS = 10**15


@dataclass(frozen=True)
class Budget:
    """Training ends with whichever of these runs out first."""

    seconds: float | None = None
    games: int | None = None
    decisions: int | None = None

    @classmethod
    def checked(cls, seconds: float | None, games: int | None, decisions: int | None) -> Self:
        if seconds is not None:
            seconds = checked_fraction("seconds", seconds, MOST_TRAINING_SECONDS)
        if games is not None:
            games = checked_count("games", games)
        if decisions is not None:
            decisions = _core.whole_number("decisions", decisions, 1, _MOST_DECISIONS)
        return cls(seconds or (None if games or decisions else _USUAL_SECONDS), games, decisions)

    def spent(self, seconds: float, games: int, decisions: int) -> float:
        parts = (seconds, self.seconds), (games, self.games), (decisions, self.decisions)
        return min(max(used / most for used, most in parts if most), 1)


@dataclass(frozen=True)
class Recipe:
    """How to train, with every choice made."""

    seed: int
    start: Model | None
    features: list[str] | None
    hidden: list[int]
    trunk: TrunkUse
    play_for: PlayFor
    learning_rate: float
    imitate: Player | None

    @classmethod
    def checked(
        cls,
        rules: Rules,
        seed: int = 0,
        start: Model | None = None,
        features: Iterable[str] | None = None,
        hidden: Iterable[int] | None = None,
        trunk: TrunkUse | None = None,
        play_for: PlayFor | None = None,
        learning_rate: float | None = None,
        imitate: Player | None = None,
    ) -> Self:
        check_type("start", start, Model | None, "a Model")
        check_choice("trunk", trunk, (None, "moves", "chances", "none"))
        check_choice("play_for", play_for, (None, "game", "round"))
        has_a_shape = features is not None or hidden is not None
        if start and has_a_shape:
            raise BadValue("start_has_a_shape")
        if trunk is None:
            # In the games with a hub, the trunk has not been seen to choose better moves.
            trunk = (
                start.trunk if start else "none" if has_a_shape or rules.lowest_wins else "moves"
            )
        if learning_rate is None:
            learning_rate = 0.003 if trunk == "moves" else 0.006
        return cls(
            _core.whole_number("seed", seed, 0, SEEDS - 1),
            start,
            None if features is None else checked_names(features),
            _checked_widths(_USUAL_HIDDEN if hidden is None else hidden),
            trunk,
            play_for or ("game" if trunk == "moves" else "round"),
            checked_fraction("learning_rate", learning_rate, 1),
            None if imitate is None else in_a_seat(imitate),
        )


class Trainer:
    """The engine's trainer, at one table or at several of one game."""

    def __init__(self, tables: Tables, recipe: Recipe, budget: Budget) -> None:
        teacher = recipe.imitate
        self.native = _core.NativeTrainer(
            [(rules, lists_for_engine(lists)) for rules, lists in tables],
            recipe.start._native if recipe.start else None,
            recipe.features,
            recipe.hidden,
            None if teacher is None else for_engine(teacher),
            vars(recipe) | {"played_for": recipe.play_for},
        )
        seated = (each for _, lists in tables for players in lists for each in players)
        self.players = [each for each in (*seated, teacher) if each is not None]
        #: All that decides the model, as plain data.
        self.plan: dict[str, Any] = vars(recipe) | asdict(budget)
        self.plan |= {
            "start": recipe.start and recipe.start.name,
            "hidden": None if recipe.start else recipe.hidden,
            "imitate": _named(teacher),
            "tables": _described(tables),
        }
        self._budget, self.seconds = budget, 0.0
        #: Another program's command may hold paths and keys, so a model's file has only this of it.
        self.digest = sha256(json.dumps([*map(player_name, self.players)]).encode()).hexdigest()[
            :32
        ]

    @property
    def games(self) -> int:
        return self.native.progress[0]

    @property
    def spent(self) -> float:
        return self._budget.spent(self.seconds, *self.native.progress)

    def model(self) -> Model:
        games, decisions = self.native.progress
        done = {"games": games, "decisions": decisions, "complete": self.spent == 1}
        made = {"generator": json_header()["generator"], "plan": self.plan, "players": self.digest}
        return Model._of(self.native.model(json.dumps(made | done)))

    def steps(self, runner: Runner) -> Iterator[float]:
        """Train, and give the part of the budget that is spent after each step."""
        started, budget = perf_counter() - self.seconds, self._budget
        total = budget.games or budget.decisions or max(round(budget.seconds or 0), 1)
        while self.spent < 1:
            self.native.step(1 - self.spent, runner.threads)
            self.seconds = perf_counter() - started
            yield self.spent
            runner.report(int(self.spent * total), total)


def _described(tables: Tables) -> list[dict[str, Any]]:
    """A table that is repeated is listed once, with its count."""
    described = [
        json.dumps(
            {
                "options": saved_options(rules, len(lists)),
                "seats": [[_named(each) for each in players] for players in lists],
            }
        )
        for rules, lists in tables
    ]
    return [
        json.loads(each) | {"times": described.count(each)} for each in dict.fromkeys(described)
    ]


def _named(player: Player | None) -> str | None:
    if player is None:
        return None
    return player_name(player) if isinstance(player, str | ModelPlayer) else "own"


def _checked_widths(hidden: Iterable[int]) -> list[int]:
    widths = checked_items("hidden", hidden, "widths", MOST_MODEL_LAYERS - 1)
    return [_core.whole_number("a width", width, 1, WIDEST_MODEL) for width in widths]
