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
from .._game.tile_reader import LONE
from .._game.typed import tidy
from .._game.vocabulary import Cursor, any_of, folded, spellings, unaccented
from .._strings import STRINGS, Phrase, fill, phrase
from ..layouts import Line, Trains

#: A name that can stand as it is before a move or after a tile.
_PLAIN_NAME = r"[^\W\d_]+(?:[ '\-][^\W\d_]+)*"
#: Words that mean something else there.
_RESERVED = (
    r"(?:game|preset|hand|player|computer|on|to|at|the|own|home|mexican|train|m)(?:[ '\-].*)?"
    r"|.*(?:'s|train|end|[にへ端]|列車|プレイヤー|コンピューター|メキシカン.*)|自分.*"
)
_TIMES = re.compile(rf" ?x ?{LONE}")
_ENDS = ("left", "right", "top", "bottom")


class Table:
    def __init__(self, rules: Rules, names: Sequence[str], computers: Sequence[bool]) -> None:
        self.names, self.computers = tuple(names), tuple(computers)
        self._layout = Game(rules, len(names), seed=0).table
        self._has_teams = bool(rules.options().get("teams"))
        #: Whether the lead was written with its high end to the left, where the engine has the low.
        self.is_mirrored = False
        #: The names that were listed with no quotes.
        self._bare: dict[str, int] = {}

    @classmethod
    def listed(cls, rules: Rules, text: str, is_ours: bool) -> Self:
        """The table in the value of `players`, where that is not a count."""
        written = text.split(", ") if is_ours else _names(text)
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
        table._bare = {n.casefold(): at for at, n in enumerate(written) if n[:1] not in '"'}
        return table

    @property
    def is_line(self) -> bool:
        return isinstance(self._layout, Line)

    @property
    def mexican(self) -> int | None:
        """The Mexican Train's place, in that game."""
        return self._layout.mexican if isinstance(self._layout, Trains) else None

    def seat(self, text: str) -> int:
        """The seat in a key or a value, as in `hand Ann` or `hand of Ann`."""
        name = Cursor(text)
        for _ in range(2):
            for seat, end in self.seats_at(name):
                if end == len(name.text):
                    return seat
            name.word("of")
        if folded(text) in spellings("me"):
            raise BadValue("hand_unnamed")
        raise self.no_such_player(text)

    def seats_at(self, cursor: Cursor) -> Iterator[tuple[int, int]]:
        """Each seat whose name stands at the cursor, the longest first, with where that ends."""
        start = cursor.at + cursor.text.startswith(" ", cursor.at)
        for label, seat, is_exact in self._by_initial.get(cursor.bare[start : start + 1], ()):
            text = cursor.text if is_exact else cursor.bare
            found = text.startswith(label, start) and any_of((label,)).match(text, start)
            # "1x6" is a tile, and no pass.
            if found and not (label.isdigit() and _TIMES.match(text, found.end())):
                yield seat, found.end()

    def listed_bare(self, name: str) -> int | None:
        return self._bare.get(name)

    def no_such_player(self, name: str) -> BadValue:
        known = ", ".join(map(self.label, range(len(self.names))))
        return BadValue("no_such_player", value=name[:40], known=known)

    def not_a_place(self, text: str) -> BadValue:
        places = (0, 1) if self.mexican is None else (self.mexican - 1, self.mexican)
        known = ", ".join(map(self.place_word, places))
        return BadValue("not_a_place", value=text[:40], known=known)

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
            return _ENDS[self.as_written(place)]
        if isinstance(self._layout, Trains):
            return "mexican" if place == self._layout.mexican else self.label(place)
        return f"arm {place}" if place else "hub"

    def phrase_for_seat(self, seat: int) -> str | Phrase:
        kind = "seat.computer" if self.computers[seat] else "seat.player"
        return self.names[seat] or phrase(kind, number=seat + 1)

    def phrase_for_place(self, place: int) -> Phrase:
        if self.is_line:
            return phrase(f"end.{self.as_written(place)}")
        if not isinstance(self._layout, Trains):
            return phrase("arm.number", number=place) if place else phrase("arm.hub")
        if place == self._layout.mexican:
            return phrase("train.mexican")
        return phrase("train.seat", name=self.phrase_for_seat(place))

    def as_written(self, end: int) -> int:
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
    def _by_initial(self) -> dict[str, list[tuple[str, int, bool]]]:
        """Each label with its seat, and whether its accents count. The longest come first."""
        bare = [unaccented(label) for label in self._labels]
        near = {unaccented(label): seat for label, seat in self._labels.items()}
        near = self._pronouns() | {each: at for each, at in near.items() if bare.count(each) == 1}
        labels = [(label, seat, True) for label, seat in self._labels.items()]
        labels += [(label, seat, False) for label, seat in near.items()]
        found: dict[str, list[tuple[str, int, bool]]] = {}
        for each in sorted(labels, key=lambda each: -len(each[0])):
            found.setdefault(unaccented(each[0][:1]), []).append(each)
        return {initial: labels for initial, labels in found.items() if initial}

    def _pronouns(self) -> dict[str, int]:
        """The writer is the player listed as "me", or the first seat where none has a name."""
        seats, mine = len(self.names), spellings("me")
        listed = [seat for seat, name in enumerate(self.names) if folded(name) in mine]
        if len(listed) != 1 and any(self.names):
            return {}
        me = listed[0] if listed else (*self.computers, False).index(False) % seats
        others = {"opponent": 1 - me} if seats == 2 else {}
        others |= {"partner": (me + 2) % 4} if self._has_teams else {}
        return {
            word: seat for key, seat in (others | {"me": me}).items() for word in spellings(key)
        }

    @cached_property
    def _labels(self) -> dict[str, int]:
        named = {tidy(name).casefold(): seat for seat, name in enumerate(self.names) if name}
        return (
            named
            | {
                label: seat
                for seat in range(len(self.names))
                for label in (
                    str(seat + 1),
                    *_unnamed(seat, "seat.player"),
                    *_unnamed(seat, "seat.computer"),
                )
            }
            | self._bare
        )


