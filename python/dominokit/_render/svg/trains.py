"""Mexican Train: a track from the hub for each train."""

from collections.abc import Sequence

from ..._game.tiles import LaidTile
from ...layouts import Trains
from .canvas import DOWN, RIGHT, Canvas
from .snake import Snake


def draw_trains(
    canvas: Canvas, table: Trains, hub: int, names: Sequence[str], you: int | None, narrow: bool
) -> None:
    """On a narrow table a train's name stands over it, and on a wide one before it."""
    longest = max(len(train.tiles) for train in table.trains)
    start = 0.5 if narrow else 7.2
    right = 16.5 if narrow else start + (40 if longest > 13 or len(names) > 6 else 30)
    y, rows = 2.0, []
    for place, (train, name) in enumerate(zip(table.trains, names, strict=True)):
        colour = "accent" if place == you else "chalk"
        name_y = y - 1.35 if narrow else y
        name_x = 1.7 if narrow and train.marker else 0.5
        canvas.label(name, name_x, name_y, 14 if narrow else 5.3, colour)
        if train.marker:
            canvas.marker(1 if narrow else start - 0.7, name_y)
        canvas.cord((0, y), (start if narrow else 0.3, y))
        snake = Snake(canvas, start, y, start, right)
        snake.lay(train.tiles)
        canvas.end(place, train.end, *snake.tip, owed=table.uncovered[-1:] == (place,))
        rows.append(y)
        y = snake.y + (2.75 if narrow else 2.1)
    canvas.hold(right if narrow else start + 18, rows[0], 0, 1)
    canvas.hold(0, rows[-1], 0, 1)
    if narrow:
        canvas.tile(LaidTile(hub, hub), 0.7, -0.6, RIGHT)
        canvas.cord((0, -0.6), (0, rows[-1]))
    else:
        middle = (rows[0] + rows[-1]) / 2
        canvas.tile(LaidTile(hub, hub), -1, middle, DOWN)
        canvas.cord((0, rows[0]), (0, rows[-1]))
        canvas.cord((-1, middle), (0, middle))
