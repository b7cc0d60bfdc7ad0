"""The text of `--help`."""

from collections.abc import Iterator

from ..words import STRINGS, Words
from ._grammar import COMMANDS, DEALING, FLAGS

_EXAMPLE = "domino table --preset dominican"


def help_lines(words: Words, command: str | None) -> Iterator[str]:
    return _of_every_command(words) if command is None else _of_one_command(words, command)


def _of_every_command(words: Words) -> Iterator[str]:
    """It must fit on a screen of 24 lines, with the prompt."""
    yield words.say("help.usage", command=words.say("help.any_command"))
    yield ""
    yield from (f"  {_with_argument(name):<13} {words.say(f'help.{name}')}" for name in COMMANDS)
    yield from ("", words.say("help.example"), f"  {_EXAMPLE}")
    yield words.say("help.more")


def _of_one_command(words: Words, command: str) -> Iterator[str]:
    yield words.say("help.usage", command=_with_argument(command))
    yield words.say(f"help.{command}")
    yield from ("", words.say("help.options"))
    for name, flag in FLAGS.items():
        if command in flag.commands:
            spelled = ", ".join(filter(None, [flag.short, f"--{name}"])) + f" {flag.value or ''}"
            own = f"help.{command}--{name}"
            yield f"  {spelled:<20} {words.say(own if own in STRINGS['en'] else f'help.--{name}')}"
    yield ""
    if COMMANDS[command].takes_save:
        yield words.say("help.save")
    if command in DEALING:
        yield words.say("help.see_rules")
    yield words.say("help.exit_codes")


def _with_argument(command: str) -> str:
    return f"{command} {COMMANDS[command].argument or ''}".rstrip()