def _names(text: str) -> list[str]:
    """From "Ann, Ben and Cy", "Ann Ben Cy" or "Ann v. Ben"."""
    *names, last = re.split(" ?[,;、] ?", text.rstrip(",;、"))
    # More words than this are more names than any table seats.
    words = last.split(maxsplit=100)
    joints = [at for at in range(1, len(words) - 1) if folded(words[at]) in spellings("and")]
    # A capital V may be an initial.
    if any(word in spellings("versus") for word in text.replace("VS", "vs").split()[1:-1]):
        if names or len(words) != 3:
            raise BadValue("players_in_order")
        return words[::2]
    if not names:
        return [word for at, word in enumerate(words) if at not in joints or word.istitle()]
    if last.startswith('"'):
        return [*names, last]
    if len(words) > 1 and words[0] in spellings("and"):
        return [*names, " ".join(words[1:])]
    at = joints[-1] if joints else None
    return (
        [*names, last] if at is None else [*names, " ".join(words[:at]), " ".join(words[at + 1 :])]
    )


def _unnamed(seat: int, kind: str) -> set[str]:
    spaced = {fill(strings[kind], number=seat + 1).casefold() for strings in STRINGS.values()}
    spaced |= set(map(unaccented, spaced))
    return spaced | {each.replace(" ", "") for each in spaced}


def _quoted(name: str) -> str:
    escaped = json.dumps(name, ensure_ascii=tidy(name) != name or not name.isprintable())
    return re.sub("[,;、#:={]", lambda mark: f"\\u{ord(mark[0]):04x}", escaped)


def _unquoted(name: str) -> str:
    with suppress(ValueError):
        return str(json.loads(name)) if name.startswith('"') else name
    return name
