"""Ratings from any results. A side's odds go by e to the power of its players' mean strength."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

from ..._base.errors import DominoError
from ..._base.intervals import Z
from .ratings import ELO, Rating

Side: TypeAlias = tuple[str, ...]
#: Each side of one game, with its share of the win.
Result: TypeAlias = tuple[tuple[Side, float], ...]

#: Strengths that are still on the move after so many of Newton's steps have no end.
_MOST_STEPS = 30
_MOST_NAMED = 6


def players_of(results: Iterable[Result]) -> list[str]:
    return list(dict.fromkeys(name for each in results for side, _ in each for name in side))


def with_fixed_pairs_joined(results: Counter[Result]) -> Counter[Result]:
    """Players who were never apart cannot be told apart, and count as one."""
    places = defaultdict(list)
    for at, result in enumerate(results):
        for number, (side, _) in enumerate(result):
            for name in side:
                places[name].append((at, number))
    alike = defaultdict(list)
    for name, own in places.items():
        alike[tuple(own)].append(name)
    joined = {name: "+".join(names) for names in alike.values() for name in names}
    return Counter(
        {
            tuple((tuple(map(joined.__getitem__, side)), won) for side, won in result): times
            for result, times in results.items()
        }
    )


def without_the_endless(results: Counter[Result]) -> tuple[Counter[Result], dict[str, str]]:
    """Sets aside those whose rating would have no end, with why. The rest are as in that limit."""
    everyone, unrated = players_of(results), dict[str, str]()
    while True:
        sides = [(side, won) for result in results for side, won in result]
        have_won = {name for side, won in sides if won > 0 for name in side}
        have_lost = {name for side, won in sides if won < 1 for name in side}
        if not (endless := have_won ^ have_lost):
            break
        # Those of a later pass did win and lose, but one of the two only against the unrated.
        for name in (each for each in everyone if each in endless):
            reason = "never_lost" if name in have_won else "never_won"
            unrated[name] = f"{reason}_to_the_rated" if unrated.keys() - endless else reason
        left = Counter[Result]()
        for result, times in results.items():
            kept = tuple(each for each in result if endless.isdisjoint(each[0]))
            if len(kept) > 1 and sum(won for _, won in kept) > 0.999:
                left[kept] += times
        results = left
    rated = {*players_of(results)}
    return results, {
        name: unrated.get(name, "met_no_rated") for name in everyone if name not in rated
    }


def fit(results: Mapping[Result, int], anchor: tuple[str, float] | None) -> list[Rating]:
    """They average 0, unless one is held fixed. The intervals take each game to stand alone."""
    import numpy as np

    names = players_of(results)
    _check_connected(results)
    strength, sums = np.zeros(len(names)), _Sums(results, names)
    slope, information = sums.at(strength)
    # Only differences count, so the direction that moves all ratings alike is filled in.
    sizes, directions = np.linalg.eigh(information + 1 / len(names))
    if sizes[0] < 1e-9:
        unclear = np.abs(directions[:, sizes < 1e-9]).max(axis=1) > 1e-6
        raise DominoError("ratings_not_apart", names=_some(np.compress(unclear, names)))
    for _ in range(_MOST_STEPS):
        step = np.linalg.solve(information + 1 / len(names), slope)
        if np.abs(step).max() < 1e-9:
            break
        strength += step / max(1, np.abs(step).max())
        slope, information = sums.at(strength)
    else:
        raise DominoError("ratings_endless", names=_some(np.compress(step > step.max() / 2, names)))
    covariance = np.linalg.inv(information + 1 / len(names)) - 1 / len(names)
    rating, variance = ELO * strength, covariance.diagonal()
    if anchor:
        at = names.index(anchor[0])
        rating, variance = (
            rating - rating[at] + anchor[1],
            variance + variance[at] - 2 * covariance[at],
        )
    margins = Z * ELO * np.sqrt(variance.clip(0))
    # Rounded, because the last bits of linear algebra differ between machines.
    ends = (np.round([rating + margins * side for side in (0, -1, 1)], 4) + 0.0).T.tolist()
    return [
        Rating(name, middle, (low, high))
        for name, (middle, low, high) in zip(names, ends, strict=True)
    ]


class _Sums:
    """The results as arrays: by result, side and member."""

    def __init__(self, results: Mapping[Result, int], names: list[str]) -> None:
        import numpy as np

        numbers = {name: at for at, name in enumerate(names)}
        shape = len(results), max(map(len, results)), max(len(s) for r in results for s, _ in r)
        self._members, self._weights = np.zeros(shape, int), np.zeros(shape)
        self._won, self._times = np.zeros(shape[:2]), np.array([*results.values()])[:, None]
        for at, result in enumerate(results):
            for place, (side, won) in enumerate(result):
                self._members[at, place, : len(side)] = [numbers[name] for name in side]
                self._weights[at, place, : len(side)], self._won[at, place] = 1 / len(side), won

    def at(self, strength: Any) -> tuple[Any, Any]:
        """The slope of the log of the likelihood, and Fisher's information."""
        import numpy as np

        members, weights, count = self._members, self._weights, len(strength)
        odds = np.exp((strength[members] * weights).sum(axis=2)) * (weights[:, :, 0] > 0)
        chances = odds / odds.sum(axis=1, keepdims=True)
        surprises = (self._times * (self._won - chances))[:, :, None] * weights
        information = np.zeros(count * count)
        for one, other in np.ndindex(chances.shape[1], chances.shape[1]):
            spread = self._times[:, 0] * chances[:, one] * ((one == other) - chances[:, other])
            cells = count * members[:, one, :, None] + members[:, other, None, :]
            added = spread[:, None, None] * weights[:, one, :, None] * weights[:, other, None, :]
            information += np.bincount(cells.ravel(), added.ravel(), count * count)
        slope = np.bincount(members.ravel(), surprises.ravel(), count)
        return slope, information.reshape(count, count)


def _check_connected(results: Iterable[Result]) -> None:
    groups: dict[str, set[str]] = {}
    for result in results:
        first, *others = (groups.setdefault(name, {name}) for name in players_of([result]))
        for other in (each for each in others if each is not first):
            first |= other
            groups |= dict.fromkeys(other, first)
    one = next(iter(groups.values()))
    if apart := [name for name in groups if name not in one]:
        joined = (name for name in groups if name in one)
        raise DominoError("ratings_apart", names=_some(joined), others=_some(apart))


def _some(names: Iterable[str]) -> str:
    listed = list(names)
    return ", ".join(listed[:_MOST_NAMED]) + ", ..." * (len(listed) > _MOST_NAMED)
