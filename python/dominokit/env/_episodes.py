"""The settings that both environments take."""

from typing import Literal, NamedTuple, Self, TypeAlias

from .. import _core
from .._base.checks import check_choice, checked_flag
from ..limits import SEEDS

EpisodeKind: TypeAlias = Literal["game", "round"]
RewardKind: TypeAlias = Literal["win", "score"]


class EpisodeSettings(NamedTuple):
    episode: EpisodeKind
    reward: RewardKind
    skip_forced: bool

    @classmethod
    def checked(cls, episode: EpisodeKind, reward: RewardKind, skip_forced: bool) -> Self:
        check_choice("episode", episode, ("game", "round"))
        check_choice("reward", reward, ("win", "score"))
        return cls(episode, reward, checked_flag("skip_forced", skip_forced))

    @classmethod
    def from_switches(cls, by_round: bool, by_score: bool, skip_forced: bool) -> Self:
        """From the form in which older pickles hold them."""
        return cls("round" if by_round else "game", "score" if by_score else "win", skip_forced)


def first_seed(seed: int | None) -> int:
    return _core.fresh_seed() if seed is None else _core.whole_number("seed", seed, 0, SEEDS - 1)
