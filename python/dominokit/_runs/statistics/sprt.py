"""Wald's sequential probability ratio test, to stop a match once the answer is clear."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import log
from typing import Literal, TypeAlias

from ..._base.checks import checked_fraction
from ..._base.intervals import Share

Verdict: TypeAlias = Literal["better", "not_better"]

_FEWEST_DEALS_A_LOOK = 32


@dataclass(frozen=True)
class Sprt:
    """Does the first player win its fair share, or `margin` more (0.02 is two points more)?

    `alpha` is the chance of "better" for an equal player, and `beta` the chance of "not_better" for
    one that is better by the margin.
    """

    margin: float = 0.02
    alpha: float = 0.05
    beta: float = 0.05

    def __post_init__(self) -> None:
        vars(self).update({n: checked_fraction(n, value, 0.5) for n, value in vars(self).items()})


def log_likelihood_ratio(test: Sprt, share: Share, fair: float) -> float:
    """By the normal approximation, with the variance that the deals themselves show."""
    excess = share.total - share.size * (fair + test.margin / 2)
    return test.margin * excess / share.variance


def verdict_of(test: Sprt, ratio: float) -> Verdict | None:
    if ratio >= log((1 - test.beta) / test.alpha):
        return "better"
    return "not_better" if ratio <= log(test.beta / (1 - test.alpha)) else None


def looks(deals: int) -> Iterator[range]:
    """The deals between looks at the test. They are fixed, so every machine stops alike."""
    done = 0
    while done < deals:
        start, done = done, min(done + max(_FEWEST_DEALS_A_LOOK, done // 16), deals)
        yield range(start, done)
