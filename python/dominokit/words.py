"""A game in words, in one of the package's languages or in your own."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from . import _core
from ._base.checks import check_type
from ._base.errors import BadValue, DominoError
from ._base.public_paths import publish as _publish
from ._core import Game, View
from ._game.names import clean_name
from ._game.rules import Rules, checked_rules, set_of
from ._game.tiles import Tile, TileLike
from ._strings import STRINGS, explain, fill, plural_suffix, printable

__all__ = ["STRINGS", "Words", "clean_name", "fill", "language_of"]

_YOURS = {
    "train.seat": "train.yours",
    "cli.hand_of": "terminal.your_hand",
    "review.title": "review.title_yours",
}


def language_of(tag: str | None) -> str:
    """The key of `STRINGS` for a tag such as `ja_JP.UTF-8`; "en" for any that it lacks."""
    check_type("tag", tag, str | None, "text")
    name = re.split(r"[\W\d_]", (tag or "").strip().lower(), maxsplit=1)[0]
    if name in STRINGS:
        return name
    for language, strings in STRINGS.items():
        if name in (strings["language.name"].lower(), strings["language.in_english"].lower()):
            return language
    return "en"


class Words:
    """Wording in one language. `you` is the seat of the person reading, if any.

    `language` is a tag, or your own table with the keys of `STRINGS["en"]`; English fills its gaps.
    """

    #: Whether a line is told with its lead's high end to the left, as a transcript had it.
    _is_mirrored = False

    def __init__(self, language: str | Mapping[str, str] = "en") -> None:
        if isinstance(language, str):
            self._strings = STRINGS[language_of(language)]
        elif isinstance(language, Mapping):
            self._strings = {**STRINGS["en"], **language}
        else:
            raise TypeError(f"language must be a tag or a table, not {type(language).__name__}")

    def say(self, key: str, /, **values: object) -> str:
        """The string `key` with its braces filled."""
        check_type("key", key, str, "text")
        if key not in self._strings:
            raise BadValue("not_one_of", name="key", value=repr(key), allowed="a key of STRINGS")
        return fill(self._strings[key], **values)

    def explain(self, error: DominoError) -> str:
        """Why something was refused."""
        check_type("error", error, DominoError, "a DominoError")
        return explain(self._strings, error.reason, error.details)

    def tile(self, tile: TileLike) -> str:
        """A tile as it reads in a sentence: 12–9."""
        return str(Tile(tile)).replace("-", "–")

    def game_name(self, rules: Rules) -> str:
        return self.say(f"game.{checked_rules(rules).game}")

    def set_name(self, rules: Rules) -> str:
        return self.say(f"set.{set_of(checked_rules(rules))}")

    def seat_name(self, game: Game | View, seat: int, you: int | None = None) -> str:
        """A seat's name as it is shown, safe to print."""
        _require_table(game, you)
        seat = _core.whole_number("seat", seat, 0, len(game.players) - 1)
        if name := game.players[seat]:
            return printable(name)
        if seat == you:
            return self.say("seat.you")
        return self.say("seat.computer" if game.computers[seat] else "seat.player", number=seat + 1)

    def place_name(self, game: Game | View, place: int, you: int | None = None) -> str:
        """The name of a train, an end of the line or an arm."""
        _require_table(game, you)
        return self._told(game._place_name(place, you), game)

    def news(self, game: Game | View, you: int | None = None) -> str:
        """The last move; empty before the first."""
        _require_table(game, you)
        message = game._news(you)
        return self._told(message, game) if message else ""

    def status(self, game: Game | View, you: int | None = None) -> str:
        """Whose turn it is and what "you" should do, or how the round or the game ended."""
        _require_table(game, you)
        return self._told(game._status(you), game)

    def _counted(self, key: str, count: int) -> str:
        """So many of a thing, in the form that the language has for that number."""
        return self.say(key + plural_suffix(self._strings, count), count=self._number(count))

    def _number(self, count: float) -> str:
        """To the nearest whole number, with its thousands apart."""
        return f"{round(count):,}".replace(",", self._strings["language.thousands"])

    def _mirrored(self) -> "Words":
        ends = {"end.0": self._strings["end.1"], "end.1": self._strings["end.0"]}
        words = Words({**self._strings, **ends})
        words._is_mirrored = not self._is_mirrored
        return words

    def _told(self, message: Mapping[str, Any], game: Game | View) -> str:
        values = {name: self._detail(detail, game) for name, detail in message["values"]}
        form = plural_suffix(self._strings, int(values["count"])) if "count" in values else ""
        return self._about(message["key"] + form, **values)

    def _about(self, key: str, /, **values: str) -> str:
        """As `say`, but what belongs to a player named "You" is "yours", and verbs agree."""
        is_you = values.get("name", "").casefold() == self._strings["seat.you"].casefold()
        yours = _YOURS.get(key, f"{key}.you")
        return self.say(yours if is_you and yours in self._strings else key, **values)

    def _detail(self, detail: Mapping[str, Any], game: Game | View) -> str:
        match detail:
            case {"tile": tile}:
                return self.tile(tile)
            case {"seat": seat}:
                return self.seat_name(game, seat)
            case {"list": items}:
                return self._listed([self._detail(item, game) for item in items])
            case {"message": message}:
                return self._told(message, game)
        return str(detail["number"])

    def _listed(self, names: Sequence[str]) -> str:
        others = self.say("list.comma").join(names[:-1])
        return self.say("list.and", others=others, last=names[-1]) if others else names[-1]


def _require_table(game: Game | View, you: int | None) -> None:
    check_type("game", game, Game | View, "a Game or View")
    if you is not None:
        _core.whole_number("you", you, 0, len(game.players) - 1)


_publish(__name__, map(globals().get, __all__))
