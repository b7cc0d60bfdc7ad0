"""Small values that a game is given or tells."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from typing import Any, Literal

from .._base.checks import check_list
from .._core import Move, whole_number
from .rules import MOST_COUNTED
from .tiles import Tile, TileLike
from .typed import read_tiles

# More than any set holds. The cap stops an endless iterable; the engine then names the fault.
_MOST_ITEMS = 256


@dataclass(frozen=True)
class Event:
    """A move as the table saw it."""

    #: None for the move that deals a round.
    seat: int | None
    move: Move
    #: What the move scored at once: a count of the ends, or a bonus in the middle of a round.
    points: int


@dataclass(frozen=True)
class RoundResult:
    """How a round ended."""

    hub: int | None
    leader: int
    ending: Literal["domino", "blocked", "target"]
    #: The seat that laid its last tile.
    out: int | None
    winners: tuple[int, ...]
    #: The pips left in each hand.
    pips: tuple[int, ...]
    #: What the round added to each total. Partners both have their side's.
    scores: tuple[int, ...]


@dataclass(frozen=True, init=False, repr=False)
class Deal:
    """A first round arranged by hand. Tiles that it leaves out take no part in that round."""

    hands: tuple[tuple[Tile, ...], ...]
    #: Drawn from the front.
    boneyard: tuple[Tile, ...]
    #: The round at which the game starts, from 0.
    round: int = 0
    #: Each seat's total from the rounds before.
    totals: tuple[int, ...] | None = None
    #: The seat that leads, whatever the rules say.
    leader: int | None = None
    #: What tied blocks have left for the winners of a later round, under `tie="carry"`.
    carried: int = 0

    def __init__(
        self,
        hands: Iterable[Iterable[TileLike]],
        boneyard: Iterable[TileLike] = (),
        *,
        round: int = 0,
        totals: Iterable[int] | None = None,
        leader: int | None = None,
        carried: int = 0,
    ) -> None:
        check_list("hands", hands, "hands")
        vars(self).update(
            hands=tuple(map(_tiles, islice(hands, _MOST_ITEMS))),
            boneyard=_tiles(boneyard),
            round=whole_number("round", round, 0, MOST_COUNTED),
            totals=None if totals is None else _totals(totals),
            leader=None if leader is None else whole_number("leader", leader, 0, _MOST_ITEMS - 1),
            carried=whole_number("carried", carried, 0, MOST_COUNTED),
        )

    def __repr__(self) -> str:
        start = "".join(f", {name}={value}" for name, value in start_of(self).items())
        return f"Deal(hands={self.hands}, boneyard={self.boneyard}{start})"


def start_of(deal: Deal) -> dict[str, Any]:
    """Those of `round`, `totals`, `leader` and `carried` that were given."""
    given = {"round": deal.round or None, "totals": deal.totals, "leader": deal.leader}
    given["carried"] = deal.carried or None
    return {name: value for name, value in given.items() if value is not None}


def _totals(totals: Iterable[int]) -> tuple[int, ...]:
    check_list("totals", totals, "numbers")
    given = islice(totals, _MOST_ITEMS)
    return tuple(whole_number("a total", total, 0, MOST_COUNTED) for total in given)


def _tiles(tiles: Iterable[TileLike]) -> tuple[Tile, ...]:
    if isinstance(tiles, str):
        return read_tiles(tiles)
    check_list("a hand or a boneyard", tiles, "tiles")
    return tuple(map(Tile, islice(tiles, _MOST_ITEMS)))
