"""The one reader of a tile, in digits or in words, wherever it stands in a line."""

import re

from .._base.errors import BadValue
from ..limits import PIP_BASE
from .tiles import LaidTile
from .vocabulary import Cursor

LARGEST_SET = PIP_BASE - 1
DASH = r"[\-‐-―−ー|│:/x×*・]"
#: A point joins two ends only with no space, or it could not number a list.
JOIN = rf"(?: ?{DASH} ?|[.。])"
#: Digits that are not joined to more.
LONE = rf"[0-9]++(?!{JOIN}[0-9])"
_GAP = "[ ,、]++"
#: In words, `x` begins too many other things to join two ends.
_WORD_JOIN = rf"(?!x){DASH}"


class TileReader(Cursor):
    def __init__(self, text: str, top: int) -> None:
        super().__init__(text)
        #: The set's highest number.
        self.top = top
        #: Someone who writes 64 means the 1-1 by 11.
        self.is_compact = False

    def tile(self) -> LaidTile | None:
        """The tile that begins here, turned as it was written. Raises if it is in doubt."""
        start = self.at
        self.word("article")
        brackets = self.match(r"[\[({「]+")
        if not (laid := self._in_words() or self._in_digits()):
            self.at = start
            return None
        if brackets:
            self.match(r"[\])}」]+")
        if laid.tile.high > self.top:
            raise BadValue("tile_outside_set", tile=laid.tile, set=self.top)
        return laid

    def number(self) -> int | None:
        """A number on its own, in digits or as a word."""
        start = self.at
        number = self._end()
        if number is None or self._is_joined():
            self.at = start
            return None
        return number

    def is_number(self, digits: str) -> bool:
        return _is_number(digits, self.top)

    def refusal(self) -> BadValue:
        """For what stands here, which is no tile."""
        self.match(r"\s*")
        before = re.split(r"[\s,;]", self.text[: self.at][-40:])[-1]
        return not_a_tile(before + re.split(r"[\s,;]", self.rest())[0])

    def _in_words(self) -> LaidTile | None:
        start = self.at
        if self.word("double"):
            self.match(_WORD_JOIN)
            one = self._end()
            other = self._end() if self._is_joined() and self.match(JOIN) else one
            if one is not None and one == other:
                return LaidTile(one, one)
        else:
            in_digits = bool(self.peek("[0-9]"))
            if (one := self._end()) is not None:
                is_joined = self.match(_WORD_JOIN)
                if self.word("double"):
                    # In "6 double 5", the word belongs to either number.
                    if self.number() is None:
                        return LaidTile(one, one)
                elif not (in_digits and self.peek("[0-9]")):
                    other = self._end() if is_joined else self.number()
                    if other is not None:
                        return LaidTile(one, other)
        self.at = start
        return None

    def _end(self) -> int | None:
        if digits := self.peek("[0-9]+"):
            return int(self.match("[0-9]+")) if self.is_number(digits[0]) else None
        name = self.meaning("number")
        return None if name is None else int(name)

    def _is_joined(self) -> bool:
        """Whether another end is joined to the one just taken."""
        start = self.at
        is_tight = self.match(JOIN) and " " not in self.text[start : self.at]
        is_joined = bool(is_tight and (self.peek("[0-9]") or self.meaning("number")))
        self.at = start
        return is_joined

    def _in_digits(self) -> LaidTile | None:
        if pair := self.peek(rf"([0-9]++)({JOIN})([0-9]++)"):
            ends = [digits.lstrip("0") or "0" for digits in (pair[1], pair[3])]
            is_tile = all(_is_number(end, LARGEST_SET) for end in ends)
            # In "64 x 43" and "64 - 43", the mark stands between two tiles.
            is_between = pair[2][0] == pair[2][-1] == " " and len(pair[1]) > 1
            if not is_between or (is_tile and not self.is_compact):
                if not is_tile:
                    raise not_a_tile(pair[0])
                self.at = pair.end()
                return LaidTile(*map(int, ends))
        pair = self.peek(rf"([0-9]++)({_GAP})({LONE})")
        if pair and all(self._is_an_end(digits) for digits in (pair[1], pair[3])):
            numbers, self.at = self.rest(), pair.end()
            if re.compile(re.escape(pair[2]) + LONE).match(self.bare, self.at):
                raise BadValue("ends_unpaired", value=re.split("[^0-9 ,、]", numbers)[0].strip())
            return LaidTile(int(pair[1]), int(pair[3]))
        digits = self.match("[0-9]{2,}")
        return self._run_together(digits) if digits else None

    def _is_an_end(self, digits: str) -> bool:
        return len(digits) == 1 or (self.is_number(digits) and not self._is_run_compact())

    def _is_run_compact(self) -> bool:
        """Whether the numbers that follow are whole tiles, as in "66 10 11" but not "66, 10 9"."""
        pair = self.peek(rf"[0-9]{{2}}{_GAP}[0-9]{{2}}")
        return self.is_compact and bool(pair)

    def _run_together(self, digits: str) -> LaidTile:
        ways = [(digits[:at], digits[at:]) for at in (1, 2)]
        tiles = [LaidTile(*map(int, way)) for way in ways if all(map(self.is_number, way))]
        if not tiles:
            raise not_a_tile(digits)
        if tiles[0].tile != tiles[-1].tile:
            raise BadValue("two_tiles", value=digits, tile=tiles[0].tile, other=str(tiles[1].tile))
        if self.is_number(digits) and not self.is_compact:
            raise BadValue("tile_or_number", value=digits, tile=tiles[0].tile)
        self.is_compact = True
        return tiles[0]


def not_a_tile(text: str) -> BadValue:
    return BadValue("not_a_tile", value=f'"{text[:40]}"')


def _is_number(digits: str, top: int) -> bool:
    return len(digits) == 1 or digits in map(str, range(top + 1))
