"""Whole pictures: a tile, a table, and a table with hands."""

from collections.abc import Iterable

from ... import _core
from ..._core import Game, View
from ..._game.tiles import LaidTile, Tile
from ...words import Words
from .canvas import DOWN, RIGHT, Canvas
from .pips import Point

#: A screen's width and height in pixels. Without one, a picture grows to show every tile.
Room = tuple[int, int] | None

_HAND_ROW = 20


def table_svg(words: Words, game: Game | View, *, room: Room = None, felt: bool = True) -> str:
    """What everyone can see. Each open end is marked `data-place`, and each tile `data-tile`."""
    return _table(words, game, None, room).svg(words.game_name(game.rules), felt=felt)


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


def _table(words: Words, game: Game | View, you: int | None, room: Room = None) -> Canvas:
    canvas, drawn = Canvas(), _core.geometry(game, words._is_mirrored, room)
    if not drawn["tiles"]:
        canvas.label(words.say("layout.empty"), 0, 0, 16)
    for corner in drawn["bounds"]:
        canvas.hold(*_cells(corner))
    for cord in drawn["cords"]:
        canvas.cord(*map(_cells, cord))
    for each in drawn["tiles"]:
        laid = LaidTile(Tile(each["tile"]).pips - each["open"], each["open"])
        canvas.tile(laid, *_cells(each["at"]), each["turn"])
    for end in drawn["ends"]:
        canvas.end(end["place"], end["number"], *_cells(end["at"]), owed=end["owed"])
    for marker in drawn["markers"]:
        canvas.marker(*_cells(marker))
    for label in drawn["labels"]:
        place, is_shared = label["place"], label["place"] == len(game.players)
        name = words.game_name(game.rules) if is_shared else words.seat_name(game, place, you)
        colour = "accent" if place == you else "chalk"
        canvas.label(name, *_cells(label["at"]), label["width"] / 100, colour)
    return canvas


def _cells(hundredths: tuple[int, int]) -> Point:
    return hundredths[0] / 100, hundredths[1] / 100


def _with_hands(
    words: Words, game: Game | View, you: int | None, hands: Iterable[tuple[int, Iterable[Tile]]]
) -> str:
    canvas = _table(words, game, you)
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
