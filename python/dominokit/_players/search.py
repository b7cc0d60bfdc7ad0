"""Ranking a seat's moves, and solving a round of Block."""

from dataclasses import dataclass
from typing import Literal

from .. import _core
from .._base.checks import check_type, checked_fraction
from .._base.errors import BadValue
from .._base.intervals import Interval
from .._core import Game, Move, Position, Stream, View
from ..limits import MOST_PLAYOUTS, MOST_SECONDS
from .model import Model


@dataclass(frozen=True)
class Advice:
    """What a move leads to. It assumes that every seat plays on as the model does.

    The 95% intervals cover the sampling alone.
    """

    move: Move
    #: The chance of winning the game.
    win_chance: float
    win_chance_ci: Interval
    #: What this round is expected to add to the seat's total.
    score: float
    score_ci: Interval
    playouts: int
    #: How far its chance is below the best move's. With 0 in the interval, it may be as good.
    loss: float = 0.0
    loss_ci: Interval = (0.0, 0.0)


@dataclass(frozen=True)
class Solution:
    """How the round ends for the side to play, if everyone plays best."""

    outcome: Literal["win", "tie", "loss"]
    #: The winning side's score: negative if that is the other side.
    points: int
    #: A move that achieves it.
    move: Move


def analyse(
    view: View,
    *,
    playouts: int | None = None,
    seconds: float | None = None,
    seed: int = 0,
    model: Model | None = None,
    infer: bool = True,
) -> tuple[Advice, ...]:
    """The seat's legal moves, the best first. They share `playouts`, or else `seconds`.

    Every seat plays on as `model`, or else as `learned`. Unless `infer` is false, the others are
    taken to have played much so until now too.
    """
    if not isinstance(view, View):
        raise TypeError(f"view must be a View, such as game.view(0), not {type(view).__name__}")
    if playouts is not None and seconds is not None:
        raise BadValue("one_effort")
    count = 0 if playouts is None else _core.whole_number("playouts", playouts, 1, MOST_PLAYOUTS)
    ranked = _core.hint(view, assumed(model, infer), count, _milliseconds(seconds), Stream(seed))
    return tuple(Advice(Move.parse(each.pop("move")), **each) for each in ranked)


def assumed(model: Model | None, infer: bool) -> tuple[_core.NativeModel | None, bool]:
    """What a search assumes, as the engine takes it."""
    check_type("model", model, Model | None, "a Model")
    check_type("infer", infer, bool, "True or False")
    return None if model is None else model._native, infer


def solve(position: Game | Position) -> Solution:
    """The exact result of a round of Block between two sides, with every hand known."""
    if not isinstance(position, Game | Position):
        raise TypeError(f"position must be a Game or a Position, not {type(position).__name__}")
    outcome, points, move = _core.solve(
        position.position() if isinstance(position, Game) else position
    )
    return Solution("win" if outcome > 0 else "loss" if outcome < 0 else "tie", points, move)


def _milliseconds(seconds: float | None) -> int:
    if seconds is None:
        return 0
    return max(round(1000 * checked_fraction("seconds", seconds, MOST_SECONDS)), 1)
