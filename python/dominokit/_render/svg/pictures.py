"""Whole pictures: a tile, a table, and a table with hands."""

from collections.abc import Iterable

from ..._core import Game, View
from ..._game.tiles import LaidTile, Tile
from ...layouts import Feet, Trains
from ...words import Words
from ..phrases import as_told
from .canvas import DOWN, RIGHT, Canvas
from .feet import draw_feet
from .line import draw_line
from .trains import draw_trains

_HAND_ROW = 20


def tile_svg(tile: Tile, *, upright: bool = False) -> str:
    canvas = Canvas()
    canvas.tile(LaidTile(tile.high, tile.low), 0, 0, DOWN if upright else RIGHT)
    return canvas.svg(str(tile), margin=0, felt=False)


def table_svg(words: Words, game: Game | View, you: int | None, *, narrow: bool) -> str:
    """What everyone can see. Each open end is marked `data-place`, and each tile `data-tile`."""
    return _table(words, game, you, narrow).svg(words.game_name(game.rules))


def picture(value: Tile | Game | View) -> str:
    """What a notebook shows: a game with every hand, and a view with its own."""
    if isinstance(value, Game):
        return _with_hands(Words(), value, None, enumerate(value.hands))
    if isinstance(value, View):
        return view_svg(Words(), value)
    return tile_svg(value)


def view_svg(words: Words, view: View) -> str:
    return _with_hands(words, view, view.seat, [(view.seat, view.hand)])


def _table(words: Words, game: Game | View, you: int | None, narrow: bool) -> Canvas:
    canvas, table = Canvas(), game.table
    if isinstance(table, Trains):
        names = [words.seat_name(game, seat, you) for seat in range(len(game.players))]
        names.append(words.game_name(game.rules))
        draw_trains(canvas, table, game.hub or 0, names, you, narrow)
    elif isinstance(table, Feet):
        draw_feet(canvas, table, game.hub or 0, narrow)
    elif table.first is None:
        canvas.label(words.say("layout.empty"), 0, 0, 16)
    else:
        draw_line(canvas, *as_told(words, table, table.first), narrow)
    return canvas


def _with_hands(
    words: Words, game: Game | View, you: int | None, hands: Iterable[tuple[int, Iterable[Tile]]]
) -> str:
    canvas = _table(words, game, you, narrow=False)
    left, _, _, y = canvas.bounds()
    for seat, hand in hands:
        colour = "accent" if seat == game.to_play else "chalk"
        canvas.label(words.seat_name(game, seat, you), left, y + 1.5, 4.5, colour)
        tiles = list(hand)
        for index, tile in enumerate(tiles):
            row, column = divmod(index, _HAND_ROW)
            at = left + 5.3 + 1.15 * column, y + 1.5 + 2.2 * row
            canvas.tile(LaidTile(tile.high, tile.low), *at, DOWN)
        y += 2.2 * (max(len(tiles) - 1, 0) // _HAND_ROW + 1) + 0.2
    return canvas.svg(f"{words.game_name(game.rules)}. {words.status(game)}")
