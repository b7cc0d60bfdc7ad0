"""Small values that a game is given or tells."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from typing import Literal

from .._core import Move
from .tiles import Tile, TileLike

# More than any set holds. The cap stops an endless iterable; the engine then names the fault.
_MOST_ITEMS = 256


@dataclass(frozen=True)
class Event:
    """A move as the table saw it."""

    #: None for the move that deals a round.
    seat: int | None
    move: Move
    #: What the lay scored at once, in All Fives.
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


@dataclass(frozen=True, init=False)
class Deal:
    """A first round arranged by hand. Tiles that it leaves out take no part in that round."""

    hands: tuple[tuple[Tile, ...], ...]
    #: Drawn from the front.
    boneyard: tuple[Tile, ...]

    def __init__(
        self, hands: Iterable[Iterable[TileLike]], boneyard: Iterable[TileLike] = ()
    ) -> None:
        if not isinstance(hands, Iterable):
            raise TypeError(f"hands must be a list of hands, not {type(hands).__name__}")
        object.__setattr__(self, "hands", tuple(map(_tiles, islice(hands, _MOST_ITEMS))))
        object.__setattr__(self, "boneyard", _tiles(boneyard))


def _tiles(tiles: Iterable[TileLike]) -> tuple[Tile, ...]:
    if isinstance(tiles, str | bytes) or not isinstance(tiles, Iterable):
        raise TypeError(f"a hand or a boneyard must be a list of tiles, not {type(tiles).__name__}")
    return tuple(map(Tile, islice(tiles, _MOST_ITEMS)))
