"""Splitting a command line into its command, its options and its save."""

import argparse
import re
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple, NoReturn

from .._base.errors import DominoError
from .._game.typed import YES_OR_NO
from ._grammar import COMMANDS, FLAGS, RULE_CHOICES, YES_OR_NO_RULES, is_allowed


class UsageError(DominoError):
    """The command line itself is wrong."""


class Arguments(NamedTuple):
    command: str | None
    #: By flag, without its dashes. One that takes no value has "".
    flags: dict[str, str]
    save: str | None
    #: The words after the command, one by one.
    words: tuple[str, ...] = ()


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError("unknown_flag", value=message)


def parse(args: Sequence[str]) -> Arguments:
    """Values stay text, and argparse's own messages go unused, so that errors can be translated."""
    try:
        found, left = _parser().parse_known_args(_with_answers(args))
    except argparse.ArgumentError as error:
        flag = str(error.argument_name).rpartition("/")[2]
        is_switch = flag[2:] in FLAGS and FLAGS[flag[2:]].value is None
        reason = "flag_takes_no_value" if is_switch else "flag_needs_value"
        raise UsageError(reason, flag=flag) from None
    flags = {name: value for name, value in vars(found).items() if value is not None}
    for word in left:
        # Text round a save may begin with a dash, but no option has a space or a brace in its name.
        if re.fullmatch(r"-[^\s{]*", word.partition("=")[0]) and word != "--":
            raise UsageError("unknown_flag", value=word.partition("=")[0])
    # Some versions of argparse leave an empty list for the value in `--seed=--`.
    flags = {name: value if isinstance(value, str) else "--" for name, value in flags.items()}
    return _with_command([word for word in left if word != "--"], flags)


def _with_command(words: list[str], flags: dict[str, str]) -> Arguments:
    if not words:
        return Arguments(None, flags, None)
    command, *rest = words
    if command not in COMMANDS:
        raise UsageError("unknown_command", value=command, known=", ".join(COMMANDS))
    about = COMMANDS[command]
    if extra := [] if about.takes_save or command == "ratings" else rest[bool(about.argument) :]:
        raise UsageError("extra_argument", value=extra[0])
    for flag in flags:
        if not is_allowed(flag, command):
            raise UsageError("flag_not_for_command", flag=f"--{flag}", command=command)
    # The shell splits a save at the spaces in its names.
    return Arguments(command, flags, " ".join(rest) if rest else None, tuple(rest))


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="domino",
        add_help=False,
        allow_abbrev=False,
        exit_on_error=False,
        # Its help goes unused, and asking for the terminal's width would slow every start.
        formatter_class=partial(argparse.HelpFormatter, width=80),
    )
    for name, flag in FLAGS.items():
        spellings = [*filter(None, [flag.short]), f"--{name}"]
        if flag.value is None:
            parser.add_argument(*spellings, dest=name, action="store_const", const="")
        else:
            parser.add_argument(*spellings, dest=name)
    for name in RULE_CHOICES:
        parser.add_argument(f"--{name}", dest=name)
    return parser


def _with_answers(args: Sequence[str]) -> list[str]:
    """Spell `--teams` as `--teams=yes`, and `--no-teams` as `--teams=no`."""
    spelled = {f"--no-{name}": f"--{name}=no" for name in YES_OR_NO_RULES}
    bare = spelled | {f"--{name}": f"--{name}=yes" for name in YES_OR_NO_RULES}
    return [
        (spelled if following.lower() in YES_OR_NO else bare).get(word, word)
        for word, following in zip(args, [*args[1:], ""], strict=False)
    ]
