"""The settings that the environments take."""

from collections.abc import Iterable, Mapping
from typing import Any, Literal, NamedTuple, Self, TypeAlias

from .. import _core
from .._base.checks import check_choice, check_type, checked_flag
from .._base.errors import BadValue
from .._base.seeds import scrambled_start
from .._game.rules import Rules
from .._players.league import SeatLists, SeatPlayers, checked_lists
from .._players.player import Player
from .._players.program import Program
from ..limits import SEEDS

EpisodeKind: TypeAlias = Literal["game", "round"]
RewardKind: TypeAlias = Literal["win", "score"]


class EpisodeSettings(NamedTuple):
    episode: EpisodeKind
    reward: RewardKind
    skip_forced: bool
    #: That of the observations.
    version: int = 1

    @classmethod
    def checked(
        cls, episode: EpisodeKind, reward: RewardKind, skip_forced: bool, version: int
    ) -> Self:
        check_choice("episode", episode, ("game", "round"))
        check_choice("reward", reward, ("win", "score"))
        return cls(episode, reward, checked_flag("skip_forced", skip_forced), version)


def checked_seed(seed: int | None, name: str = "seed") -> int:
    return _core.fresh_seed() if seed is None else _core.whole_number(name, seed, 0, SEEDS - 1)


def first_seed_in(options: Mapping[str, Any] | None) -> int | None:
    """Gymnasium and PettingZoo pass nothing to `reset` but a seed and options."""
    check_type("options", options, Mapping | None, "a dict")
    return options.get("first_seed") if options else None


def start_of(seed: int | None, first_seed: int | None) -> int:
    """The seed from which games are dealt in order."""
    if first_seed is None:
        return scrambled_start(checked_seed(seed))
    if seed is not None:
        raise BadValue("reset_with_two_seeds")
    return checked_seed(first_seed, "first_seed")


def checked_seats(rules: Rules, seats: int | Iterable[SeatPlayers]) -> SeatLists:
    """Each seat is an agent's alone, or has only opponents."""
    lists = checked_lists(rules, seats)
    for players in lists:
        check_opponents([] if players == [None] else players)
    return lists


def check_opponents(players: list[Player | None]) -> None:
    if None in players:
        raise TypeError("an opponent must be a player, not None")


def close_programs(lists: SeatLists) -> None:
    for player in (player for players in lists for player in players):
        if isinstance(player, Program):
            player.close()
