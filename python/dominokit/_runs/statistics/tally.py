"""Sums over deals. They are whole numbers, so no way of splitting a run can change them."""

from collections import Counter
from collections.abc import Mapping, Sequence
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
    #: What a tournament or a comparison adds up in the entrants' place, by name.
    sums: dict[str, int]
    deals: int = 0
    games: int = 0
    moves: int = 0
    rounds: int = 0
    blocked_rounds: int = 0

    @classmethod
    def empty(cls, entrants: int) -> Self:
        return cls((EntrantTally(Counter()),) * entrants, {})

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
        named = {name: index(total) for name, total in sums.get("sums", {}).items()}
        return cls(kept, named, *(index(sums[name]) for name in cls._fields[2:]))

    def to_plain(self) -> dict[str, Any]:
        return self._asdict() | {"entrants": [each._asdict() for each in self.entrants]}

    def plus(self, other: "Tally") -> "Tally":
        pairs = zip(self.entrants, other.entrants, strict=True)
        entrants = tuple(EntrantTally(*map(add, mine, theirs)) for mine, theirs in pairs)
        added = {name: self.sums.get(name, 0) + more for name, more in other.sums.items()}
        return Tally(entrants, self.sums | added, *map(add, self[2:], other[2:]))

    def repeatable(self) -> "Tally":
        """Without the timings and the order of counting, in which two runs may differ."""
        entrants = (
            each._replace(
                score_counts=Counter(dict(sorted(each.score_counts.items()))),
                decisions=0,
                nanoseconds=0,
            )
            for each in self.entrants
        )
        return self._replace(entrants=tuple(entrants))

    def without_score_counts(self) -> "Tally":
        """Only a run with a plot keeps them."""
        entrants = (each._replace(score_counts=Counter()) for each in self.entrants)
        return self._replace(entrants=tuple(entrants))


class Batch(NamedTuple):
    """The results of a range of deals."""

    tally: Tally
    #: The rows that were kept, as the engine's columns.
    columns: dict[str, bytes]
    #: For each column of text, what its numbers stand for.
    labels: Mapping[str, Sequence[str]]
    #: Each game's moves, if saves were asked for.
    moves: list[str]
    #: For each column of arrays, their length.
    widths: Mapping[str, int]

    @property
    def size(self) -> int:
        """The bytes of its rows."""
        return sum(map(len, self.columns.values())) + sum(map(len, self.moves))
