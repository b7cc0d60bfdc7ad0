"""Hands, single tiles and values as people type them."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache

from .._base.errors import BadValue
from .._core import whole_number
from ..limits import LONGEST_HAND
from .rules import Option
from .tile_reader import DASH, JOIN, LARGEST_SET, LONE, TileReader, not_a_tile
from .tiles import LaidTile, Tile
from .vocabulary import Cursor, any_of, folded, spellings

#: Flags are in English, whatever the language.
YES_OR_NO = {"yes": True, "true": True, "no": False, "false": False}

#: What may stand between two tiles of a hand.
_BETWEEN = rf"""(?:[\s,、;+\[\](){{}}"'“”‘’「」]|(?<!\S)(?:{DASH}|•)(?!\S)|[.。](?!\S))++"""
_DATE_OR_TIME = (
    r"(?<![0-9])(?:(?:19|20)[0-9]{2}(?:[-/.年] ?[0-9]{1,2}){0,2}"
    r"|[0-9]{1,2}(?P<mark>[-/.])[0-9]{1,2}(?P=mark)(?:19|20)?[0-9]{2}"
    r"|[0-9]{1,2}:(?:0[0-9]|1[6-9]|[2-5][0-9])(?::[0-9]{2})?)(?![0-9])"
    r"|(?<![0-9])[0-9]{1,2}(?:(?:[:.][0-9]{2})? ?[ap]m\b|[月日時])"
)
#: A tile with something else in place of its numbers.
_BLOTTED_TILE = rf"(?<![\w?])[^\W\d]{DASH}[^\W\d](?!\w)|(?<!\w)\?"
#: Every combining mark is among these.
_MARKS = r"(?:[^\w\x00-\x7f]|[ﾞﾟ]){1,200}"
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
    # Normalising sorts each run of marks in quadratic time, so a zero-width space parts long ones.
    parted = re.sub(_MARKS, "\\g<0>\u200b", line)
    return " ".join(unicodedata.normalize("NFKC", parted).translate(_TIDIED).split())


def uncommented(line: str) -> str:
    """A spreadsheet's error, such as #REF!, stands where a value was, and so is no comment."""
    return re.split(r"#(?!N/A|NAME\?|(?:DIV/0|NULL|NUM|REF|VALUE)!)", line, maxsplit=1)[0]


def undated(line: str) -> str:
    """A tidy line, folded, without its dates and times, whose numbers are not tiles."""
    return _dates().sub("~", folded(line))


@cache
def _dates() -> re.Pattern[str]:
    month, day_end = (any_of(spellings(meaning)).pattern for meaning in ("month", "after_day"))
    day_first = rf"(?<![0-9])[0-9]{{1,2}} ?(?:{day_end})?[ -](?:{month})\.?"
    month_first = rf"\b(?:{month})\.? [0-9]{{1,2}}(?![0-9]|{JOIN}[0-9])"
    return re.compile(f"{_DATE_OR_TIME}|{day_first}|{month_first}")


def has_a_tile(line: str, top: int = LARGEST_SET) -> bool:
    """Whether two numbers of the set are joined anywhere in it."""
    pairs = re.findall(rf"(?<![0-9])([0-9][0-9]?){JOIN}([0-9][0-9]?)(?![0-9])", line)
    return any(max(map(int, pair)) <= top for pair in pairs)


def tile_ends(line: str) -> Iterator[int]:
    """Where each thing ends that could be a tile, in any form, in a tidy line."""
    reader = TileReader(line, LARGEST_SET)
    reader.is_compact = True
    for start in _word_starts(reader):
        reader.at = start
        with suppress(BadValue):
            if reader.tile():
                yield reader.at


def _word_starts(cursor: Cursor) -> list[int]:
    return [word.start() for word in re.finditer(r"[0-9]+|[a-z]+|\S", cursor.bare)]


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
    lines = [tidy(uncommented(line)) for line in text.splitlines()]
    lines = [re.sub(r"^[0-9]+[.)] ", "", line) for line in lines if line.strip("`")]
    lines = [_row_as_a_tile(line, top) for line in lines]
    start = next((at for at, line in enumerate(lines) if not _is_title(line)), 0)
    listed = "\n".join(lines[start:])
    if (label := re.match(r"[^\W\d][^:\n]*:(?=\s|(?<=[^\x00-\x7f]:))", listed)) and _is_title(
        label[0]
    ):
        listed = listed[label.end() :]
    return tuple(each.tile for each in _tiles(listed, top))


def read_laid_tiles(line: str, top: int) -> list[LaidTile]:
    """The tiles in one tidy line, each turned as it was written."""
    if len(line) > LONGEST_HAND:
        raise BadValue("hand_too_long", most=LONGEST_HAND)
    return list(_tiles(line, top))


def read_tile(text: str, top: int = LARGEST_SET) -> LaidTile:
    """One tile, turned as it was written."""
    if len(text) > LONGEST_HAND:
        raise not_a_tile(text)
    return _one_tile(text, top)


@lru_cache(1024)
def _one_tile(text: str, top: int) -> LaidTile:
    try:
        (tile,) = _tiles(tidy(text), top)
    except ValueError as error:
        if isinstance(error, BadValue) and error.reason != "not_a_tile":
            raise
        raise not_a_tile(text) from None
    return tile


def _row_as_a_tile(line: str, top: int) -> str:
    """A spreadsheet's row of two numbers is one tile, whatever parts or quotes its cells."""
    cells = re.findall('[^ ,;"]+', line)
    numbers = list(map(str, range(max(top, 9) + 1)))
    return "-".join(cells) if len(cells) == 2 and all(c in numbers for c in cells) else line


def _is_title(line: str) -> bool:
    """Whether nothing in it could be a tile, however badly written."""
    # Most hands are told from a title with no catalogue.
    if has_a_tile(line) and not re.search(r"[^\W\d]|" + _DATE_OR_TIME, line):
        return False
    line = undated(line)
    if has_a_tile(line) or re.search(_BLOTTED_TILE, line) or _has_a_tiles_word(line):
        return False
    counted = rf"\b(?:{any_of(spellings('counted')).pattern})\W{{0,2}}[0-9]+"
    is_label = re.fullmatch(r"[^\W\d][^:,;]*:", line)
    return bool(is_label) or not re.search("[0-9]", re.sub(counted, "", line))


def _has_a_tiles_word(line: str) -> bool:
    cursor = Cursor(line)
    for start in _word_starts(cursor):
        cursor.at = start
        if cursor.word("double") or cursor.meaning("number"):
            return True
    return False


def _tiles(text: str, top: int) -> Iterator[LaidTile]:
    reader = TileReader(text, top)
    lone = re.findall(rf"[0-9]++{JOIN}[0-9]++|({LONE})", reader.bare)
    reader.is_compact = not all(reader.is_number(digits) for digits in lone if digits)
    while not reader.is_done:
        if not reader.match(_BETWEEN):
            if laid := reader.tile():
                yield laid
            elif not reader.word("and"):
                raise reader.refusal()
