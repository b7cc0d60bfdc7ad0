"""The text of `--help`."""

from collections.abc import Iterator, Mapping, Sequence

from .._game.rules import GAMES, Option
from ..words import STRINGS, Words
from ._grammar import COMMANDS, DEALING, FLAGS, RULE_CHOICES, YES_OR_NO_RULES

_LEFT_WIDTH = 24


def help_lines(words: Words, command: str | None) -> Iterator[str]:
    if command is None:
        yield words.say("help.usage", command=words.say("help.any_command"))
        yield from ("", words.say("help.commands"))
        yield from (_row(_with_save(name), words.say(f"help.{name}")) for name in COMMANDS)
    else:
        yield words.say("help.usage", command=_with_save(command))
        yield words.say(f"help.{command}")
    yield from ("", words.say("help.options"))
    for name, flag in FLAGS.items():
        if command in (None, *flag.commands):
            spelled = ", ".join(filter(None, [flag.short, f"--{name}"]))
            own = f"help.{command}--{name}"
            meaning = words.say(own if own in STRINGS["en"] else f"help.--{name}")
            yield _row(f"{spelled} {flag.value or ''}", meaning)
    if command in (None, *DEALING):
        yield from ("", words.say("help.rules"))
        for name, by_game in RULE_CHOICES.items():
            yield from _rule_rows(words, name, by_game)
    yield ""
    if command is None:
        yield words.say("help.more")
    yield words.say("help.exit_codes")


def _rule_rows(words: Words, name: str, by_game: Mapping[str, Sequence[Option]]) -> Iterator[str]:
    spelled = {game: _spelled(name, choices) for game, choices in by_game.items()}
    for flag in dict.fromkeys(spelled.values()):
        games = [game for game in spelled if spelled[game] == flag]
        named = words.say("help.every_game") if len(games) == len(GAMES) else ", ".join(games)
        yield _row(flag, named, _LEFT_WIDTH + 6)


def _spelled(name: str, choices: Sequence[Option]) -> str:
    if name in YES_OR_NO_RULES:
        return f"--{name}, --no-{name}"
    if isinstance(choices, range):
        return f"--{name} {choices[0]}..{choices[-1]}"
    return f"--{name} {'|'.join(map(str, choices)).replace('ownFirst', 'own-first')}"


def _with_save(command: str) -> str:
    return f"{command} SAVE" if COMMANDS[command].takes_save else command


def _row(left: str, right: str, width: int = _LEFT_WIDTH - 4) -> str:
    return f"  {left:<{width}} {right}"
