"""Chicken Foot: a tree of arms, in which each double spreads its toes."""

from dataclasses import dataclass
from typing import NamedTuple

from ..._game.tiles import LaidTile
from ...layouts import Feet
from .canvas import DOWN, LEFT, RIGHT, Canvas
from .pips import Point
from .snake import Snake

_ROW = 1.3
#: From a double's side to its toes.
_SPREAD = 0.9
#: A toe, a corner and a little over.
_LEAST_LANE = 5.0


class _Toe(NamedTuple):
    """The place of an arm, or of the double to which this toe is still owed."""

    place: int
    owed: bool = False


def draw_feet(canvas: Canvas, table: Feet, hub: int, narrow: bool) -> None:
    """On a narrow table every arm runs rightwards; on a wide one half run each way."""
    toes = _toes(table, 0)
    canvas.tile(LaidTile(hub, hub), 0, 0, DOWN)
    split, reach = (0, 17) if narrow else (len(toes) // 2, 25)
    for side, share in ((-1, toes[:split]), (1, toes[split:])):
        if not share:
            continue
        # A rehearsal finds the height, so that each side can be centred on the hub.
        rehearsal = _Side(Canvas(), table, side, reach)
        rows = rehearsal.toes(share, 0.5)
        middle = (rows[0] + rows[-1]) / 2
        tree = _Side(canvas, table, side, reach, -middle)
        tree.spread(0.5, 0, tree.toes(share, 0.5))


def _toes(table: Feet, place: int) -> list[_Toe]:
    laid = [_Toe(child) for child, arm in enumerate(table.arms) if arm.parent == place]
    return laid + [_Toe(place, owed=True)] * (table.toes_owed if table.foot == place else 0)


@dataclass
class _Side:
    """Lays out arms from the top down. Each `x` is a distance from the hub."""

    canvas: Canvas
    table: Feet
    side: int
    reach: float
    #: The first free row.
    y: float = 0

    def toes(self, toes: list[_Toe], x: float) -> list[float]:
        """Draw the toes of a double whose side is at `x`. Returns the row of each."""
        return [self._arm(toe, x + _SPREAD) for toe in toes]

    def spread(self, x: float, y: float, rows: list[float]) -> None:
        for row in rows:
            bend = min(abs(row - y), _ROW) * (1 if row > y else -1)
            points = (x, y), (x + 0.5, y + bend * 0.7), (x + 0.5, row - bend * 0.3)
            self._cord(*points, (x + _SPREAD, row), colour="accent", width=5)

    def _arm(self, toe: _Toe, x: float) -> float:
        arm, row = self.table.arms[toe.place], self.y
        if toe.owed:
            self.canvas.end(toe.place, arm.end or 0, self.side * (x + 0.5), row, owed=True)
            self.y += _ROW
            return row
        toes = _toes(self.table, toe.place)
        if not toes:
            snake = self._wind(arm.tiles, x)
            self.canvas.end(toe.place, arm.end or 0, *snake.tip, tag_side=snake.outward)
            return row
        *leg, double = arm.tiles
        if x + self._need(toe.place) <= self.reach:
            row = self._foot(double, toes, x + 2 * len(leg))
            for index, laid in enumerate(leg):
                towards = RIGHT if self.side > 0 else LEFT
                self.canvas.tile(laid, self.side * (x + 2 * index + 1), row, towards)
            return row
        # No room for the foot at the end of its leg: it goes underneath, on a cord.
        snake = self._wind(tuple(leg), x)
        tip, gap = self.side * snake.tip[0], self.y - 0.5
        start = (tip, snake.y - 0.6) if snake.at_corner else (self.side * snake.x, snake.y)
        self.y += 0.3
        ankle = self._foot(double, toes, x)
        self._cord(start, (tip, snake.y), (tip, gap), (x + 0.5, gap), (x + 0.5, ankle))
        return row

    def _need(self, place: int) -> float:
        """The width that an arm takes with its foot at its end, and room for the toes to wind."""
        return 2 * len(self.table.arms[place].tiles) - 1 + _SPREAD + _LEAST_LANE

    def _foot(self, double: LaidTile, toes: list[_Toe], x: float) -> float:
        rows = self.toes(toes, x + 1)
        middle = rows[len(rows) // 2]
        self.canvas.tile(double, self.side * (x + 0.5), middle, DOWN)
        self.spread(x + 1, middle, rows)
        return middle

    def _wind(self, tiles: tuple[LaidTile, ...], x: float) -> Snake:
        left, right = sorted((self.side * x, self.side * max(self.reach, x + _LEAST_LANE)))
        snake = Snake(self.canvas, self.side * x, self.y, left, right, self.side)
        snake.lay(tiles)
        self.y = snake.y + _ROW
        return snake

    def _cord(self, *points: Point, colour: str = "cord", width: int = 4) -> None:
        self.canvas.cord(*((self.side * x, y) for x, y in points), colour=colour, width=width)
