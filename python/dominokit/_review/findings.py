"""What a review finds."""

from dataclasses import dataclass, field
from statistics import fmean
from typing import Literal, get_args

from .. import _core
from .._base.intervals import Interval
from .._core import Move, View
from ..limits import MOST_MOVES

Verdict = Literal["inaccuracy", "mistake", "blunder"]
VERDICTS: tuple[Verdict, ...] = get_args(Verdict)


@dataclass(frozen=True)
class Judgement:
    """One choice. Its chances are those of `analyse`."""

    #: The move's place in the game or the transcript, from 1.
    number: int
    round: int
    move: Move
    best: Move
    #: The chance of winning the game after `move`.
    win_chance: float
    #: How much more `best` would have left.
    loss: float
    loss_ci: Interval
    verdict: Verdict | None
    #: What the seat knew.
    view: View = field(repr=False)


@dataclass(frozen=True)
class Findings:
    seat: int
    judgements: tuple[Judgement, ...] = field(repr=False)
    #: The chance as the seat could know it, with the number of moves made by then.
    chances: tuple[tuple[int, float], ...] = field(repr=False)
    #: What the seat's own hands were worth, against a fair deal.
    deal_luck: float
    #: Likewise for the tiles that it drew.
    draw_luck: float
    luck_ci: Interval
    playouts: int
    #: The seat's last view, for the names.
    _last: View = field(repr=False)
    #: The numbers of the moves that dealt a round.
    _deals: tuple[int, ...] = field(repr=False)
    _is_mirrored: bool = field(repr=False)

    @property
    def luck(self) -> float:
        return self.deal_luck + self.draw_luck

    @property
    def mean_loss(self) -> float:
        """For one choice."""
        return fmean(each.loss for each in self.judgements) if self.judgements else 0.0

    def worst(self, count: int = 3) -> tuple[Judgement, ...]:
        """The choices with a verdict, the greatest loss first."""
        count = _core.whole_number("count", count, 0, MOST_MOVES)
        faulted = (each for each in self.judgements if each.verdict)
        return tuple(sorted(faulted, key=lambda each: -each.loss)[:count])
