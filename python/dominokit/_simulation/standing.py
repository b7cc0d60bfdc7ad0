"""How one seat or one player did."""

from dataclasses import dataclass
from typing import Any, Self

from .. import _core
from .._public import public
from .intervals import Interval, mean_interval, share_interval
from .tally import EntrantTally


@public
@dataclass(frozen=True)
class Standing:
    """Rates and means are per seat held, and intervals are 95%, taken over deals."""

    player: str
    #: A shared win is split. Partners both have their side's.
    win_rate: float
    win_rate_ci: Interval
    mean_score: float
    mean_score_ci: Interval
    #: Over decisions with a choice. Only a match measures it.
    ms_per_decision: float | None

    @classmethod
    def _of(cls, player: str, sums: EntrantTally, deals: int, seats_a_deal: int) -> Self:
        unit, seats = _core.WIN * seats_a_deal, max(deals, 1) * seats_a_deal
        return cls(
            player=player,
            win_rate=sums.wins / (seats * _core.WIN),
            win_rate_ci=share_interval(deals, sums.wins, sums.wins_squared, unit),
            mean_score=sums.score / seats,
            mean_score_ci=mean_interval(deals, sums.score, sums.score_squared, seats_a_deal),
            ms_per_decision=sums.nanoseconds / sums.decisions / 1e6 if sums.decisions else None,
        )

    def _to_dict(self) -> dict[str, Any]:
        return {
            "player": self.player,
            "win_rate": self.win_rate,
            "win_rate_ci": list(self.win_rate_ci),
            "mean_score": self.mean_score,
        }
