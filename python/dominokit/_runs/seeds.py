"""The seeds of a run's deals: numbers that follow on, or texts made from one secret."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias, overload

from .. import _core
from .._base.errors import BadValue
from .._base.seeds import scrambled_start
from .._game.rules import Block
from ..limits import SEEDS


@dataclass(frozen=True)
class SecretSeeds(Sequence[str]):
    """The texts `SECRET-0`, `SECRET-1` and so on."""

    secret: str
    numbers: range

    @overload
    def __getitem__(self, at: int) -> str: ...
    @overload
    def __getitem__(self, at: slice) -> "SecretSeeds": ...
    def __getitem__(self, at: int | slice) -> "str | SecretSeeds":
        if isinstance(at, slice):
            return SecretSeeds(self.secret, self.numbers[at])
        return self.numbered(self.numbers[at])

    def __len__(self) -> int:
        return len(self.numbers)

    def __contains__(self, seed: object) -> bool:
        number = str(seed).rpartition("-")[2][:20]
        return number.isdecimal() and int(number) in self.numbers and seed == self.numbered(number)

    def numbered(self, number: int | str) -> str:
        return f"{self.secret}-{int(number)}"


Seeds: TypeAlias = range | SecretSeeds


def number_of(seed: int | str) -> int:
    """What the engine calls the deal of a run's seed."""
    return seed if isinstance(seed, int) else int(seed.rpartition("-")[2])


def ends_of(seeds: Seeds) -> list[int | str]:
    """The first and the last. A run that was stopped at once has them the wrong way round."""
    if isinstance(seeds, range):
        return [seeds.start, seeds.stop - 1]
    return [seeds.numbered(number) for number in ends_of(seeds.numbers)]


def to_record(seeds: Seeds) -> dict[str, Any]:
    return {"seeds": ends_of(seeds)} | (
        {} if isinstance(seeds, range) else {"secret": seeds.secret}
    )


def from_record(record: Mapping[str, Any]) -> Seeds:
    first, last = record["seeds"]
    if "secret" in record:
        return SecretSeeds(str(record["secret"]), range(number_of(last) + 1))
    return range(first, last + 1)


def seeds_from(first: int, count: int) -> range:
    first = _core.whole_number("first_seed", first, 0, SEEDS - 1)
    if first + count > SEEDS:
        raise BadValue("seeds_run_out", seed=first, count=count, last=SEEDS - 1)
    return range(first, first + count)


def seeds_picked_by(seed: int | str, count: int) -> Seeds:
    if not isinstance(seed, str):
        start = scrambled_start(_core.whole_number("seed", seed, 0, SEEDS - 1))
        return seeds_from(min(start, max(SEEDS - count, 0)), count)
    if not seed.strip() or not seed.isprintable():
        raise BadValue("not_a_secret")
    seeds = SecretSeeds(str(seed), seeds_from(0, count))
    # The engine says which texts are seeds, and the last is the longest.
    _core.Game(Block(), 2, seed=seeds[-1])
    return seeds
