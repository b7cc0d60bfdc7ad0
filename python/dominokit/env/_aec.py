"""The way in to the PettingZoo environment, which loads PettingZoo only when it is wanted."""

from collections.abc import Iterable
from itertools import islice
from typing import TYPE_CHECKING, Any, Literal

from .._base.checks import check_choice, is_list
from .._base.extras import require
from .._core import Game
from .._game.rules import Rules
from .._players.league import SeatPlayers
from .._players.player import checked_player_seed
from ._encoding import Encoding
from ._episodes import EpisodeKind, EpisodeSettings, RewardKind, checked_seats

if TYPE_CHECKING:
    from ._pettingzoo import DominoEnv as AecEnv
else:
    AecEnv = Any


def aec(
    rules: Rules,
    players: int | Iterable[SeatPlayers],
    *,
    episode: EpisodeKind = "game",
    reward: RewardKind = "win",
    skip_forced: bool = True,
    render_mode: Literal["ansi", "human", "rgb_array"] | None = "ansi",
    version: int = 1,
    player_seed: int = 0,
) -> AecEnv:
    """A PettingZoo AEC environment, with the agent `player_i` in seat `i`.

    `players` is a count, or the names to show, or seats as a `VectorEnv` takes them, with None
    for each agent. From one `first_seed`, it plays the games of a `VectorEnv` of one.
    """
    require("pettingzoo", "rl")
    require("gymnasium", "rl")
    from ._pettingzoo import DominoEnv

    check_choice("render_mode", render_mode, ("ansi", "human", "rgb_array", None))
    given: Any = players
    given = list(islice(given, 256)) if is_list(given) else given
    has_opponents = isinstance(given, list) and any(each is None for each in given)
    table = Game(rules, len(given) if has_opponents else given, seed=0)
    lists = checked_seats(rules, given if has_opponents else len(table.players))
    encoding = Encoding(rules, len(lists), version=version)
    settings = EpisodeSettings.checked(episode, reward, skip_forced, encoding.version)
    return DominoEnv(
        table, encoding, settings, render_mode, (lists, checked_player_seed(player_seed))
    )
