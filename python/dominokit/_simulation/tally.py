"""Sums over deals. They are whole numbers, so no way of splitting a run can change them."""

from operator import add
from typing import Any, NamedTuple, Self


class EntrantTally(NamedTuple):
    """One deal is one sample: all that the entrant took from that deal's games."""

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
        return cls((EntrantTally(),) * entrants)

    @classmethod
    def from_engine(cls, sums: dict[str, Any], entrants: int) -> Self:
        kept = tuple(EntrantTally(**each) for each in sums["entrants"][:entrants])
        return cls(**sums | {"entrants": kept})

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
