"""What the seats and the places are called in a transcript."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Self

from .._base.errors import BadValue
from .._core import Game
from .._game.names import clean_name
from .._game.rules import Rules
from .._game.typed import tidy
from .._strings import STRINGS, Phrase, fill, phrase
from ..layouts import Line, Trains

#: A name that can stand as it is before a move or after a tile.
_PLAIN_NAME = r"[^\W\d_]+(?:[ '\-][^\W\d_]+)*"
#: Words that mean something else there.
_RESERVED = (
    r"(?:game|preset|hand|player|computer|on|to|at|the|own|home|mexican|train|m)(?:[ '\-].*)?"
    r"|.*(?:'s|train|end|[にへ端]|列車|プレイヤー|コンピューター|メキシカン.*)|自分.*"
)
_AROUND_A_PLACE = (
    r"^(?:(?:on|onto|to|at|the) |@ ?)+|(?:'s)?(?: (?:train|end))?$|(?:の列車|端)?[にへ]?$"
)
_ENDS = ("left l 左 ひだり", "right r 右 みぎ", "top up 上 うえ", "bottom down 下 した")
_MEXICAN = ("mexican", "mex", "m", "メキシカン", "メキシカントレイン")
_OWN = ("own", "home", "自分")


class Table:
    def __init__(self, rules: Rules, names: Sequence[str], computers: Sequence[bool]) -> None:
        self.names, self.computers = tuple(names), tuple(computers)
        self._layout = Game(rules, len(names), seed=0).table
        #: Whether the lead was written with its high end to the left, where the engine has the low.
        self.is_mirrored = False

    @classmethod
    def listed(cls, rules: Rules, text: str) -> Self:
        """The table in the value of `players`, where that is not a count."""
        is_parted = re.search("[,;、]", text)
        written = re.split(" ?[,;、] ?", text.rstrip(",;、")) if is_parted else text.split()
        rules.options(len(written))
        names: list[str] = []
        computers = []
        for seat, name in enumerate(written):
            if not name.startswith('"') and name and name.casefold() in map(str.casefold, names):
                raise BadValue("name_twice", value=name)
            computers.append(name.casefold() in _unnamed(seat, "seat.computer"))
            is_unnamed = computers[-1] or name.casefold() in _unnamed(seat, "seat.player")
            names.append("" if is_unnamed else clean_name(_unquoted(name)))
        table = cls(rules, names, computers)
        # A name that was too long to keep is still written out before its moves.
        table._labels |= {n.casefold(): at for at, n in enumerate(written) if n[:1] not in '"'}
        return table

    @property
    def is_line(self) -> bool:
        return isinstance(self._layout, Line)

    def seat(self, text: str) -> int:
        seat = self._labels.get(text.casefold())
        if seat is None:
            known = ", ".join(map(self.label, range(len(self.names))))
            raise BadValue("no_such_player", value=text[:40], known=known)
        return seat

    def seats_before(self, text: str) -> Iterator[tuple[int, str]]:
        """Each seat whose name begins `text`, the longest first, with the rest."""
        for label in sorted(self._labels, key=len, reverse=True):
            joint = text[len(label) - 1 : len(label) + 1]
            if text.startswith(label) and not re.fullmatch("[a-z]{2}|[0-9]{2}", joint):
                yield self._labels[label], text[len(label) :].lstrip(" :がは")

    def place(self, text: str, mover: int | None) -> int:
        word = re.sub(_AROUND_A_PLACE, "", text)
        if self.is_line:
            places = {
                each: self._as_written(at) for at, end in enumerate(_ENDS) for each in end.split()
            }
        elif isinstance(self._layout, Trains):
            # A bare number could be a seat or an open end.
            places = {label: at for label, at in self._labels.items() if not label.isdigit()}
            places |= dict.fromkeys(_MEXICAN, self._layout.mexican)
            places |= {} if mover is None else dict.fromkeys(_OWN, mover)
        else:
            arm = re.fullmatch("(?:arm|枝) ?([0-9]{1,2})", word)
            places = {word: int(arm[1])} if arm else {"hub": 0, "ハブ": 0}
        for spelled in (text, word):
            if spelled in places:
                return places[spelled]
        examples = ", ".join(
            map(
                self.place_word,
                range(len(self.names) + 1)[-2:] if isinstance(self._layout, Trains) else (0, 1),
            )
        )
        raise BadValue("not_a_place", value=text[:40], known=examples)

    def label(self, seat: int) -> str:
        """What a written transcript calls the seat."""
        if self._is_plain(self.names[seat]):
            return self.names[seat]
        kind = "seat.computer" if self.computers[seat] else "seat.player"
        return fill(STRINGS["en"][kind], number=seat + 1)

    def listing(self) -> str:
        """The value of `players`. A name that could be misread is in quotes, as JSON has them."""
        if not any(self.names) and not any(self.computers):
            return str(len(self.names))
        return ", ".join(
            self.label(seat) if self._is_plain(name) or not name else _quoted(name)
            for seat, name in enumerate(self.names)
        )

    def place_word(self, place: int) -> str:
        if self.is_line:
            return _ENDS[self._as_written(place)].split()[0]
        if isinstance(self._layout, Trains):
            return "mexican" if place == self._layout.mexican else self.label(place)
        return f"arm {place}" if place else "hub"

    def phrase_for_seat(self, seat: int) -> str | Phrase:
        kind = "seat.computer" if self.computers[seat] else "seat.player"
        return self.names[seat] or phrase(kind, number=seat + 1)

    def phrase_for_place(self, place: int) -> Phrase:
        if self.is_line:
            return phrase(f"end.{self._as_written(place)}")
        if not isinstance(self._layout, Trains):
            return phrase("arm.number", number=place) if place else phrase("arm.hub")
        if place == self._layout.mexican:
            return phrase("train.mexican")
        return phrase("train.seat", name=self.phrase_for_seat(place))

    def _as_written(self, end: int) -> int:
        return end ^ 1 if self.is_mirrored and end < 2 else end

    def _is_plain(self, name: str) -> bool:
        folded = name.casefold()
        return (
            bool(re.fullmatch(_PLAIN_NAME, name))
            and tidy(name) == name
            and not re.fullmatch(_RESERVED, folded)
            and sum(tidy(other).casefold().startswith(folded) for other in self.names) == 1
        )

    @cached_property
    def _labels(self) -> dict[str, int]:
        named = {tidy(name).casefold(): seat for seat, name in enumerate(self.names) if name}
        return named | {
            label: seat
            for seat in range(len(self.names))
            for label in (
                str(seat + 1),
                *_unnamed(seat, "seat.player"),
                *_unnamed(seat, "seat.computer"),
            )
        }


def _unnamed(seat: int, kind: str) -> set[str]:
    spaced = {fill(strings[kind], number=seat + 1).casefold() for strings in STRINGS.values()}
    return spaced | {each.replace(" ", "") for each in spaced}


def _quoted(name: str) -> str:
    escaped = json.dumps(name, ensure_ascii=tidy(name) != name or not name.isprintable())
    return re.sub("[,;、#:={]", lambda mark: f"\\u{ord(mark[0]):04x}", escaped)


def _unquoted(name: str) -> str:
    with suppress(ValueError):
        return str(json.loads(name)) if name.startswith('"') else name
    return name
