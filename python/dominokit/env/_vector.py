"""Thousands of games that step in one native call."""

from collections.abc import Iterable, Mapping
from itertools import islice
from types import MappingProxyType
from typing import Any, ClassVar, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import _core
from .._base.checks import checked_flag
from .._base.errors import BadValue
from .._core import Game
from .._game.rules import Rules
from .._players.player import checked_player_seed
from ..limits import MOST_ENVS, MOST_THREADS
from ._encoding import Encoding, Masks, Observations, checked_actions, checked_seat_count
from ._episodes import EpisodeKind, EpisodeSettings, RewardKind, first_seed


class Step(NamedTuple):
    """A row for each environment. The next step overwrites these arrays, so copy what you keep."""

    #: From the view of the seat to play.
    observation: Observations
    action_mask: Masks
    to_play: NDArray[np.int8]
    #: What the step paid each seat, by its place at the table.
    reward: NDArray[np.float32]
    #: The step ended an episode, and the observation is the next one's first.
    done: NDArray[np.bool_]


class VectorEnv:
    """`num_envs` games. `seats` is a number of agents, or a built-in player or None for each seat.

    Environment `i` plays the seeds `seed + i`, `seed + i + num_envs` and so on.
    """

    #: Gymnasium's name for resetting within the step that ends an episode.
    metadata: ClassVar[Mapping[str, str]] = MappingProxyType({"autoreset_mode": "SameStep"})

    encoding: Encoding
    num_envs: int

    def __init__(
        self,
        rules: Rules,
        seats: int | Iterable[str | None],
        num_envs: int,
        *,
        episode: EpisodeKind = "game",
        reward: RewardKind = "win",
        skip_forced: bool = True,
        player_seed: int = 0,
        threads: int = 1,
        version: int = 1,
    ) -> None:
        self._seats = _named_seats(rules, seats)
        self.encoding = Encoding(rules, len(self._seats), version=version)
        self.num_envs = count = _core.whole_number("num_envs", num_envs, 1, MOST_ENVS)
        self._settings = EpisodeSettings.checked(episode, reward, skip_forced)
        self._player_seed = checked_player_seed(player_seed)
        self._threads = _core.whole_number("threads", threads, 1, MOST_THREADS)
        self._native: _core.NativeVector | None = None
        self._arrays = (
            np.zeros((count, self.encoding.observation_size), np.float32),
            np.zeros((count, self.encoding.action_count), np.int8),
            np.zeros(count, np.int8),
            np.zeros((count, self.encoding.seats), np.float32),
            np.zeros(count, np.bool_),
        )
        # The caller gets views, so that reshaping or locking one cannot upset the next step.
        self._step = Step._make(array.view() for array in self._arrays)

    def reset(self, seed: int | None = None) -> Step:
        """Deal every game anew, and play each to an agent's first decision."""
        self._native = _core.NativeVector(
            self.encoding.rules,
            self._seats,
            first_seed(seed),
            self._player_seed,
            self._settings,
            self._threads,
            self._arrays,
        )
        return self._step

    def step(self, actions: ArrayLike) -> Step:
        """Make one move in every game. If any action is refused, no game changes."""
        self._started().step(checked_actions(actions, self.num_envs), self._arrays)
        return self._step

    def actions_of(self, player: str) -> NDArray[np.int64]:
        """The action that a built-in player would take in each game."""
        return self._started().actions_of(player)

    def game(self, index: int, *, ended: bool = False) -> Game:
        """One environment's game: now, or as it stood when its last episode `ended`."""
        index = _core.whole_number("index", index, 0, self.num_envs - 1)
        return self._started().game(index, checked_flag("ended", ended))

    def __setstate__(self, state: dict[str, Any]) -> None:
        if "_switches" in state:
            state["_settings"] = EpisodeSettings.from_switches(*state.pop("_switches"))
        vars(self).update(state)
        self._step = Step._make(array.view() for array in self._arrays)

    def _started(self) -> _core.NativeVector:
        if self._native is None:
            raise BadValue("not_reset")
        return self._native


def _named_seats(rules: Rules, seats: int | Iterable[str | None]) -> list[str | None]:
    if not isinstance(seats, Iterable):
        return [None] * checked_seat_count(rules, seats)
    if isinstance(seats, str):
        raise TypeError("seats must be a number or a list, not str")
    named = list(islice(seats, 256))
    if not all(isinstance(name, str | None) for name in named):
        raise TypeError("each seat must be a built-in player's name, or None for an agent")
    if None not in named:
        raise BadValue("no_agent")
    return [None if name is None else _core.builtin_name(name, repeatable=True) for name in named]
