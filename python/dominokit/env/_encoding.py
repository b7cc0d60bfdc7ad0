"""Views as arrays, and moves as numbers."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache, partial
from types import MappingProxyType
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import _core
from .._base.checks import check_type, checked_items
from .._base.errors import BadValue
from .._core import Game, Move, Stream, View
from .._game.rules import Rules
from .._players.batched import batched
from .._players.league import checked_seat_count
from .._players.player import player_name
from ..limits import MOST_ENVS

Observations: TypeAlias = NDArray[np.float32]
Masks: TypeAlias = NDArray[np.int8]
Policy: TypeAlias = Callable[[Observations, Masks], ArrayLike]


class Encoding:
    """The observation and the action numbers at one table. Both are relative to the seat."""

    rules: Rules
    seats: int
    version: int
    #: Where each field lies in an observation.
    layout: Mapping[str, slice]
    observation_size: int
    action_count: int
    #: Likewise for the full state, which begins with an observation.
    state_layout: Mapping[str, slice]
    state_size: int

    def __init__(self, rules: Rules, seats: int, *, version: int = 1) -> None:
        self.rules, self.seats = rules, checked_seat_count(rules, seats)
        self.version = _core.whole_number("version", version, 1, _core.ENCODING_VERSION)
        self._native = _core.NativeEncoding(rules, self.seats, self.version)
        self.observation_size = self._native.observation_size
        self.action_count = self._native.action_count
        fields = {name: slice(start, stop) for name, start, stop in self._native.layout}
        seen = {name: at for name, at in fields.items() if at.stop <= self.observation_size}
        self.layout, self.state_layout = MappingProxyType(seen), MappingProxyType(fields)
        self.state_size = max(at.stop for at in fields.values())

    def observe(self, views: Iterable[View]) -> tuple[Observations, Masks]:
        """An observation and an action mask for each view, as the rows of two arrays."""
        observations, masks = self._native.observe(
            checked_items("views", views, "views", MOST_ENVS)
        )
        return observations.reshape(-1, self.observation_size), masks.reshape(-1, self.action_count)

    def state(self, games: Iterable[Game]) -> Observations:
        """For each game, the observation of the seat to play, then every hand and the boneyard."""
        return self._native.states(checked_items("games", games, "games", MOST_ENVS)).reshape(
            -1, self.state_size
        )

    def action(self, view: View, move: Move | str) -> int:
        """The number of a legal move."""
        return self._native.action(view, move)

    def move(self, view: View, action: int) -> Move:
        """The move that a number stands for. `IllegalMove` says why it cannot be made."""
        return self._native.meaning(view, action)

    def __repr__(self) -> str:
        return f"Encoding({self.rules!r}, {self.seats}, version={self.version})"

    def __reduce__(self) -> tuple[Callable[..., "Encoding"], tuple[Rules, int]]:
        return partial(Encoding, version=self.version), (self.rules, self.seats)


@lru_cache(maxsize=32)
def _encoding(rules: Rules, seats: int, version: int) -> Encoding:
    return Encoding(rules, seats, version=version)


def array_player(policy: Policy, *, version: int = 1) -> batched:
    """A batched player, from a `policy(observations, masks)` that returns an action a row."""
    check_type("policy", policy, Callable, "callable")
    return batched(
        _ArrayPlayer(policy, _core.whole_number("version", version, 1, _core.ENCODING_VERSION))
    )


class _ArrayPlayer:
    def __init__(self, policy: Any, version: int) -> None:
        self.policy, self.version, self.__name__ = policy, version, player_name(policy)

    def __call__(self, views: Sequence[View], rngs: Sequence[Stream]) -> list[Move]:
        encoding = _encoding(views[0].rules, len(views[0].players), self.version)
        actions = self._dominokit_actions(*encoding.observe(views))
        return list(map(encoding.move, views, actions.tolist()))

    def _dominokit_actions(self, observations: Observations, masks: Masks) -> NDArray[np.int64]:
        """A run calls this with arrays straight from the engine, and makes no views."""
        count = len(masks)
        return checked_actions(self.policy(observations, masks), count)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _ArrayPlayer) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self.__name__)


def checked_actions(actions: ArrayLike, count: int) -> NDArray[np.int64]:
    try:
        array = np.asarray(actions)
    except ValueError as error:
        raise TypeError("actions must be whole numbers, not rows of them") from error
    if array.shape != (count,):
        raise BadValue("actions_shape", count=count, shape=array.shape)
    if array.dtype.kind not in "iu":
        raise TypeError(f"actions must be whole numbers, not {array.dtype}")
    return np.require(array, np.int64, ["C", "A"])
