"""What a typed line means."""

import re
from collections.abc import Iterable, Mapping
from itertools import chain, product
from typing import NamedTuple, TypeVar

from ..._base.errors import BadValue
from ..._game import typed
from ..._game.tiles import Tile

_Item = TypeVar("_Item")

_SPELLINGS = {
    **typed.MOVE_WORDS,
    "hint": "h hint ヒント ひんと",
    "help": "? help ヘルプ へるぷ",
    "look": "look table 表示",
    "quit": "q quit exit 終了 やめる",
    "yes": "y yes again ok はい",
    "no": "n no いいえ",
    "review": "r review 検討 けんとう",
    "next": "next 次 つぎ",
}
_COMMANDS = {word: command for command, words in _SPELLINGS.items() for word in words.split()}
#: Without those that are commands during a turn.
_LETTERS = "abcefgijklmnortuvwxyz"
#: Left, right and Mexican.
_INITIALS = ("l", "r", "m")
# A Japanese keyboard gives kana for the vowels.
_KANA = dict(zip("あいうえお", "aiueo", strict=True))
_FILLER = re.compile(r"^(?:(?:on|to|at|the)\s+|[\s,@])+")


class Reading(NamedTuple):
    tile: Tile
    #: What follows the tile.
    place: str = ""
    #: False where digits with nothing between them could mean something else.
    is_sure: bool = True


def tidy(line: str) -> str:
    text = typed.tidy(line).lower()
    return _KANA.get(text, text)


def command_of(text: str) -> str | None:
    return _COMMANDS.get(text)


def lettered(items: Iterable[_Item]) -> dict[str, _Item]:
    letters = chain(_LETTERS, map("".join, product(_LETTERS, repeat=2)))
    return dict(zip(letters, items, strict=False))


def read_tile(text: str, listed: Mapping[str, Tile], top: int) -> Reading | None:
    """The tile that `text` names, in a set whose highest number is `top`; None for a typo."""
    text = re.sub(r"^(lay|play) ", "", text)
    letter, _, rest = text.partition(" ")
    if letter.rstrip(").") in listed:
        return Reading(listed[letter.rstrip(").")], rest)
    written, place = typed.split_tile(text)
    if re.search("[0-9]", place):
        return None
    try:
        return Reading(typed.read_tile(written, top).tile, place)
    except BadValue as error:
        is_doubt = error.reason in ("two_tiles", "tile_or_number")
        return Reading(error.details["tile"], place, is_sure=False) if is_doubt else None


def read_place(text: str, names: Mapping[int, str]) -> int | None:
    """The place with this letter, or else the only one with a word that starts so."""
    text = _FILLER.sub("", text).rstrip(").")
    listed = lettered(names)
    if text in listed:
        return listed[text]
    # A bare number could be a seat, an arm or an open number, and a stray letter is a slip.
    if re.fullmatch("[0-9]*|[a-z]", text) and text not in _INITIALS:
        return None
    spelled = {place: _FILLER.sub("", tidy(name)) for place, name in names.items()}
    start = re.compile(rf"(?:^| ){re.escape(text)}(?!(?<=[0-9])[0-9])")
    found = [place for place, name in spelled.items() if start.search(name)]
    return found[0] if len(found) == 1 else None
