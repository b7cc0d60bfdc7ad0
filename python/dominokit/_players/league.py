"""Seats for learning: each is an agent's, or has a list of players from which one is drawn."""

from collections.abc import Iterable
from itertools import islice
from typing import Any, SupportsIndex, TypeAlias

from .. import _core
from .._base.checks import check_type, is_list
from .._base.errors import BadValue
from .._game.rules import Rules, checked_rules
from ..limits import MOST_OPPONENTS
from .expert import model_of
from .player import Player, Seated, for_engine, in_a_seat, player_name

#: None stands for an agent.
SeatPlayers: TypeAlias = Player | Iterable[Player | None] | None
#: A list for each seat. An agent's is `[None]`.
SeatLists: TypeAlias = list[list[Player | None]]


def checked_seat_count(rules: Rules, seats: int) -> int:
    check_type("seats", seats, SupportsIndex, "a whole number")
    checked_rules(rules).options(seats)
    return int(seats)


def checked_lists(rules: Rules, seats: int | Iterable[SeatPlayers]) -> SeatLists:
    if not isinstance(seats, Iterable):
        return [[None] for _ in range(checked_seat_count(rules, seats))]
    if isinstance(seats, str):
        raise TypeError("seats must be a number or a list, not str")
    lists = [checked_list(rules, players) for players in islice(seats, 256)]
    if not any(None in players for players in lists):
        raise BadValue("no_agent")
    checked_seat_count(rules, len(lists))
    return lists


def checked_list(rules: Rules, players: SeatPlayers) -> list[Player | None]:
    given: Any = players
    listed = list(
        islice(given if is_list(given) and not callable(given) else [given], MOST_OPPONENTS + 1)
    )
    _core.whole_number("len(players)", len(listed), 1, MOST_OPPONENTS)
    return [_checked(rules, player) for player in listed]


def lists_for_engine(lists: SeatLists, player_seed: int = 0) -> list[list[Seated | None]]:
    return [
        [None if each is None else for_engine(each, None, player_seed) for each in players]
        for players in lists
    ]


def _checked(rules: Rules, player: Player | None) -> Player | None:
    player = None if player is None else in_a_seat(player)
    if isinstance(player, str):
        return _core.builtin_name(player, repeatable=True)
    if model := model_of(player):
        model._native.check_game(rules)
    elif player is not None:
        player_name(player)
    return player
