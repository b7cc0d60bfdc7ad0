"""What the set-up screen offers: the engine's games and options, in words."""

from typing import Any

from .._game.rules import GAMES, PRESETS, Option, Rules
from .._players.table_game import HUMAN
from ..words import STRINGS, Words

_PLAYERS = (HUMAN, "random", "first", "heaviest", "classic", "learned", "expert")


def menu(language: str) -> dict[str, Any]:
    words = Words(language)
    return {
        "language": language,
        "strings": {
            key.removeprefix("page."): text
            for key, text in STRINGS[language].items()
            if key.startswith("page.")
        },
        "players": [{"value": name, "label": words.say(f"web.player.{name}")} for name in _PLAYERS],
        "games": [_game(words, rules()) for rules in GAMES.values()],
        "presets": [_preset(words, name) for name in PRESETS],
    }


def _game(words: Words, rules: Rules) -> dict[str, Any]:
    return {
        "name": rules.game,
        "game": rules.game,
        "label": words.game_name(rules),
        "about": words.say(f"web.about.{rules.game}"),
        "seatCounts": list(type(rules)().seat_counts),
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
