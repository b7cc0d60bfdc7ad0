"""What the set-up screen offers: the engine's games and options, in words."""

from typing import Any

from .._core import Game
from .._game.rules import GAMES, PRESETS, Option, Rules
from .._players.table_game import HUMAN
from ..words import Words

EASIEST_FIRST = sorted(GAMES, key=lambda name: (GAMES[name]().lowest_wins, name != "draw"))
_PLAYERS = (HUMAN, "first", "random", "heaviest", "classic", "learned", "expert")


def menu(words: Words, model_game: str | None = None) -> dict[str, Any]:
    """At `model_game` the site's own model stands for `learned`, and is the usual opponent."""
    games = [_game(words, GAMES[name]()) for name in EASIEST_FIRST]
    presets = [_preset(words, name) for name in PRESETS]
    for each in games + presets:
        if each["game"] == model_game:
            each |= {"opponent": "learned", "players": _players(words, learned="own")}
    return {"players": _players(words), "games": games, "presets": presets}


def _players(words: Words, **renamed: str) -> list[dict[str, str]]:
    labels = {name: words.say(f"web.player.{renamed.get(name, name)}") for name in _PLAYERS}
    return [{"value": name, "label": label} for name, label in labels.items()]


def _game(words: Words, rules: Rules) -> dict[str, Any]:
    return {
        "name": rules.game,
        "game": rules.game,
        "shape": type(Game(rules, rules.usual_seats, seed=0).table).__name__.lower(),
        "label": words.game_name(rules),
        "about": words.say(f"web.about.{rules.game}"),
        "seatCounts": list(rules.seat_counts),
        "usualSeats": rules.usual_seats,
        "opponent": rules._usual_opponent,
        "options": [_option(words, rules, name) for name in rules.choices()],
    }


def _preset(words: Words, name: str) -> dict[str, Any]:
    return _game(words, Rules.preset(name)) | {
        "name": name,
        "preset": name,
        "label": words.say(f"preset.{name}"),
        "about": words.say(f"web.about.{name}"),
    }


def _option(words: Words, rules: Rules, name: str) -> dict[str, Any]:
    choices = rules.choices()[name]
    option = {"name": name, "label": words.say(f"web.rule.{name}"), "usual": rules.options()[name]}
    if isinstance(choices, range):
        return option | {"least": choices[0], "most": choices[-1]}
    named = [{"value": value, "label": _value(words, name, value)} for value in choices]
    return option | {"choices": named}


def _value(words: Words, name: str, value: Option) -> str:
    if name == "set":
        return words.say(f"set.{value}")
    return str(value) if type(value) is int else words.say(f"web.rule.{name}.{value}")
