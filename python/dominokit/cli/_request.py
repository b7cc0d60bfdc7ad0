"""One run of a command: its options as values, its words and its streams."""

import json
import os
import re
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from .. import _core
from .._game.rules import DEFAULT_GAME, MOST_COUNTED, PRESETS, Rules, preset_named
from .._game.typed import option_value
from .._players.model import Model
from .._players.player import MOST_PLAYER_SEED, Player
from .._players.program import Program, command_in, quotes
from ..limits import MOST_LONG_SAVE_BYTES, SEEDS
from ..words import Words
from ._arguments import UsageError
from ._grammar import RULE_CHOICES
from ._seats import load_model, load_player
from ._streams import Streams


class Request(NamedTuple):
    flags: Mapping[str, str]
    save: str | None
    words: Words
    env: Mapping[str, str]
    streams: Streams
    arguments: tuple[str, ...] = ()

    def print(self, lines: Iterable[str]) -> None:
        self.streams.out.write("".join(f"{line}\n" for line in lines))

    def print_json(self, data: Mapping[str, Any]) -> None:
        self.print([json.dumps(data, indent=2, ensure_ascii=False)])

    def note(self, line: str) -> None:
        self.streams.note(line)

    def number(self, flag: str, least: int, most: int) -> int | None:
        if flag not in self.flags:
            return None
        number = option_value(self.flags[flag])
        if type(number) is not int:
            raise UsageError("flag_needs_number", flag=f"--{flag}", value=self.flags[flag].strip())
        return _core.whole_number(f"--{flag}", number, least, most)

    def fraction(self, flag: str) -> float | None:
        try:
            return float(self.flags[flag]) if flag in self.flags else None
        except ValueError:
            raise UsageError(
                "flag_needs_fraction", flag=f"--{flag}", value=self.flags[flag]
            ) from None

    def require(self, flag: str) -> str:
        if flag not in self.flags:
            raise UsageError("flag_required", flag=f"--{flag}")
        if not self.flags[flag].strip() or "\0" in self.flags[flag]:
            raise UsageError("flag_needs_value", flag=f"--{flag}")
        return self.flags[flag]

    def path(self, flag: str) -> str | None:
        return os.path.expanduser(self.require(flag)) if flag in self.flags else None

    def given_seed(self) -> int | str | None:
        """Text, if it has a letter. Such as 1.5 or 1,000 was meant as a number."""
        text = self.flags.get("seed", "").strip()
        return text if any(map(str.isalpha, text)) else self.number("seed", 0, SEEDS - 1)

    def name_drawn_seed(self, seed: int | str) -> None:
        if "seed" not in self.flags and "first-seed" not in self.flags:
            self.note(self.words.say("cli.seed_drawn", seed=seed))

    def player_seed(self) -> int:
        return self.number("player-seed", 0, MOST_PLAYER_SEED) or 0

    def preset(self) -> str | None:
        return preset_named(self.flags["preset"]) if "preset" in self.flags else None

    def rules(self) -> Rules:
        options = {
            name: option_value(text) for name, text in self.flags.items() if name in RULE_CHOICES
        }
        if (preset := self.preset()) is None:
            return Rules.named(self.flags.get("game", DEFAULT_GAME), **options)
        game = PRESETS[preset][0]
        if Rules.named(self.flags.get("game", game)).game != game:
            raise UsageError("preset_of_another_game", preset=preset, game=game)
        return Rules.preset(preset, **options)

    def player_count(self, rules: Rules) -> int | None:
        """`--players`, if it is given and the rules can be dealt to so many."""
        count = self.number("players", 0, MOST_COUNTED)
        if count is not None:
            rules.options(count)
        return count

    def seats(self, rules: Rules) -> list[Player]:
        """Who sits at the table: `--seats`, or else classic players."""
        count = self.player_count(rules)
        if "seats" not in self.flags:
            return ["classic"] * (count or rules.usual_seats)
        seats = self.named_players(rules)
        check_seats_agree(len(seats), count)
        return seats

    def seat_names(self) -> list[str]:
        """A comma within a program's command must stand in quotes."""
        quoted = "|".join(f"{mark}[^{mark}]*{mark}" for mark in quotes())
        seat = rf"(?i),(\s*(?:[\w .-]+=\s*)?exec:(?:{quoted}|[^,])*|[^,]*)"
        return [name.strip() for name in re.findall(seat, "," + self.flags.get("seats", ""))]

    def named_players(self, rules: Rules) -> list[Player]:
        return [self.player(name, rules) for name in self.seat_names()]

    def player(self, name: str, rules: Rules) -> Player:
        if (command := command_in(name)) is None:
            return load_player(name, rules, self.words)
        seconds = self.fraction("timeout")
        return Program(command) if seconds is None else Program(command, seconds=seconds)

    def model(self, rules: Rules | None) -> Model | None:
        """`--model`, which must be for the game of any `rules`."""
        if "model" not in self.flags:
            return None
        return load_model(self.require("model"), rules, self.words)

    def read_input(self, missing: str = "no_save", twice: str = "two_saves") -> str | bytes:
        """The input, from wherever it was given. Too large a one is not read to its end."""
        sources = [self.save is not None, "file" in self.flags, "stdin" in self.flags]
        if sum(sources) != 1:
            raise UsageError(twice if any(sources) else missing)
        if path := self.path("file"):
            return read_file(path)
        save = self.streams.stdin.read(MOST_LONG_SAVE_BYTES + 1) if self.save is None else self.save
        if not save.strip() and len(save) <= MOST_LONG_SAVE_BYTES:
            raise UsageError(missing)
        if isinstance(save, str) and "{" not in save and os.path.isfile(save):
            raise UsageError("save_is_a_path", value=save)
        return save


def check_seats_agree(seats: int, players: int | None) -> None:
    if players not in (None, seats):
        raise UsageError("seats_and_players", seats=seats, players=players)


def read_file(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read(MOST_LONG_SAVE_BYTES + 1)
