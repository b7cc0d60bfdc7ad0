"""Bradley-Terry ratings on the Elo scale, with intervals."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import log

from ..._base.intervals import Interval, Share, Z

#: Points for each unit of log-odds: 400 points are odds of ten to one.
ELO = 400 / log(10)
_MOST_STEPS = 200


@dataclass(frozen=True)
class Rating:
    """On the Elo scale. Ratings average 0, unless one is held fixed."""

    player: str
    rating: float
    rating_ci: Interval


def fit(players: int, shares: Mapping[tuple[int, int], Share]) -> list[tuple[float, Interval]]:
    """Ratings that average 0, from the first player's share of the wins in each pair.

    The pairs must be independent. The intervals use the variance that each pair's deals show (the
    sandwich estimate), since games of one deal are not independent.
    """
    import numpy as np

    signs = np.zeros((len(shares), players))
    for row, (first, second) in enumerate(shares):
        signs[row, first], signs[row, second] = 1, -1
    size, seen, variance = np.array(
        [(share.padded_size, share.centre, share.variance) for share in shares.values()]
    ).T
    strength = np.zeros(players)
    for _ in range(_MOST_STEPS):
        expected = 1 / (1 + np.exp(-signs @ strength))
        information = signs.T * (size * expected * (1 - expected)) @ signs
        # Only differences count, so the direction that moves all ratings alike is left out.
        inverse = np.linalg.inv(information + 1 / players) - 1 / players
        step = inverse @ signs.T @ (size * (seen - expected))
        strength += step / max(1, np.abs(step).max())
        if np.abs(step).max() < 1e-10:
            break
    covariance = inverse @ (signs.T * (size * variance) @ signs) @ inverse
    margins = Z * ELO * np.sqrt(covariance.diagonal().clip(0))
    # Rounded, because the last bits of linear algebra differ between machines.
    ends = np.round([ELO * strength + margins * side for side in (0, -1, 1)], 4) + 0.0
    return [(rating, (low, high)) for rating, low, high in ends.T.tolist()]
