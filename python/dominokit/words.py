"""A game in words: English, Japanese, or a language of your own."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from . import _core
from ._base.errors import BadValue, DominoError
from ._core import Game, View
from ._game.names import clean_name
from ._game.rules import Rules, set_of
from ._game.tiles import Tile, TileLike
from ._strings import STRINGS, explain, fill, printable

__all__ = ["STRINGS", "Words", "clean_name", "fill", "language_of"]

_YOURS = {
    "train.seat": "train.yours",
    "cli.hand_of": "terminal.your_hand",
    "review.title": "review.title_yours",
}


def language_of(tag: str | None) -> str:
    """The language for a tag such as `ja_JP.UTF-8`: "ja" for Japanese, and else "en"."""
    _require("tag", "" if tag is None else tag, str)
    return "ja" if re.match(r"\s*ja(panese)?(?![a-z])", tag or "", re.IGNORECASE) else "en"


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
        _require("key", key, str)
        if key not in self._strings:
            raise BadValue("not_one_of", name="key", value=repr(key), allowed="a key of STRINGS")
        return fill(self._strings[key], **values)

    def explain(self, error: DominoError) -> str:
        """Why something was refused."""
        _require("error", error, DominoError)
        return explain(self._strings, error.reason, error.details)

    def tile(self, tile: TileLike) -> str:
        """A tile as it reads in a sentence: 12–9."""
        return str(Tile(tile)).replace("-", "–")

    def game_name(self, rules: Rules) -> str:
        _require("rules", rules, Rules)
        return self.say(f"game.{rules.game}")

    def set_name(self, rules: Rules) -> str:
        _require("rules", rules, Rules)
        return self.say(f"set.{set_of(rules)}")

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

    def _mirrored(self) -> "Words":
        ends = {"end.0": self._strings["end.1"], "end.1": self._strings["end.0"]}
        words = Words({**self._strings, **ends})
        words._is_mirrored = not self._is_mirrored
        return words

    def _told(self, message: Mapping[str, Any], game: Game | View) -> str:
        values = {name: self._detail(detail, game) for name, detail in message["values"]}
        return self._about(message["key"], **values)

    def _about(self, key: str, /, **values: str) -> str:
        """As `say`, but what belongs to a player named "You" is "yours"."""
        is_you = values.get("name", "").casefold() == self._strings["seat.you"].casefold()
        return self.say(_YOURS.get(key, key) if is_you else key, **values)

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


def _require(name: str, value: object, *kinds: type) -> None:
    if not isinstance(value, kinds):
        wanted = " or ".join(kind.__name__ for kind in kinds)
        raise TypeError(f"{name} must be a {wanted}, not {type(value).__name__}")


def _require_table(game: Game | View, you: int | None) -> None:
    _require("game", game, Game, View)
    if you is not None:
        _core.whole_number("you", you, 0, len(game.players) - 1)
