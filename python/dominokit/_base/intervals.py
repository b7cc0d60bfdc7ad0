"""95% intervals from exact sums."""

from math import inf, sqrt
from typing import NamedTuple

Interval = tuple[float, float]

#: The normal quantile that leaves 2.5% on each side.
Z = 1.959963984540054
_ADDED = Z * Z / 2


class Share(NamedTuple):
    """A sample of shares from 0 to `most`.

    Its estimates are Agresti and Coull's, carried over to shares: about two whole wins and two
    losses join the sample. So an interval keeps a width where every deal gives the same share.
    """

    size: int
    total: float
    squares: float
    most: float = 1.0

    @property
    def padded_size(self) -> float:
        return self.size + 2 * _ADDED

    @property
    def centre(self) -> float:
        return (self.total + _ADDED * self.most) / self.padded_size

    @property
    def variance(self) -> float:
        return (self.squares + _ADDED * self.most**2) / self.padded_size - self.centre**2

    def interval(self) -> Interval:
        margin = Z * sqrt(self.variance / self.padded_size)
        return max(self.centre - margin, 0.0), min(self.centre + margin, self.most)


def mean_interval(count: int, total: int, squares: int, unit: int = 1) -> Interval:
    """For the mean of `count` values in steps of `1 / unit`, by the normal approximation."""
    if count < 2:
        return -inf, inf
    mean = total / (count * unit)
    margin = (
        Z * sqrt(max(count * squares - total * total, 0) / (count * count * (count - 1))) / unit
    )
    return mean - margin, mean + margin
