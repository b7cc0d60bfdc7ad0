"""Who sits where, so that no entrant is favoured by the seats or the tiles."""

from collections.abc import Sequence
from itertools import permutations

from ..._core import Stream
from ..entrants import Entrant
from ..job import Lineup, Schedule


def entrants_of(seats: Sequence[Entrant]) -> tuple[tuple[Entrant, ...], Lineup]:
    """The distinct players, and which of them holds each seat."""
    distinct = tuple(player for at, player in enumerate(seats) if seats.index(player) == at)
    return distinct, tuple(map(distinct.index, seats))


def distinct_names(players: Sequence[Entrant]) -> tuple[str, ...]:
    """Players' names, numbered where two different players share one."""
    names = [each.name for each in players]
    return tuple(
        f"{name}#{names[: at + 1].count(name)}" if names.count(name) > 1 else name
        for at, name in enumerate(names)
    )


def rotations(lineup: Lineup) -> tuple[Lineup, ...]:
    return tuple(dict.fromkeys(lineup[at:] + lineup[:at] for at in range(len(lineup))))


def sides_of(lineup: Lineup) -> list[list[int]]:
    """The partners, who sit opposite each other."""
    across = len(lineup) // 2
    return sorted(sorted(lineup[seat::across]) for seat in range(across))


def match_schedule(lineup: Lineup, teams: bool = False) -> Schedule:
    """Each rotation; and with three or more entrants, each order that parts no partners in turn."""
    if len(set(lineup)) < 3:
        return (rotations(lineup),)
    orders = sorted({min(rotations((lineup[0], *rest))) for rest in permutations(lineup[1:])})
    orders = [order for order in orders if not teams or sides_of(order) == sides_of(lineup)]
    # Shuffled, so that a match with fewer deals than orders still meets a fair sample of them.
    schedule = [rotations(order) for order in Stream(0).shuffled(orders)]
    # An order such as ABCABC has fewer rotations. They repeat, so that all deals weigh the same.
    return tuple(lineups * (len(lineup) // len(lineups)) for lineups in schedule)


def pair_schedule(seats: int) -> Schedule:
    """Two entrants in alternate seats. At an odd table each has the extra seat equally often."""
    first, second = (tuple((seat + start) % 2 for seat in range(seats)) for start in (0, 1))
    return (tuple(dict.fromkeys(rotations(first) + rotations(second))),)


def partners_schedule() -> Schedule:
    """Entrants 0 and 1 against 2 and 3. Each follows either opponent, in every other deal."""
    return rotations((0, 2, 1, 3)), rotations((0, 3, 1, 2))
