"""What a review finds."""

from dataclasses import dataclass, field
from typing import Any, Literal, get_args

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
    #: What the search assumed: the name of its model, and whether it heeded past choices.
    model: str = "learned"
    infer: bool = True

    @property
    def luck(self) -> float:
        return self.deal_luck + self.draw_luck

    @property
    def mean_loss(self) -> float:
        """For one choice."""
        return float(self._summary()["mean_loss"])

    def worst(self, count: int = 3) -> tuple[Judgement, ...]:
        """The choices with a verdict, the greatest loss first."""
        count = _core.whole_number("count", count, 0, MOST_MOVES)
        return tuple(self.judgements[at] for at in self._summary()["worst"][:count])

    def _summary(self) -> dict[str, Any]:
        """The engine's `Summary`. It is not a field, since stored reviews have none."""
        return _core.review_summary(self._for_engine())

    def _for_engine(self) -> dict[str, Any]:
        judgements = [
            vars(each) | {"move": str(each.move), "best": str(each.best)}
            for each in self.judgements
        ]
        return vars(self) | {"judgements": judgements}
