"""A run of tiles that turns a corner wherever it meets the edge of its room."""

from collections.abc import Iterable
from dataclasses import dataclass

from ..._game.tiles import LaidTile
from .canvas import DOWN, LEFT, RIGHT, UP, Canvas
from .pips import Point

# Rows are a little more than a tile apart, so that doubles lying across them never meet.
_ROW = 2.08


@dataclass
class Snake:
    canvas: Canvas
    #: The open edge of the last tile, on the middle of its row.
    x: float
    y: float
    left: float
    right: float
    #: 1 for rightwards, -1 for leftwards.
    heading: int = 1
    #: 1 if the rows go down the picture, -1 if up.
    drift: int = 1
    #: The last tile stands on end, and the next starts a row beyond it.
    at_corner: bool = False

    def lay(self, tiles: Iterable[LaidTile]) -> None:
        for laid in tiles:
            across = laid.touching == laid.open and not self.at_corner
            length = 1 if across else 2
            room = self.right - self.x if self.heading > 0 else self.x - self.left
            # A cell stays free for the corner, or for the open end.
            if room < length + 1 and not self.at_corner:
                self._turn(laid)
                continue
            towards = DOWN if across else RIGHT if self.heading > 0 else LEFT
            self.canvas.tile(laid, self.x + self.heading * length / 2, self.y, towards)
            self.x += self.heading * length
            self.at_corner = False

    @property
    def tip(self) -> Point:
        """Where the open end is shown."""
        return self.x + self.heading * (0.5 if self.at_corner else 0.62), self.y

    @property
    def outward(self) -> int:
        """The side of the open end that is clear of tiles."""
        return -self.heading if self.at_corner else self.heading

    def _turn(self, laid: LaidTile) -> None:
        towards = DOWN if self.drift > 0 else UP
        self.canvas.tile(laid, self.x + self.heading / 2, self.y + self.drift / 2, towards)
        self.x += self.heading
        self.y += self.drift * _ROW
        self.heading, self.at_corner = -self.heading, True
