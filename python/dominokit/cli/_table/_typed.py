"""What a typed line means."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from itertools import chain, product
from typing import NamedTuple, TypeVar

from ..._game.tiles import Tile

_Item = TypeVar("_Item")

_SPELLINGS = {
    "draw": "d draw 引く ひく ドロー",
    "pass": "p pass knock パス ぱす",
    "stop": "s stop 止める とめる",
    "hint": "h hint ヒント ひんと",
    "help": "? help ヘルプ へるぷ",
    "look": "look table 表示",
    "quit": "q quit exit 終了 やめる",
    "yes": "y yes again ok はい",
    "no": "n no いいえ",
    "next": "next 次 つぎ",
}
_COMMANDS = {word: command for command, words in _SPELLINGS.items() for word in words.split()}
#: Without those that are commands during a turn.
_LETTERS = "abcefgijklmnortuvwxyz"
#: Left, right and Mexican.
_INITIALS = ("l", "r", "m")
# A Japanese keyboard gives kana for the vowels.
_KANA = dict(zip("あいうえお", "aiueo", strict=True))
_TILE = re.compile(r"[\[(]?\s*([0-9]+)(?:[\s\-‐-―−ー|:/,.、。・x*]+([0-9]+))?\s*[\])]?\s*([^0-9]*)")
_FILLER = re.compile(r"^(?:(?:on|to|at|the)\s+|[\s,@])+")


class Reading(NamedTuple):
    tile: Tile
    #: What follows the tile.
    place: str = ""
    #: False where digits with nothing between them could mean something else.
    is_sure: bool = True


def tidy(line: str) -> str:
    text = " ".join(unicodedata.normalize("NFKC", line).replace("\ufeff", "").lower().split())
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
    found = _TILE.fullmatch(text)
    if not found:
        return None
    digits, other, place = found.groups()
    splits = [(digits, other)] if other else [(digits[:at], digits[at:]) for at in (1, 2)]
    numbers = {str(number) for number in range(top + 1)}
    tiles = sorted({Tile(int(a), int(b)) for a, b in splits if a in numbers and b in numbers})
    if not tiles:
        return None
    # In a double-twelve set, "12" may be the 2-1, or half of any tile with a twelve.
    return Reading(tiles[0], place, len(tiles) == 1 and bool(other or digits not in numbers))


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
