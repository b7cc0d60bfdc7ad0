"""The commands and their options."""

from typing import NamedTuple

from .._game.rules import GAMES
from .._strings import STRINGS


class Command(NamedTuple):
    #: The module that holds it, as a function of its name. It is imported only when needed.
    module: str
    #: What stands for its argument in the help, if it takes one.
    argument: str | None = None

    @property
    def takes_save(self) -> bool:
        return self.argument == "SAVE"


class Flag(NamedTuple):
    commands: tuple[str, ...]
    #: What stands for its value in the help; None if it takes none.
    value: str | None = None
    short: str | None = None


COMMANDS = {
    "deal": Command("_one_game"),
    "play": Command("_one_game"),
    "check": Command("_check_and_replay", "SAVE"),
    "replay": Command("_check_and_replay", "SAVE"),
    "hint": Command("_hint", "SAVE"),
    "review": Command("_review", "SAVE"),
    "serve": Command("_serve"),
    "site": Command("_serve", "DIR"),
    "simulate": Command("_bulk"),
    "match": Command("_bulk"),
    "tournament": Command("_bulk"),
    "compare": Command("_bulk"),
    "ratings": Command("_ratings", "FILE"),
    "train": Command("_train"),
    "table": Command("_table"),
    "bot": Command("_bot"),
    "rules": Command("_rules"),
}

_ALL = tuple(COMMANDS)
_BULK = ("simulate", "match", "tournament", "compare")
_READING = tuple(name for name, command in COMMANDS.items() if command.takes_save)
DEALING = ("deal", "play", "table", "train", *_BULK)

FLAGS = {
    "game": Flag((*DEALING, "serve", "site", "rules"), "NAME"),
    "preset": Flag((*DEALING, "serve", "site", "rules"), "NAME"),
    "players": Flag(DEALING, "N"),
    "seats": Flag((*DEALING, "hint"), "A,B,..."),
    "timeout": Flag(("play", "train", "hint", *_BULK), "S"),
    "player": Flag(("bot",), "NAME"),
    "seed": Flag(DEALING, "N", "-s"),
    "first-seed": Flag(_BULK, "N"),
    "player-seed": Flag(("play", "hint", "review", "table", *_BULK), "N"),
    "moves": Flag(("play",)),
    "save": Flag(("play",)),
    "stdin": Flag(_READING),
    "file": Flag((*_READING, "table"), "FILE"),
    "names": Flag(("table",), "A,B,..."),
    "new": Flag(("table",)),
    "sound": Flag(("table", "serve", "site")),
    "pace": Flag(("table",), "MS"),
    "tiles": Flag(("hint",), "TILES"),
    "end": Flag(("hint",), "N"),
    "by": Flag(("hint",), "tiles|pips"),
    "transcript": Flag(("replay",)),
    "round": Flag(("replay", "review"), "N"),
    "seat": Flag(("replay", "review", "simulate"), "WHO"),
    "playouts": Flag(("hint", "review"), "N"),
    "model": Flag(("hint", "review", "site"), "FILE"),
    "no-infer": Flag(("hint", "review", "simulate")),
    "seconds": Flag(("hint", "train"), "S"),
    "games": Flag(("simulate", "compare", "train"), "N"),
    "deals": Flag(("match", "tournament"), "N"),
    "sprt": Flag(("match",), "MARGIN"),
    "change": Flag(("compare",), "RULE=VALUE"),
    "decisions": Flag(("train",), "N"),
    "start": Flag(("train", "simulate"), "FILE"),
    "imitate": Flag(("train",), "PLAYER"),
    "trunk": Flag(("train",), "USE"),
    "play-for": Flag(("train",), "game|round"),
    "learning-rate": Flag(("train",), "R"),
    "out": Flag((*_BULK, "train"), "FILE"),
    "rows": Flag(_BULK, "KIND"),
    "observations": Flag(_BULK, "1|2"),
    "values": Flag(_BULK, "PLAYER"),
    "saves": Flag(("simulate",)),
    "resume": Flag((*_BULK, "train")),
    "plot": Flag(("simulate", "match", "tournament", "train", "review"), "FILE"),
    "overwrite": Flag((*_BULK, "train", "review")),
    "threads": Flag((*_BULK, "train", "hint", "review"), "N"),
    "scheduler": Flag(_BULK, "ADDRESS"),
    "chunk": Flag(_BULK, "N"),
    "anchor": Flag(("ratings",), "NAME=N"),
    "lowest-wins": Flag(("ratings",)),
    "host": Flag(("serve",), "ADDRESS"),
    "port": Flag(("serve",), "N"),
    "json": Flag(tuple(name for name in _ALL if name not in ("table", "bot")), short="-j"),
    "lang": Flag(_ALL, "|".join(STRINGS)),
    "help": Flag(_ALL, short="-h"),
    "version": Flag(_ALL, short="-v"),
}

#: Each rule's flag, with its values in each game that has it.
RULE_CHOICES = {
    name.replace("_", "-"): {game: each[name] for game, each in by_game.items() if name in each}
    for by_game in [{game: rules().choices() for game, rules in GAMES.items()}]
    for choices in by_game.values()
    for name in choices
}
YES_OR_NO_RULES = tuple(
    name for name, by_game in RULE_CHOICES.items() if (False, True) in by_game.values()
)

# Scripts written for the npm package may give any of its options to any of its commands.
_NPM_COMMANDS = ("deal", "play", "check", "replay")
_NPM_FLAGS = ("set", "players", "seed", "length", "doubles", "mexican", "moves", "save", "stdin")


def is_allowed(flag: str, command: str) -> bool:
    commands = FLAGS[flag].commands if flag in FLAGS else (*DEALING, "rules")
    is_for_npm = flag in _NPM_FLAGS and command in _NPM_COMMANDS
    # The set tells a hand's "11" from half a tile.
    return command in commands or is_for_npm or (command, flag) == ("hint", "set")
