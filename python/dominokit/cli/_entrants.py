"""The `--seats` of a run, with names as in `new=mine.safetensors` and pairs as in `a+b`."""

import os
import re
from typing import Any

from .._game.rules import Rules
from .._players.expert import model_of
from .._players.player import Player
from .._players.program import command_in
from .._strings import printable
from ._request import Request, check_seats_agree
from ._seats import seat_and_file


class Entrants:
    def __init__(self, request: Request, rules: Rules) -> None:
        self._request, self._rules = request, rules
        self._named: dict[str, Player] = {}
        #: The file that each model came from, by the name that results have for it.
        self._files: dict[str, str] = {}

    def seats(self) -> list[Any]:
        """One for each seat: `--seats`, or else classic players."""
        if "seats" not in self._request.flags:
            return self._request.seats(self._rules)
        seats = [*map(self._entrant, self._request.seat_names())]
        check_seats_agree(len(seats), self._request.player_count(self._rules))
        return seats

    def sides(self) -> list[Any]:
        """Those of a tournament."""
        sides = ([*map(self._entrant, _partners(each))] for each in self._request.seat_names())
        return [side[0] if len(side) == 1 else tuple(side) for side in sides]

    def legend(self) -> list[str]:
        say = self._request.words.say
        return [
            say("cli.model_is", name=printable(n), path=printable(p))
            for n, p in self._files.items()
        ]

    def _entrant(self, text: str) -> Player | dict[str, Player]:
        """A name that has been given stands for its player from then on."""
        if text in self._named:
            return {text: self._named[text]}
        name, text = _name_and_player(text)
        player = self._request.player(text, self._rules)
        if model := model_of(player):
            self._files[name or model.name] = seat_and_file(text)[1]
        if name:
            self._named[name] = player
        return {name: player} if name else player


def _name_and_player(text: str) -> tuple[str, str]:
    named = None if _is_a_file(text) else re.fullmatch(r"([\w .-]+?)\s*=\s*(.*)", text, re.DOTALL)
    return (named[1], named[2]) if named else ("", text)


def _partners(text: str) -> list[str]:
    """A plus in a program's command, or in the name of a file that is there, joins nobody."""
    player = _name_and_player(text)[1]
    is_one = command_in(player) is not None or _is_a_file(player)
    return [text] if is_one else [each.strip() for each in text.split("+")]


def _is_a_file(text: str) -> bool:
    return os.path.isfile(os.path.expanduser(seat_and_file(text)[1]))
