"""What a typed line means."""

import re
from collections.abc import Iterable, Mapping
from itertools import chain, product
from typing import NamedTuple, TypeVar

from ..._base.errors import BadValue
from ..._game import typed
from ..._game.tile_reader import TileReader
from ..._game.tiles import Tile
from ..._game.vocabulary import Cursor, folded, meanings, spellings
from ...words import Words

_Item = TypeVar("_Item")
_ENGLISH = Words()

_MOVES = ("draw", "pass", "stop")
_COMMANDS = (*_MOVES, "hint", "help", "look", "quit", "yes", "no", "review", "next")
#: Without those that are commands during a turn.
_LETTERS = "abcefgijklmnortuvwxyz"
#: Left, right and Mexican.
_INITIALS = ("l", "r", "m")
# A Japanese keyboard gives kana for the vowels.
_KANA = dict(zip("あいうえお", "aiueo", strict=True))


class Reading(NamedTuple):
    tile: Tile
    #: What follows the tile.
    place: str = ""
    #: False where digits with nothing between them could mean something else.
    is_sure: bool = True


def tidy(line: str) -> str:
    text = typed.tidy(line).lower()
    return _KANA.get(text, text)


def command_of(text: str, among: Iterable[str] = _COMMANDS) -> str | None:
    """The first of these commands that `text` spells: "s" is "stop" in a turn, but may be "sí"."""
    keys = {each: f"act.{each}" if each in _MOVES else each for each in among}
    return next((each for each, key in keys.items() if folded(text) in spellings(key)), None)


def lettered(items: Iterable[_Item]) -> dict[str, _Item]:
    letters = chain(_LETTERS, map("".join, product(_LETTERS, repeat=2)))
    return dict(zip(letters, items, strict=False))


def read_tile(text: str, listed: Mapping[str, Tile], top: int) -> Reading | None:
    """The tile that `text` names, in a set whose highest number is `top`; None for a typo."""
    reader = TileReader(text, top)
    reader.words("lay")
    letter, _, rest = _rest(reader).partition(" ")
    if letter.rstrip(").") in listed:
        return Reading(listed[letter.rstrip(").")], rest)
    try:
        laid = reader.tile()
    except BadValue as error:
        is_doubt = error.reason in ("two_tiles", "tile_or_number")
        return Reading(error.details["tile"], _rest(reader), False) if is_doubt else None
    is_tile = not re.search("[0-9]", _rest(reader))
    return Reading(laid.tile, _rest(reader)) if laid and is_tile else None


def read_place(text: str, names: Mapping[int, str], words: Words = _ENGLISH) -> int | None:
    """The place with this letter, or else the only one with a word that starts so."""
    text = _without_lead_in(text).rstrip(").")
    listed = lettered(names)
    if text in listed:
        return listed[text]
    # A bare number could be a seat, an arm or an open number, and a stray letter is a slip.
    if re.fullmatch("[0-9]*|[a-z]", text) and text not in _INITIALS:
        return None
    start = re.compile(rf"(?:^| ){re.escape(text)}(?!(?<=[0-9])[0-9])")
    found = [place for place, name in names.items() if start.search(_without_lead_in(tidy(name)))]
    if not found and (key := _key_of_place(text)):
        found = [place for place, name in names.items() if name == words.say(key)]
    return found[0] if len(found) == 1 else None


def _key_of_place(word: str) -> str | None:
    """For its name in any language."""
    if word in meanings("end"):
        return f"end.{meanings('end')[word]}"
    return "train.mexican" if word in spellings("mexican") else None


def _without_lead_in(text: str) -> str:
    """The last word stays, since it may be a letter or a name."""
    cursor = Cursor(text)
    rest = cursor.bare
    while (cursor.match(",") or cursor.word("before_place")) and cursor.peek(r"[^).]"):
        rest = cursor.bare[cursor.at :]
    return rest.strip()


def _rest(cursor: Cursor) -> str:
    return cursor.text[cursor.at :].strip()
