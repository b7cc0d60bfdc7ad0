"""Lays a table and its hands out on a sheet."""

from collections.abc import Iterable

from ... import _core
from ..._core import Game, View
from ..._game.tiles import LaidTile, Tile
from ...words import Words
from .pips import Point
from .sheet import DOWN, Sheet

#: A screen's width and height in pixels. Without one, a picture grows to show every tile.
Room = tuple[int, int] | None
Hands = Iterable[tuple[int, Iterable[Tile]]]

_HAND_ROW = 20


def draw_table(
    sheet: Sheet, words: Words, game: Game | View, you: int | None, room: Room = None
) -> None:
    drawn = _core.geometry(game, words._is_mirrored, room)
    if not drawn["tiles"]:
        sheet.label(words.say("layout.empty"), 0, 0, 16)
    for corner in drawn["bounds"]:
        sheet.hold(*_cells(corner))
    for cord in drawn["cords"]:
        sheet.cord(*map(_cells, cord))
    for each in drawn["tiles"]:
        laid = LaidTile(Tile(each["tile"]).pips - each["open"], each["open"])
        sheet.tile(laid, *_cells(each["at"]), each["turn"])
    for end in drawn["ends"]:
        sheet.end(end["place"], end["number"], *_cells(end["at"]), owed=end["owed"])
    for marker in drawn["markers"]:
        sheet.marker(*_cells(marker))
    for label in drawn["labels"]:
        place, is_shared = label["place"], label["place"] == len(game.players)
        name = words.game_name(game.rules) if is_shared else words.seat_name(game, place, you)
        colour = "accent" if place == you else "chalk"
        sheet.label(name, *_cells(label["at"]), label["width"] / 100, colour)


def _cells(hundredths: tuple[int, int]) -> Point:
    return hundredths[0] / 100, hundredths[1] / 100


def draw_with_hands(
    sheet: Sheet, words: Words, game: Game | View, you: int | None, hands: Hands
) -> None:
    draw_table(sheet, words, game, you)
    left, _, _, y = sheet.bounds()
    for seat, hand in hands:
        colour = "accent" if seat == game.to_play else "chalk"
        sheet.label(words.seat_name(game, seat, you), left, y + 1.5, 4.5, colour)
        tiles = list(hand)
        for index, tile in enumerate(tiles):
            row, column = divmod(index, _HAND_ROW)
            at = left + 5.3 + 1.15 * column, y + 1.5 + 2.2 * row
            sheet.tile(LaidTile(tile.high, tile.low), *at, DOWN)
        y += 2.2 * (max(len(tiles) - 1, 0) // _HAND_ROW + 1) + 0.2
