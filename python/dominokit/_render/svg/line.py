"""The line of Draw, Block and All Fives."""

from ..._game.tiles import LaidTile
from ...layouts import Line
from .canvas import DOWN, RIGHT, UP, Canvas
from .snake import Snake


def draw_line(canvas: Canvas, table: Line, led: LaidTile, narrow: bool) -> None:
    leftward, middle, rightward = _from_the_middle(table, led)
    laid = 1 + sum(len(arm.tiles) for arm in table.arms)
    reach = 8 if narrow else 14 if laid <= 28 else 19
    is_double = middle.touching == middle.open
    canvas.tile(middle, 0, 0, DOWN if is_double else RIGHT)
    # With four arms, each winds through its own quarter of the table, like a pinwheel.
    inner = 1 if len(table.arms) > 2 else -reach
    for place, side, tiles in ((0, -1, leftward), (1, 1, rightward)):
        left, right = sorted((side * inner, side * reach))
        snake = Snake(canvas, side * (0.5 if is_double else 1), 0, left, right, side, side)
        snake.lay(tiles)
        canvas.end(place, table.arms[place].end, *snake.tip)
    for place, side in ((2, -1), (3, 1))[: len(table.arms) - 2]:
        arm = table.arms[place]
        if not arm.tiles:
            canvas.end(place, arm.end, 0, side * 1.62)
            continue
        canvas.tile(arm.tiles[0], 0, side * 2, DOWN if side > 0 else UP)
        near, far = side * 0.5, -side * reach
        snake = Snake(
            canvas, near, side * 3.5, min(near, far), max(near, far), -side, side, at_corner=True
        )
        snake.lay(arm.tiles[1:])
        canvas.end(place, arm.end, *snake.tip)


def _from_the_middle(table: Line, led: LaidTile) -> tuple[list[LaidTile], LaidTile, list[LaidTile]]:
    """The line as it runs each way from the spinner, or without one from the lead."""
    line = [*map(_turned, reversed(table.arms[0].tiles)), led, *table.arms[1].tiles]
    at = [laid.tile for laid in line].index(table.spinner or led.tile)
    return [*map(_turned, reversed(line[:at]))], line[at], line[at + 1 :]


def _turned(laid: LaidTile) -> LaidTile:
    return LaidTile(laid.open, laid.touching)
