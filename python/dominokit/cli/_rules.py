"""`domino rules`: the games and presets, or the options of one."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from .._base.json_header import json_header
from .._game.rules import GAMES, PRESETS, Option, Rules
from ..words import Words
from ._columns import aligned
from ._grammar import RULE_CHOICES, YES_OR_NO_RULES
from ._request import Request


def rules(request: Request) -> None:
    flags, words = request.flags, request.words
    if flags.keys().isdisjoint({"game", "preset", *RULE_CHOICES}):
        data, lines = _catalogue(), _catalogue_lines(words)
    else:
        chosen, preset = request.rules(), request.preset()
        data, lines = _options(chosen, preset), _option_lines(words, chosen, preset)
    if "json" in flags:
        request.print_json(json_header() | data)
    else:
        request.print(lines)


def _catalogue() -> dict[str, Any]:
    presets = {name: {"game": game, "options": given} for name, (game, given) in PRESETS.items()}
    return {"games": list(GAMES), "presets": presets}


def _catalogue_lines(words: Words) -> Iterator[str]:
    for heading, names in (("rules.games", GAMES), ("rules.presets", PRESETS)):
        yield words.say(heading)
        yield from (f"  {name:<17} {words.say(f'web.about.{name}')}" for name in names)
        yield ""
    yield words.say("rules.more")


def _options(chosen: Rules, preset: str | None) -> dict[str, Any]:
    values = chosen.options()
    options = {
        name: {"value": values[name]}
        | ({"least": each[0], "most": each[-1]} if isinstance(each, range) else {"choices": each})
        for name, each in chosen.choices().items()
    }
    seats = list(chosen.seat_counts)
    return {"game": chosen.game, "preset": preset, "players": seats, "options": options}


def _option_lines(words: Words, chosen: Rules, preset: str | None) -> Iterator[str]:
    title = words.game_name(chosen)
    if preset:
        title = words.say("rules.preset_of", preset=words.say(f"preset.{preset}"), game=title)
    yield f"{title}: {words.say(f'web.about.{preset or chosen.game}')}"
    yield words.say("rules.players", counts=", ".join(map(str, chosen.seat_counts)) or "-")
    yield ""
    values = chosen.options()
    rows = [
        row
        for name, choices in chosen.choices().items()
        for row in _rows(words, name, choices, values[name])
    ]
    yield from aligned(rows, left=2)
    yield from ("", words.say("rules.marked"))


def _rows(words: Words, name: str, choices: Sequence[Option], value: Option) -> list[list[str]]:
    flag, meaning = name.replace("_", "-"), words.say(f"web.rule.{name}")
    if flag in YES_OR_NO_RULES:
        answer = words.say(f"web.rule.{name}.{value}")
        return [[f"--[no-]{flag}", f"{meaning} [{answer}]"]]
    if isinstance(value, str):
        return [[f"--{flag}", meaning], *(_word_row(words, name, each, value) for each in choices)]
    # No long list of numbers has a gap.
    numbers = f"{choices[0]}..{choices[-1]}" if len(choices) > 5 else "|".join(map(str, choices))
    usual = words.say("rules.by_table") if value is None else value
    return [[f"--{flag} {numbers}", f"{meaning} [{usual}]"]]


def _word_row(words: Words, name: str, word: Option, chosen: str) -> list[str]:
    spelled = re.sub("_|(?=[A-Z])", "-", str(word)).lower()
    marked = f"[{spelled}]" if word == chosen else f" {spelled}"
    return [f"    {marked}", f"  {words.say(f'web.rule.{name}.{word}')}"]
