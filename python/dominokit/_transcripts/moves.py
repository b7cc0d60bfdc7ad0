"""Reading a transcript's moves, from lists and from sentences.

A move is `[seat] [place] [verb] tile [place] [verb]`, or a seat and a word such as `pass`. Nothing
need stand between two. Whatever is not understood is refused.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple, cast

from .._base.errors import BadTranscript, BadValue
from .._game.rules import set_of
from .._game.tile_reader import DASH, LONE, TileReader
from .._game.tiles import LaidTile
from .._game.typed import has_a_tile
from ..limits import MOST_TRANSCRIPT_MOVES
from .account import Account, Act, ToldEnding, ToldMove, on_line
from .header import hub_of
from .lines import Entry, key_in, unknown_key
from .places import Where, read_place

_BETWEEN = rf"""(?:[,;、.。!¡"“”•→>]|[-=]>|…|(?<![0-9])(?!x){DASH}(?= |$))++"""
_NUMBERING = rf"([0-9]{{1,4}})(?:\)|\.(?!{LONE}))"
_LONGEST_RUN = 200
#: Enough for each move to have a number, marks and joining words.
_MOST_STEPS = 6 * MOST_TRANSCRIPT_MOVES


class _Said(NamedTuple):
    """A move that was made so many times, or how the round ended."""

    told: ToldMove | ToldEnding
    laid: LaidTile | None = None
    times: int = 1


def read_moves(account: Account, lines: Iterable[Entry]) -> None:
    reader = _MoveReader(account)
    for line, text in lines:
        with on_line(line):
            reader.read(text, line)


class _MoveReader:
    #: The line that is being read, and its number.
    _text: TileReader
    _line: int

    def __init__(self, account: Account) -> None:
        self._account, self._table, self._top = account, account.table, set_of(account.rules)
        #: The last number that was put before a move.
        self._number = 0
        self._steps = 0

    def read(self, written: str, line: int) -> None:
        self._text, self._line = TileReader(written, self._top), line
        text, follows_a_tile = self._text, False
        if run := re.search(rf"(?<![0-9])[0-9]{{{_LONGEST_RUN}}}", text.text):
            raise BadValue("not_a_told_move", value=run[0][:40])
        while not text.is_done:
            self._steps += 1
            if self._steps > _MOST_STEPS:
                raise BadValue("too_many_told", most=MOST_TRANSCRIPT_MOVES)
            if text.match(_BETWEEN) or self._numbering():
                follows_a_tile = False
                continue
            start, was_compact = text.at, text.is_compact
            if said := self._named_or_not():
                # In "5-5 10", the number may be what the tile scored.
                if follows_a_tile and said.told.seat is None and text.is_compact > was_compact:
                    raise self._unparted(start)
                self._add(said)
            elif not text.word("and"):
                raise self._refusal()
            follows_a_tile = bool(said and said.laid)

    def _numbering(self) -> bool:
        """Takes "12." before a move, but not a tile that ends a sentence, as in "Ann 66, 60."."""
        text = self._text
        start = text.at
        is_a_name = any(self._table.seats_at(text))
        if (
            not is_a_name
            and text.word("turn")
            and text.match(r"[0-9]{1,4}(?:[:.)](?= |$)|(?= [^\W\d]))")
        ):
            return True
        text.at = start
        if not (found := text.peek(_NUMBERING)):
            return False
        number, is_followed = int(found[1]), found.end() < len(text.text)
        if text.at == 0 or (text.text[text.at - 1] in ",;、" and not text.is_compact):
            is_in_order = 0 < self._number < number or number == len(self._account.moves) + 1
            is_in_order |= has_a_tile(text.rest(_LONGEST_RUN))
        else:
            is_in_order = self._number > 0 and number == self._number + 1
        is_empty_row = text.at == 0 and self._number > 0 and number == self._number + 1
        if len(found[1]) > 1 and not (is_in_order and is_followed) and not is_empty_row:
            return False
        text.at, self._number = found.end(), number
        return True

    def _add(self, said: _Said) -> None:
        account, told = self._account, said.told._replace(line=self._line)
        if isinstance(told, ToldEnding):
            account.ending = told
            return
        if account.ending and told.act != "pass":
            raise BadValue("after_the_end")
        if len(account.moves) + said.times > MOST_TRANSCRIPT_MOVES:
            raise BadValue("too_many_told", most=MOST_TRANSCRIPT_MOVES)
        if account.awaits_first_tile and told.act == "lay" and told.tile == hub_of(account):
            # The hub is on the table before the first move, but people write down who set it out.
            if account.rules.options()["engine"] == "found" and account.first is None:
                account.first = told.seat
            return
        if account.awaits_first_tile and said.laid and self._table.is_line:
            self._table.is_mirrored = said.laid.touching > said.laid.open
        account.moves += [told] * said.times

    def _named_or_not(self) -> _Said | None:
        """A name can look like a word or a tile's end, so each way to read the start is tried."""
        text, refusals = self._text, []
        start, is_compact = text.at, text.is_compact
        for seat, end in (*self._table.seats_at(text), (None, start)):
            text.at, text.is_compact = end, is_compact
            if seat is not None:
                self._after_name(may_be_a_cell=start == 0)
            try:
                if said := self._move(seat):
                    return said
            except BadValue as error:
                refusals.append(error)
        text.at = start
        if refusals:
            raise refusals[0]
        return None

    def _after_name(self, may_be_a_cell: bool = False) -> None:
        text = self._text
        is_number = text.bare[text.at - 1].isdigit()
        text.words("subject")
        text.match(":" if is_number else r"[-=]>|[:=→>]|(?!x)" + DASH + "|[,;、]" * may_be_a_cell)

    def _move(self, seat: int | None) -> _Said | None:
        text = self._text
        if ending := text.meaning("ending"):
            return _Said(ToldEnding(ending == "blocked", seat))
        if act := ("pass" if text.match(r"x(?![a-z0-9])") else text.meaning("act")):
            seat = self._seat_after_verb(ends_move=True) if seat is None else seat
            return self._draw(seat) if act == "draw" else _Said(ToldMove(cast(Act, act), seat))
        start = text.at
        return self._lay(seat, None) or self._lay_after_place(seat, start)

    def _seat_after_verb(self, ends_move: bool) -> int | None:
        """As in "pasa Luis" and "sale Ana con el 6-6"."""
        text, start = self._text, self._text.at
        named = None if text.peek("[0-9]") else next(self._table.seats_at(text), None)
        if named:
            seat, text.at = named
            if not ends_move or self._is_at_a_break():
                return seat
        text.at = start
        return None

    def _draw(self, seat: int | None) -> _Said:
        """As "draws", "draws 5-2" or "draws 3 tiles"."""
        text, draw = self._text, ToldMove("draw", seat)
        text.word("pile")
        start = text.at
        times = text.number() or 0
        if not (text.word("tiles") or (0 < times < 10 and self._is_at_a_break())):
            text.at, times = start, 1
        said = _Said(draw, times=times)
        if text.at == start and not text.word("some") and not self._begins_named_move():
            laid = text.tile()
            said = _Said(draw._replace(tile=laid.tile if laid else None))
        text.word("pile")
        return said

    def _is_at_a_break(self) -> bool:
        text, start = self._text, self._text.at
        is_break = text.is_done or text.peek("[,;、.。](?![0-9])") or text.word("and")
        text.at = start
        return bool(is_break)

    def _lay_after_place(self, seat: int | None, start: int) -> _Said | None:
        text = self._text
        text.at = start
        text.words("lay")
        where = read_place(text, self._table, seat)
        text.match(":")
        return self._lay(seat, where) if where and not where.is_bare_name else None

    def _lay(self, seat: int | None, where: Where | None) -> _Said | None:
        text = self._text
        if text.words("lay"):
            text.match(":")
            if seat is None and (seat := self._seat_after_verb(ends_move=False)) is not None:
                text.words("lay")
        if not (laid := text.tile()):
            return None
        where = where or self._place_after_tile(seat)
        if text.word("object"):
            # Japanese has its verb last.
            if text.meaning("act") == "draw":
                return _Said(ToldMove("draw", seat, laid.tile))
            where = where or self._place_after_tile(seat)
            text.word("lay")
        told = ToldMove("lay", seat, laid.tile)
        return _Said(
            told._replace(place=where.place, against=where.against) if where else told, laid
        )

    def _place_after_tile(self, seat: int | None) -> Where | None:
        """A name there may be a train, or the next to move."""
        text, start = self._text, self._text.at
        is_named_next = self._begins_named_move()
        where = read_place(text, self._table, seat)
        if where and is_named_next:
            if where.is_bare_name and not (
                text.peek(":") or text.word("subject") or text.word("lay")
            ):
                raise self._unparted(start)
            text.at, where = start, None
        is_lead = self._account.awaits_first_tile and self._table.is_line
        if where and is_lead and text.peek(r"[\[(]?[0-9]"):
            # The lead needs no place, so this one may be the next tile's.
            raise self._unparted(start)
        return where

    def _begins_named_move(self) -> bool:
        """Looks no further than that move's tile."""
        text, found = self._text, False
        start, is_compact = text.at, text.is_compact
        # Only the longest name counts, or the train of "Ann Draw" would be a move of Ann's.
        if ends := [end for _, end in self._table.seats_at(text)]:
            text.at = ends[0]
            self._after_name()
            with suppress(BadValue):
                is_word = text.meaning("act") or text.meaning("ending") or text.match(r"x\b")
                text.words("lay")
                found = bool(is_word or text.tile())
        text.at, text.is_compact = start, is_compact
        return found

    def _unparted(self, start: int) -> BadValue:
        word_before = self._text.text.rfind(" ", 0, start) + 1
        return BadValue("moves_unparted", value=self._text.text[word_before:][:40].strip())

    def _refusal(self) -> BadValue | BadTranscript:
        """Why nothing can be read here."""
        text, start = self._text, self._text.at
        value = re.split("[,;、]", text.rest())[0].strip() or text.rest()
        is_after_tile = bool(re.search(r"[0-9\])]$", text.text[:start][-1:]))
        seats = list(self._table.seats_at(text))
        if not seats and not is_after_tile and (key := key_in(text.rest(100))):
            return unknown_key(key, self._line)
        if named := [end for _, end in seats if not text.bare[end - 1].isdigit()]:
            text.at = named[0]
            self._after_name()
        text.words("lay")
        if text.peek(r"\W*[0-9](?![0-9])"):
            return BadValue("half_a_tile", value=value)
        if is_after_tile and not seats and (" " not in value or text.word("before_place")):
            return self._table.not_a_place(value)
        if not seats and (name := text.match(r"[^\W\d]+")):
            with suppress(BadValue):
                if self._move(None):
                    return self._table.no_such_player(name)
        return BadValue("not_a_told_move", value=value)
