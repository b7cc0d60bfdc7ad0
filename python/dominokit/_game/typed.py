"""The one reader of tiles, hands and values as people type them."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from .._base.errors import BadValue
from .._core import whole_number
from ..limits import LONGEST_HAND, PIP_BASE
from .rules import Option
from .tiles import LaidTile, Tile

LARGEST_SET = PIP_BASE - 1
#: The words for the moves that lay nothing.
MOVE_WORDS = {
    "draw": "d draw 引く ひく ドロー",
    "pass": "p pass knock パス ぱす",
    "stop": "s stop 止める とめる",
}
YES_OR_NO = {"yes": True, "true": True, "no": False, "false": False}

_DASH = r"[\-‐-―−ー|│:/x×*・]"
#: A point joins two ends only with no space, or it could not number a list.
_JOIN = rf"(?: ?{_DASH} ?|[.。])"
_LONE = rf"[0-9]++(?!{_JOIN}[0-9])"
_BETWEEN = rf"""[\s,、;\[\](){{}}"'“”‘’「」]|(?<!\S)(?:{_DASH}|•)(?!\S)|[.。](?!\S)"""
_PARTS = (
    rf"(?P<joined>[0-9]++{_JOIN}[0-9]++)|(?P<loose>{_LONE}(?:[ ,、]++{_LONE})*+)"
    rf"|(?:{_BETWEEN})++|(?P<other>.)"
)
_LEADING_TILE = rf"[\[(]? ?[0-9]++(?:(?:{_JOIN}| ?[,、] ?| )[0-9]++)? ?[\])]?"
#: Unicode's dominoes, lying and then standing. Each run begins with a tile's back.
_PICTURES = {
    first + 7 * one + other: f"[{one}-{other}]"
    for first in (0x1F031, 0x1F063)
    for one in range(7)
    for other in range(7)
}
_TIDIED = _PICTURES | dict.fromkeys(map(ord, "\ufeff\u200b\ufe0e\ufe0f")) | {ord("’"): "'"}


def tidy(line: str) -> str:
    """A line with single spaces, and with no full-width or invisible characters."""
    return " ".join(unicodedata.normalize("NFKC", line).translate(_TIDIED).split())


def option_value(text: str) -> Option:
    """A whole number, a yes or a no, or else the text."""
    text = tidy(text)
    is_number = re.fullmatch(r"[+-]?[0-9]{1,30}(_[0-9]{3}){0,9}", text)
    return int(text) if is_number else YES_OR_NO.get(text.lower(), text)


def read_tiles(text: str, set: int = LARGEST_SET) -> tuple[Tile, ...]:
    """The tiles in text such as "6-4 3/2" or "[[6, 4], [3, 2]]". `set` tells what "11" is."""
    if not isinstance(text, str):
        raise TypeError(f"text must be text, not {type(text).__name__}")
    top = whole_number("set", set, 0, LARGEST_SET)
    if len(text) > LONGEST_HAND:
        raise BadValue("hand_too_long", most=LONGEST_HAND)
    lines = [tidy(line.partition("#")[0]).lower() for line in text.splitlines()]
    lines = [re.sub(r"^[0-9]+[.)] ", "", line) for line in lines if line.strip("`")]
    lines = [_row_as_a_tile(line, top) for line in lines]
    start = next((at for at, line in enumerate(lines) if not _is_title(line)), 0)
    listed = re.sub(r"^[^\W\d][^:\n]*:(?=\s)", "", "\n".join(lines[start:]))
    return tuple(each.tile for each in _ends(listed, top))


def read_tile(text: str, top: int = LARGEST_SET) -> LaidTile:
    """One tile, turned as it was written."""
    if len(text) > LONGEST_HAND:
        raise _not_a_tile(text)
    return _one_tile(text, top)


def split_tile(text: str) -> tuple[str, str]:
    """What looks like a tile at the start of a tidy line, and the rest."""
    found = re.match(_LEADING_TILE, text)
    return (found[0], text[found.end() :].strip()) if found else ("", text)


@lru_cache(1024)
def _one_tile(text: str, top: int) -> LaidTile:
    try:
        (tile,) = _ends(tidy(text).lower(), top)
    except ValueError as error:
        if isinstance(error, BadValue) and error.reason != "not_a_tile":
            raise
        raise _not_a_tile(text) from None
    return tile


def _row_as_a_tile(line: str, top: int) -> str:
    """A spreadsheet's row of two numbers is one tile, whatever parts or quotes its cells."""
    cells = re.findall('[^ ,;"]+', line)
    is_tile = len(cells) == 2 and all(
        re.fullmatch("[0-9]+", c) and _is_number(c, top) for c in cells
    )
    return "-".join(cells) if is_tile else line


def _is_title(line: str) -> bool:
    if re.search(r"[,;] ?(1[0-5]|[0-9])$", line):
        return False
    pairs = re.findall(rf"(?<![0-9])([0-9][0-9]?){_JOIN}([0-9][0-9]?)(?![0-9])", line)
    is_tile = any(max(map(int, pair)) <= LARGEST_SET for pair in pairs)
    return not is_tile and not re.match(r"([^:]*: )?\W*[0-9]{1,3}(?![0-9])|\W*1[0-5]1[0-5]\b", line)


def _ends(text: str, top: int) -> Iterator[LaidTile]:
    parts = [part for part in re.finditer(_PARTS, text) if part.lastgroup]
    loose = [re.findall("[0-9]+", part["loose"] or "") for part in parts]
    # Someone who writes 64 means the 1-1 by 11.
    is_compact = any(not _is_number(digits, top) for run in loose for digits in run)
    for part, run in zip(parts, loose, strict=True):
        if part["joined"]:
            yield _tile(part[0], top)
        elif part["other"] or (len(run) == 1 and len(run[0]) == 1):
            before = re.split(r"[\s,;]", text[: part.start()])[-1]
            raise _not_a_tile(before + re.split(r"[\s,;]", text[part.start() :])[0])
        elif len(run) == 1 or not all(_is_number(digits, top) for digits in run):
            yield from (_run_together(digits, top, is_compact) for digits in run)
        else:
            yield from (_tile(pair, top) for pair in _pairs(part[0]))


def _is_number(digits: str, top: int) -> bool:
    return len(digits) == 1 or digits in map(str, range(top + 1))


def _pairs(numbers: str) -> list[str]:
    """Numbers with only spaces and commas between, where those show which two go together."""
    for between in (";", " ", "[,、]", "[,、] "):
        pairs = re.split(between, numbers)
        if all(len(re.findall("[0-9]+", pair)) == 2 for pair in pairs):
            return pairs
    raise BadValue("ends_unpaired", value=numbers[:40])


def _run_together(digits: str, top: int, is_compact: bool) -> LaidTile:
    ways = [(digits[:at], digits[at:]) for at in (1, 2)]
    ways = [way for way in ways if all(_is_number(end, top) for end in way)]
    tiles = [LaidTile(int(one), int(other)) for one, other in ways]
    if not tiles:
        raise _not_a_tile(digits)
    if tiles[0].tile != tiles[-1].tile:
        raise BadValue("two_tiles", value=digits, tile=tiles[0].tile, other=str(tiles[1].tile))
    if _is_number(digits, top) and not is_compact:
        raise BadValue("tile_or_number", value=digits, tile=tiles[0].tile)
    return _in_set(tiles[0], top)


def _tile(pair: str, top: int) -> LaidTile:
    ends = [digits.lstrip("0") or "0" for digits in re.findall("[0-9]+", pair)]
    if not all(_is_number(end, LARGEST_SET) for end in ends):
        raise _not_a_tile(pair)
    return _in_set(LaidTile(*map(int, ends)), top)


def _in_set(laid: LaidTile, top: int) -> LaidTile:
    if laid.tile.high > top:
        raise BadValue("tile_outside_set", tile=laid.tile, set=top)
    return laid


def _not_a_tile(text: str) -> BadValue:
    return BadValue("not_a_tile", value=f'"{text[:40]}"')
