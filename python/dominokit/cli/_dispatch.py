"""Running a command, and turning whatever stops it into a message and an exit code."""

import importlib
from collections.abc import Mapping, Sequence

from .. import _core
from .._base.errors import BadRules, BadValue, DominoError, PlayerError, as_domino_error
from .._strings import printable
from ..words import STRINGS, Words
from ._arguments import UsageError, parse
from ._grammar import COMMANDS
from ._language import choose_language
from ._request import Request
from ._streams import Streams

DONE, FAILED, WRONG_COMMAND, INTERRUPTED = 0, 1, 2, 130


def dispatch(args: Sequence[str], env: Mapping[str, str], streams: Streams) -> int:
    words = Words(choose_language(_language_flag(args), env))
    try:
        _run(args, words, env, streams)
        streams.out.flush()
        return DONE
    except (UsageError, BadRules, BadValue) as error:
        code, lines = WRONG_COMMAND, [words.explain(error), words.say("cli.see_help")]
    except PlayerError as error:
        code, lines = FAILED, [words.explain(error)]
        lines += [words.say("cli.player_save", save=error.save)] * bool(error.save)
        if said := error.details.get("stderr"):
            lines += [words.say("cli.program_said"), *map(printable, said.splitlines())]
    except DominoError as error:
        code, lines = FAILED, [words.explain(error)]
    except BrokenPipeError:
        return DONE
    except OSError as error:
        code, lines = FAILED, [words.explain(as_domino_error(error))]
    except KeyboardInterrupt:
        code, lines = INTERRUPTED, [words.say("cli.interrupted")]
    streams.err.write("domino: " + "\n".join(lines) + "\n")
    return code


def _run(args: Sequence[str], words: Words, env: Mapping[str, str], streams: Streams) -> None:
    command, flags, save, arguments = parse(args)
    request = Request(flags, save, words, env, streams, arguments)
    if flags.get("lang", "en").lower() not in STRINGS:
        allowed = ", ".join(STRINGS)
        raise UsageError("not_one_of", name="--lang", value=f'"{flags["lang"]}"', allowed=allowed)
    if "help" in flags:
        from ._help import help_lines

        request.print(help_lines(words, command))
    elif "version" in flags:
        request.print([_core.VERSION])
    elif command is None:
        raise UsageError("no_command", known=", ".join(COMMANDS))
    else:
        module = importlib.import_module(f".{COMMANDS[command].module}", __package__)
        getattr(module, command)(request)


def _language_flag(args: Sequence[str]) -> str | None:
    """Read ahead of the rest, so that an error in the rest is told in this language."""
    found = None
    for word, following in zip(args, [*args[1:], ""], strict=False):
        if word == "--lang" or word.startswith("--lang="):
            found = word.partition("=")[2] or following
    return found if found and found.lower() in STRINGS else None
