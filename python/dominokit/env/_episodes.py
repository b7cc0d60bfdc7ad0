"""The settings that both environments take."""

from typing import Literal, TypeAlias

from .. import _core
from .._checks import check_choice
from ..limits import SEEDS

EpisodeKind: TypeAlias = Literal["game", "round"]
RewardKind: TypeAlias = Literal["win", "score"]


def by_round_and_by_score(episode: EpisodeKind, reward: RewardKind) -> tuple[bool, bool]:
    check_choice("episode", episode, ("game", "round"))
    check_choice("reward", reward, ("win", "score"))
    return episode == "round", reward == "score"


def first_seed(seed: int | None) -> int:
    return _core.fresh_seed() if seed is None else _core.whole_number("seed", seed, 0, SEEDS - 1)
