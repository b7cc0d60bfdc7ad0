"""Sums over deals. They are whole numbers, so no way of splitting a run can change them."""

from collections import Counter
from operator import add, index
from typing import Any, NamedTuple, Self


class EntrantTally(NamedTuple):
    """One deal is one sample: all that the entrant took from that deal's games."""

    #: How often each final score was made, if that was asked for.
    score_counts: Counter[int]
    #: In units of `_core.WIN`.
    wins: int = 0
    wins_squared: int = 0
    score: int = 0
    score_squared: int = 0
    decisions: int = 0
    nanoseconds: int = 0


class Tally(NamedTuple):
    entrants: tuple[EntrantTally, ...]
    deals: int = 0
    games: int = 0
    moves: int = 0
    rounds: int = 0
    blocked_rounds: int = 0

    @classmethod
    def empty(cls, entrants: int) -> Self:
        return cls((EntrantTally(Counter()),) * entrants)

    @classmethod
    def from_plain(cls, sums: dict[str, Any], entrants: int | None = None) -> Self:
        """From the engine's sums or a checkpoint's, keeping the first `entrants`."""
        kept = tuple(
            EntrantTally(
                Counter(
                    {int(score): index(times) for score, times in each["score_counts"].items()}
                ),
                *(index(each[name]) for name in EntrantTally._fields[1:]),
            )
            for each in sums["entrants"][:entrants]
        )
        return cls(kept, *(index(sums[name]) for name in cls._fields[1:]))

    def to_plain(self) -> dict[str, Any]:
        return self._asdict() | {"entrants": [each._asdict() for each in self.entrants]}

    def plus(self, other: "Tally") -> "Tally":
        pairs = zip(self.entrants, other.entrants, strict=True)
        entrants = tuple(EntrantTally(*map(add, mine, theirs)) for mine, theirs in pairs)
        return Tally(entrants, *map(add, self[1:], other[1:]))


class Batch(NamedTuple):
    """The results of a range of deals."""

    tally: Tally
    #: The rows that were kept, as the engine's 64-bit columns.
    columns: dict[str, bytes]
    #: Each game's moves, if saves were asked for.
    moves: list[str]
