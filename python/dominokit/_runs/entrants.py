"""The players of a run, and the names by which its results list them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from .._base.checks import check_type, checked_items
from .._base.errors import BadValue
from .._game.rules import Rules, checked_rules
from .._players.expert import model_of
from .._players.player import Player, in_a_seat, player_name

#: A player, or a mapping of one name to it.
MaybeNamed: TypeAlias = Player | Mapping[str, Player]
Seats: TypeAlias = Iterable[MaybeNamed] | Mapping[str, Player]
#: Each name that was given, with its player's own.
GivenNames: TypeAlias = tuple[tuple[str, str], ...]

MOST_PLAYERS = 255
_LONGEST_NAME = 40


class Entrant(NamedTuple):
    player: Player
    given_name: str | None = None

    @property
    def name(self) -> str:
        return self.given_name or player_name(self.player)


def checked_entrant(rules: Rules, given: MaybeNamed) -> Entrant:
    """A built-in player's name gets its one spelling."""
    name = None
    if isinstance(given, Mapping):
        if len(given) != 1:
            raise BadValue("one_name_a_seat")
        ((name, given),) = given.items()
        name = checked_name(name)
    player = in_a_seat(given)
    spelled = player_name(player)
    if model := model_of(player):
        model._native.check_game(rules)
    return Entrant(spelled if isinstance(player, str) else player, name)


def checked_name(name: str) -> str:
    check_type("a player's name", name, str, "text")
    if not (name.strip() and name.isprintable() and len(name) <= _LONGEST_NAME) or "+" in name:
        raise BadValue("not_a_name", value=name[:_LONGEST_NAME], most=_LONGEST_NAME)
    return name.strip()


def checked_seats(rules: Rules, seats: Seats) -> tuple[Entrant, ...]:
    """A mapping of two names seats each of them twice, where there are partners."""
    listed: Iterable[MaybeNamed] = seats
    if isinstance(seats, Mapping):
        times = 2 if len(seats) == 2 and checked_rules(rules).options().get("teams") else 1
        listed = [{name: player} for name, player in seats.items()] * times
    given = checked_items("seats", listed, "players", MOST_PLAYERS)
    entrants = tuple(checked_entrant(rules, each) for each in given)
    checked_rules(rules).options(len(entrants))
    return entrants


def given_names(entrants: Sequence[Entrant]) -> GivenNames:
    """It refuses a name that would stand for two players."""
    for each in entrants:
        if each.given_name and any(
            e.name == each.name and e.player != each.player for e in entrants
        ):
            raise BadValue("name_twice", value=each.name)
    return tuple({e.given_name: player_name(e.player) for e in entrants if e.given_name}.items())
