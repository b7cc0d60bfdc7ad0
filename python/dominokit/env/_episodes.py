"""The settings that the environments take."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, Self, TypeAlias

from .. import _core
from .._base.checks import check_choice, checked_flag
from .._game.rules import Rules
from .._players.league import Lists, SeatPlayers, checked_lists
from .._players.player import Player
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

    @classmethod
    def from_switches(cls, by_round: bool, by_score: bool, skip_forced: bool) -> Self:
        """From the form in which older pickles hold them."""
        return cls("round" if by_round else "game", "score" if by_score else "win", skip_forced)


def first_seed(seed: int | None) -> int:
    return _core.fresh_seed() if seed is None else _core.whole_number("seed", seed, 0, SEEDS - 1)


def checked_seats(rules: Rules, seats: int | Iterable[SeatPlayers]) -> Lists:
    """Each seat is an agent's alone, or has only opponents."""
    lists = checked_lists(rules, seats)
    for players in lists:
        check_opponents([] if players == [None] else players)
    return lists


def check_opponents(players: list[Player | None]) -> None:
    if None in players:
        raise TypeError("an opponent must be a player, not None")
