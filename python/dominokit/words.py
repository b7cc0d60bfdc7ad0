"""A game in words: English, Japanese, or a language of your own."""

import re
from collections.abc import Mapping, Sequence

from . import _core
from ._core import DRAW, NEXT, PASS, STOP, Game, View
from ._errors import BadValue, DominoError
from ._names import clean_name
from ._rules import ChickenFoot, MexicanTrain, Rules, set_of
from ._strings import STRINGS, explain, fill, printable
from ._tile import Tile, TileLike

__all__ = ["STRINGS", "Words", "clean_name", "fill", "language_of"]

_SIMPLE_NEWS = {DRAW: "news.drew", PASS: "news.passed", STOP: "news.stopped"}
_FORCED_STATUS = {DRAW: "status.draw", PASS: "status.pass", STOP: "status.stop"}


def language_of(tag: str | None) -> str:
    """The language for a tag such as `ja_JP.UTF-8`: "ja" for Japanese, and else "en"."""
    _require("tag", "" if tag is None else tag, str)
    return "ja" if re.match(r"\s*ja(panese)?(?![a-z])", tag or "", re.IGNORECASE) else "en"


class Words:
    """Wording in one language. `you` is the seat of the person reading, if any.

    `language` is a tag, or your own table with the keys of `STRINGS["en"]`; English fills its gaps.
    """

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
        if isinstance(game.rules, ChickenFoot):
            place = _core.whole_number("place", place, 0, 63)
            return self.say("arm.number" if place else "arm.hub", number=place)
        if not isinstance(game.rules, MexicanTrain):
            return self.say(f"end.{_core.whole_number('place', place, 0, 3)}")
        if _core.whole_number("place", place, 0, len(game.players)) == len(game.players):
            return self.say("train.mexican")
        key = "train.yours" if place == you else "train.seat"
        return self.say(key, name=self.seat_name(game, place))

    def news(self, game: Game | View, you: int | None = None) -> str:
        """The last move; empty before the first."""
        _require_table(game, you)
        event = game.last_event
        if event is None:
            return ""
        if event.move == NEXT or event.seat is None:
            return self.say("news.dealt", round=game.round + 1)
        name, tile, place = self._subject(game, event.seat, you), event.move.tile, event.move.place
        if tile is None or place is None:
            return self.say(_SIMPLE_NEWS[event.move], name=name)
        key = "news.led" if game.hub is None and _is_first_lay(game) else "news.laid"
        news = self.say(
            key, name=name, tile=self.tile(tile), place=self.place_name(game, place, you)
        )
        return self.say("news.scored", news=news, points=event.points) if event.points else news

    def status(self, game: Game | View, you: int | None = None) -> str:
        """Whose turn it is and what "you" should do, or how the round or the game ended."""
        _require_table(game, you)
        if game.phase == "finished":
            return self._winners(game, you)
        if game.to_play is None:
            out = game.results[-1].out
            if out is None:
                return self.say("status.blocked", round=game.round + 1)
            return self.say(
                "status.domino", round=game.round + 1, name=self._subject(game, out, you)
            )
        if game.to_play == you and game.legal_moves():
            return self._your_turn(game)
        return self.say("status.turn", name=self.seat_name(game, game.to_play))

    def _your_turn(self, game: Game | View) -> str:
        # Imported late, like the tables themselves, so that a short command starts at once.
        from . import layouts

        moves, table = game.legal_moves(), game.table
        if moves[0] in _FORCED_STATUS:
            return self.say(_FORCED_STATUS[moves[0]])
        if isinstance(table, layouts.Trains) and table.uncovered:
            return self.say("status.cover", number=game.open_ends[table.uncovered[-1]])
        if isinstance(table, layouts.Feet) and table.foot is not None:
            return self.say("status.toe", number=game.open_ends[table.foot])
        return self.say("status.lay_or_stop" if STOP in moves else "status.lay")

    def _winners(self, game: Game | View, you: int | None) -> str:
        names = [self._subject(game, seat, you) for seat in game.winners]
        count = game.totals[game.winners[0]]
        unit = "score.pip" if game.rules.lowest_wins else "score.point"
        score = self.say(unit if count == 1 else f"{unit}s", count=count)
        key = "status.winner" if len(names) == 1 else "status.winners"
        return self.say(key, names=self._listed(names), score=score)

    def _subject(self, game: Game | View, seat: int, you: int | None) -> str:
        return self.say("seat.you") if seat == you else self.seat_name(game, seat)

    def _listed(self, names: Sequence[str]) -> str:
        others = self.say("list.comma").join(names[:-1])
        return self.say("list.and", others=others, last=names[-1]) if others else names[-1]


def _is_first_lay(game: Game | View) -> bool:
    return not any(arm.tiles for arm in getattr(game.table, "arms", ()))


def _require(name: str, value: object, *kinds: type) -> None:
    if not isinstance(value, kinds):
        wanted = " or ".join(kind.__name__ for kind in kinds)
        raise TypeError(f"{name} must be a {wanted}, not {type(value).__name__}")


def _require_table(game: Game | View, you: int | None) -> None:
    _require("game", game, Game, View)
    if you is not None:
        _core.whole_number("you", you, 0, len(game.players) - 1)
