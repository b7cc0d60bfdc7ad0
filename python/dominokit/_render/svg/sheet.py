"""What a picture is drawn on, whatever its format. Lengths are in cells, each half a tile."""

from abc import ABC, abstractmethod

from ..._game.tiles import LaidTile
from .pips import COLOURS, Point

#: The ways that a tile's open end can point, in degrees.
RIGHT, DOWN = 0, 90

PALETTE = {
    "felt": "#1d6b4a",
    "tile": "#fbf6e9",
    "edge": "#b9ad8e",
    "rim": "#4a4433",
    "chalk": "#eef7f0",
    "cord": "#79b598",
    "end": "#0f422d",
    "accent": "#ffcf4d",
    "marker": "#ff6a55",
    **{f"pip-{number}": colour for number, colour in enumerate(COLOURS)},
}


class Sheet(ABC):
    """It takes tiles, labels and cords, and grows to hold them."""

    def __init__(self) -> None:
        self._corners: list[Point] = []

    def hold(self, x: float, y: float, reach_x: float = 0, reach_y: float = 0) -> None:
        """Keep this much room around a point in the picture."""
        self._corners += [(x - reach_x, y - reach_y), (x + reach_x, y + reach_y)]

    def bounds(self) -> tuple[float, float, float, float]:
        xs, ys = zip(*self._corners, strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    @abstractmethod
    def tile(self, laid: LaidTile, x: float, y: float, towards: int) -> None:
        """A tile centred on a point."""

    @abstractmethod
    def end(self, place: int, number: int, x: float, y: float, *, owed: bool) -> None:
        """An open end, with the number that it needs. An `owed` one must be played first."""

    @abstractmethod
    def marker(self, x: float, y: float) -> None:
        """A little engine, a cell wide."""

    @abstractmethod
    def label(self, text: str, x: float, y: float, most: float, colour: str = "chalk") -> None:
        """Text that starts at a point, cut to `most` cells."""

    @abstractmethod
    def cord(self, *points: Point) -> None:
        """A line under the tiles, between two that would touch on a larger table."""
