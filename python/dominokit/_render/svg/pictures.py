"""Whole pictures: a tile, a table, and a table with hands."""

from ..._core import Game, View
from ..._game.tiles import LaidTile, Tile
from ...words import Words
from .canvas import Canvas
from .drawing import Hands, Room, draw_table, draw_with_hands
from .sheet import RIGHT


def table_svg(words: Words, game: Game | View, *, room: Room = None, felt: bool = True) -> str:
    """What everyone can see. Each open end is marked `data-place`, and each tile `data-tile`."""
    canvas = Canvas()
    draw_table(canvas, words, game, None, room)
    return canvas.svg(words.game_name(game.rules), felt=felt)


def picture(value: Tile | Game | View) -> str:
    """What a notebook shows: a game with every hand, and a view with its own."""
    if isinstance(value, Game):
        return _with_hands(Words(), value, None, enumerate(value.hands))
    if isinstance(value, View):
        return view_svg(Words(), value)
    canvas = Canvas()
    canvas.tile(LaidTile(value.high, value.low), 0, 0, RIGHT)
    return canvas.svg(str(value), margin=0, felt=False)


def view_svg(words: Words, view: View) -> str:
    return _with_hands(words, view, view.seat, [(view.seat, view.hand)])


def _with_hands(words: Words, game: Game | View, you: int | None, hands: Hands) -> str:
    canvas = Canvas()
    draw_with_hands(canvas, words, game, you, hands)
    return canvas.svg(f"{words.game_name(game.rules)}. {words.status(game)}")
