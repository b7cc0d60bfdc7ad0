"""How one seat or one player did."""

from dataclasses import dataclass, field
from math import isfinite
from typing import Any

from ... import _core
from ..._base.intervals import Interval, Share, mean_interval
from ..job import Job, side_size
from .tally import Tally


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
    ms_per_decision: float | None = field(compare=False)

    def _to_dict(self) -> dict[str, Any]:
        return {
            "player": self.player,
            "win_rate": self.win_rate,
            "win_rate_ci": list(self.win_rate_ci),
            "mean_score": self.mean_score,
            "mean_score_ci": list(self.mean_score_ci) if isfinite(self.mean_score_ci[0]) else None,
        }


def wins_of(job: Job, tally: Tally, entrant: int, out_of: int | None = None) -> Share:
    """An entrant's wins in each deal, as a share of `out_of`: by default, the seats it held."""
    held = job.seats_a_deal(entrant)
    sums, unit = tally.entrants[entrant], _core.WIN * (out_of or held)
    # A player in three seats of four still wins each game only once.
    most = min(held, job.wins_a_deal) / (out_of or held)
    return Share(tally.deals, sums.wins / unit, sums.wins_squared / unit**2, most)


def standings(job: Job, tally: Tally) -> tuple[Standing, ...]:
    def standing(entrant: int) -> Standing:
        sums, seats = tally.entrants[entrant], job.seats_a_deal(entrant)
        held = max(tally.deals, 1) * seats
        rate, is_exact = sums.wins / (held * _core.WIN), tally.deals and _always_wins(job, entrant)
        return Standing(
            player=job.names[entrant],
            win_rate=rate,
            win_rate_ci=(rate, rate) if is_exact else wins_of(job, tally, entrant).interval(),
            mean_score=sums.score / held,
            mean_score_ci=mean_interval(tally.deals, sums.score, sums.score_squared, seats),
            ms_per_decision=sums.nanoseconds / sums.decisions / 1e6 if sums.decisions else None,
        )

    return tuple(map(standing, range(len(job.players))))


def _always_wins(job: Job, entrant: int) -> bool:
    """Whether it holds as many seats on every side, so that no deal can change its rate."""
    sides = job.seats // side_size(job.rules)
    return all(
        len({lineup[side::sides].count(entrant) for side in range(sides)}) == 1
        for lineups in job.schedule
        for lineup in lineups
    )
