"""What lies on the table in each game: the types of `game.table` and `view.table`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias

from ._game.tiles import LaidTile, Tile

__all__ = ["Arm", "Feet", "FootArm", "Layout", "Line", "Train", "Trains"]


@dataclass(frozen=True)
class Train:
    #: None for the Mexican Train.
    owner: int | None
    tiles: tuple[LaidTile, ...]
    end: int
    marker: bool


@dataclass(frozen=True)
class Trains:
    """The table in Mexican Train."""

    #: By place: each seat's, then the Mexican Train.
    trains: tuple[Train, ...]
    #: The trains with an uncovered double. The last is owed first.
    uncovered: tuple[int, ...]
    #: The seat to play may lay another double before covering.
    chaining: bool
    #: The seat to play is in its opening, under `opening="train"`.
    opening: bool

    @property
    def mexican(self) -> int:
        """The Mexican Train's place."""
        return len(self.trains) - 1


@dataclass(frozen=True)
class Arm:
    tiles: tuple[LaidTile, ...]
    end: int


@dataclass(frozen=True)
class Line:
    """The table in Draw, Block and All Fives."""

    #: The tile that was led, its low number to the left. None too if only the ends were given.
    first: Tile | None
    #: By place. Arms 0 and 1 run left and right from the first tile, 2 and 3 from the spinner.
    arms: tuple[Arm, ...]
    spinner: Tile | None
    #: The sum of the ends, in All Fives.
    count: int | None


@dataclass(frozen=True)
class FootArm:
    #: The arm from whose double this one starts; None for the hub, and for a position's end.
    parent: int | None
    tiles: tuple[LaidTile, ...]
    #: None once the arm's foot is full.
    end: int | None


@dataclass(frozen=True)
class Feet:
    """The table in Chicken Foot."""

    #: By place. Arm 0 is the hub, and holds no tile of its own.
    arms: tuple[FootArm, ...]
    #: The place whose double is owed toes.
    foot: int | None
    toes_owed: int


Layout: TypeAlias = Trains | Line | Feet


def _from_engine(shape: str, data: dict[str, Any]) -> Layout:
    shapes: dict[str, Callable[..., Layout]] = {"line": _line, "trains": _trains, "feet": _feet}
    return shapes[shape](**data)


def _line(arms: list[Any], first: int | None, spinner: int | None, count: int | None) -> Layout:
    led, spun = (None if tile is None else Tile(tile) for tile in (first, spinner))
    return Line(led, _rows(Arm, arms), spun, count)


def _trains(trains: list[Any], uncovered: list[int], **flags: bool) -> Layout:
    return Trains(_rows(Train, trains), tuple(uncovered), **flags)


def _feet(arms: list[Any], foot: int | None, toes_owed: int) -> Layout:
    return Feet(_rows(FootArm, arms), foot, toes_owed)


def _rows(make: Callable[..., Any], rows: list[dict[str, Any]]) -> tuple[Any, ...]:
    return tuple(
        make(**row | {"tiles": tuple(LaidTile(**laid) for laid in row["tiles"])}) for row in rows
    )
