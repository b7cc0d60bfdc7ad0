"""The way in to the PettingZoo environment, which loads PettingZoo only when it is wanted."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Literal

from .._base.checks import check_choice
from .._base.extras import require
from .._core import Game
from .._game.rules import Rules
from ._encoding import Encoding
from ._episodes import EpisodeKind, EpisodeSettings, RewardKind

if TYPE_CHECKING:
    from ._pettingzoo import DominoEnv as AecEnv
else:
    AecEnv = Any


def aec(
    rules: Rules,
    players: int | Iterable[str],
    *,
    episode: EpisodeKind = "game",
    reward: RewardKind = "win",
    skip_forced: bool = True,
    render_mode: Literal["ansi", "human"] | None = "ansi",
    version: int = 1,
) -> AecEnv:
    """A PettingZoo AEC environment, with the agent `player_i` in seat `i`.

    `players` is a count, or the names to show. It plays the games of a `VectorEnv` of one.
    """
    require("pettingzoo", "rl")
    require("gymnasium", "rl")
    from ._pettingzoo import DominoEnv

    check_choice("render_mode", render_mode, ("ansi", "human", None))
    table = Game(rules, players, seed=0)
    encoding = Encoding(rules, len(table.players), version=version)
    settings = EpisodeSettings.checked(episode, reward, skip_forced)
    return DominoEnv(table, encoding, settings, render_mode)
