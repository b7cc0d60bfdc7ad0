"""From the seed that a user gives a run to the seed of its first game."""

from ..limits import SEEDS

# 2³² (√2 − 1). The multiples of an irrational spread evenly, so k nearby seeds start at least
# 2³² / 3k games apart, which no hash could promise. Stored runs depend on it.
_STEP = 0x6A09E667


def scrambled_start(seed: int) -> int:
    return (seed + 1) * _STEP % SEEDS


def seed_that_picks(start: int) -> int:
    return (start * pow(_STEP, -1, SEEDS) - 1) % SEEDS
