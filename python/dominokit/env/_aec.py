"""The way in to the PettingZoo environment, which loads PettingZoo only when it is wanted."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal

from .._checks import check_choice, checked_flag
from .._core import Game
from .._extras import require
from .._rules import Rules
from ._encoding import Encoding
from ._episodes import EpisodeKind, RewardKind, by_round_and_by_score

if TYPE_CHECKING:
    from ._pettingzoo import DominoEnv


def aec(
    rules: Rules,
    players: int | Iterable[str],
    *,
    episode: EpisodeKind = "game",
    reward: RewardKind = "win",
    skip_forced: bool = True,
    render_mode: Literal["ansi", "human"] | None = "ansi",
    version: int = 1,
) -> "DominoEnv":
    """A PettingZoo AEC environment, with the agent `player_i` in seat `i`.

    `players` is a count, or the names to show. It plays the games of a `VectorEnv` of one.
    """
    require("pettingzoo", "rl")
    require("gymnasium", "rl")
    from ._pettingzoo import DominoEnv

    check_choice("render_mode", render_mode, ("ansi", "human", None))
    table = Game(rules, players, seed=0)
    encoding = Encoding(rules, len(table.players), version=version)
    switches = (*by_round_and_by_score(episode, reward), checked_flag("skip_forced", skip_forced))
    return DominoEnv(table, encoding, switches, render_mode)
