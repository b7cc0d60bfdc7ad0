"""What a search assumes and finds, and solving a round of Block."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from .. import _core
from .._base.checks import check_type, checked_flag
from .._base.intervals import Interval
from .._core import Game, Move, Position
from .model import Model

#: The model to search with, and whether to infer, as the engine takes them.
Assumed: TypeAlias = tuple[_core.NativeModel | None, bool]


@dataclass(frozen=True)
class Advice:
    """What a move leads to. It assumes that the seats play on as `analyse` was told.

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
    #: The chances that the seat's side wins this round, and that it ends in a block.
    round_chance: float = 0.0
    round_chance_ci: Interval = (0.0, 1.0)
    block_chance: float = 0.0
    block_chance_ci: Interval = (0.0, 1.0)
    #: How many points better the side does in this round than the other sides, on average.
    margin: float = 0.0
    margin_ci: Interval = (0.0, 0.0)


@dataclass(frozen=True)
class Solution:
    """How the round ends for the side to play, if everyone plays best."""

    outcome: Literal["win", "tie", "loss"]
    #: The side's score for the round, less the other side's.
    points: int
    #: A move that achieves it.
    move: Move


def assumed(model: Model | None, infer: bool) -> Assumed:
    check_type("model", model, Model | None, "a Model")
    return None if model is None else model._native, checked_flag("infer", infer)


def solve(position: Game | Position) -> Solution:
    """The exact result of a round of Block between two sides, with every hand known."""
    if not isinstance(position, Game | Position):
        raise TypeError(f"position must be a Game or a Position, not {type(position).__name__}")
    outcome, points, move = _core.solve(
        position.position() if isinstance(position, Game) else position
    )
    return Solution("win" if outcome > 0 else "loss" if outcome < 0 else "tie", points, move)
