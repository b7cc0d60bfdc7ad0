"""95% intervals from exact sums."""

from math import inf, sqrt

Interval = tuple[float, float]

#: The normal quantile that leaves 2.5% on each side.
Z = 1.959963984540054


def share_interval(count: int, total: int, squares: int, unit: int) -> Interval:
    """For the mean of `count` shares from 0 to 1, whose sums are in steps of `1 / unit`.

    This is Agresti and Coull's interval, carried over to shares: about two whole wins and two
    losses join the sample. So it keeps a width where every deal gives the same share.
    """
    added = Z * Z / 2
    size = count + 2 * added
    mean = (total / unit + added) / size
    variance = (squares / unit**2 + added) / size - mean * mean
    margin = Z * sqrt(max(variance, 0.0) / size)
    return max(mean - margin, 0.0), min(mean + margin, 1.0)


def mean_interval(count: int, total: int, squares: int, unit: int = 1) -> Interval:
    """For the mean of `count` values, by the normal approximation."""
    if count < 2:
        return -inf, inf
    mean = total / (count * unit)
    margin = Z * sqrt((count * squares - total * total) / (count * count * (count - 1))) / unit
    return mean - margin, mean + margin
