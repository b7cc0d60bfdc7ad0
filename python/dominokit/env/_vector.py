"""Thousands of games that step in one native call."""

from collections.abc import Callable, Iterable, Mapping
from functools import wraps
from threading import RLock
from types import MappingProxyType
from typing import Any, ClassVar, Concatenate, NamedTuple, ParamSpec, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import _core
from .._base.checks import check_type, checked_flag
from .._base.errors import BadValue
from .._core import Game
from .._game.rules import Rules
from .._old_pickles import upgrade_environment
from .._players.candidates import TYPES, Candidates, WantedArrays
from .._players.league import SeatPlayers, checked_list, lists_for_engine
from .._players.player import Player, checked_player_seed, for_engine
from ..limits import MOST_ENVS, MOST_THREADS
from ._encoding import Encoding, Masks, Observations, checked_actions
from ._episodes import (
    EpisodeKind,
    EpisodeSettings,
    RewardKind,
    check_opponents,
    checked_seats,
    start_of,
)

_Arguments = ParamSpec("_Arguments")
_T = TypeVar("_T")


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


def _locked(
    method: Callable[Concatenate["VectorEnv", _Arguments], _T],
) -> Callable[Concatenate["VectorEnv", _Arguments], _T]:
    """Threads that share an environment take turns."""

    @wraps(method)
    def in_turn(self: "VectorEnv", /, *args: _Arguments.args, **keywords: _Arguments.kwargs) -> _T:
        with self._lock:
            if self._is_busy:
                raise BadValue("env_busy")
            try:
                self._is_busy = True
                return method(self, *args, **keywords)
            finally:
                self._is_busy = False

    return in_turn


class VectorEnv:
    """`num_envs` games. `seats` is a number of agents, or says for each seat who holds it: None for
    an agent, any player, or a list of players from which one is drawn for each episode.

    Environment `i` plays the seeds `first_seed + i`, `first_seed + i + num_envs` and so on.
    """

    #: Gymnasium's name for resetting within the step that ends an episode.
    metadata: ClassVar[Mapping[str, str]] = MappingProxyType({"autoreset_mode": "SameStep"})

    encoding: Encoding
    num_envs: int

    def __init__(
        self,
        rules: Rules,
        seats: int | Iterable[SeatPlayers],
        num_envs: int,
        *,
        episode: EpisodeKind = "game",
        reward: RewardKind = "win",
        skip_forced: bool = True,
        player_seed: int = 0,
        threads: int = 1,
        version: int = 1,
    ) -> None:
        self._lists = checked_seats(rules, seats)
        self.encoding = Encoding(rules, len(self._lists), version=version)
        self.num_envs = count = _core.whole_number("num_envs", num_envs, 1, MOST_ENVS)
        self._settings = EpisodeSettings.checked(
            episode, reward, skip_forced, self.encoding.version
        )
        self._player_seed = checked_player_seed(player_seed)
        self._threads = _core.whole_number("threads", threads, 1, MOST_THREADS)
        self._native: _core.NativeVector | None = None
        self._lock, self._is_busy = RLock(), False
        self._arrays: tuple[NDArray[Any], ...] = (
            np.zeros((count, self.encoding.observation_size), np.float32),
            np.zeros((count, self.encoding.action_count), np.int8),
            np.zeros(count, np.int8),
            np.zeros((count, self.encoding.seats), np.float32),
            np.zeros(count, np.bool_),
        )
        # The caller gets views, so that reshaping or locking one cannot upset the next step.
        self._step = Step._make(array.view() for array in self._arrays)

    @_locked
    def reset(self, seed: int | None = None, *, first_seed: int | None = None) -> Step:
        """Deal every game anew, and play each to an agent's first decision.

        `seed` picks a `first_seed` that is far from those of nearby seeds.
        """
        self._start(start_of(seed, first_seed))
        return self._step

    @_locked
    def step(self, actions: ArrayLike) -> Step:
        """Make one move in every game. If any action is refused, no game changes."""
        arrays = *self._arrays, _no_finals()
        self._started().step(checked_actions(actions, self.num_envs), arrays, False, None)
        return self._step

    @_locked
    def _step_into_new_arrays(
        self, actions: ArrayLike, forfeits: bool, held: NDArray[np.bool_] | None
    ) -> tuple[Step, Observations, list[int]]:
        """A step into new arrays, with the ended episodes' last observations, and those forfeit.

        The games that are `held` do not move, but their actions must be legal.
        """
        step = Step._make(map(np.empty_like, self._arrays))
        finals = np.zeros(step.observation.shape, np.float32)
        actions = checked_actions(actions, self.num_envs)
        return step, finals, self._started().step(actions, (*step, finals), forfeits, held)

    @_locked
    def state(self) -> Observations:
        """Each game's full state, for a critic that may see every hand in training."""
        return self._started().states().reshape(self.num_envs, -1)

    @_locked
    def candidates(
        self,
        features: Iterable[str] | None = None,
        *,
        trunk: bool = True,
        out: Candidates | None = None,
    ) -> Candidates:
        """Each game's moves with these features, or all, and the trunk's inputs.

        The arrays are new, or else those of `out`, which an earlier call like this one gave.
        """
        rules, native = self.encoding.rules, self._started()
        wanted = WantedArrays.checked(rules, features, trunk)
        shapes = wanted.shapes(rules, self.encoding.seats)
        kinds = [((self.num_envs, *shapes[name]), kind) for name, kind in TYPES.items()]
        check_type("out", out, Candidates | None, "what an earlier call gave")
        if out is None:
            out = Candidates._make(np.empty(*kind) for kind in kinds)
        elif not all(map(_can_be_filled, out, kinds)):
            raise BadValue("candidates_out")
        native.candidates(wanted, out)
        return out

    @_locked
    def actions_of(self, player: Player) -> NDArray[np.int64]:
        """The action that `player` would take in each game."""
        return self._started().actions_of(for_engine(player, None, self._player_seed))

    @_locked
    def set_player(self, seat: int, player: Player | Iterable[Player]) -> None:
        """Give an opponent's seat to another player, or to a list, from the next move on."""
        seat = _core.whole_number("seat", seat, 0, len(self._lists) - 1)
        if None in self._lists[seat]:
            raise BadValue("agents_seat", seat=seat)
        lists = [
            *self._lists[:seat],
            checked_list(self.encoding.rules, player),
            *self._lists[seat + 1 :],
        ]
        check_opponents(lists[seat])
        if self._native is not None:
            self._native.set_players(lists_for_engine(lists, self._player_seed))
        self._lists = lists

    @_locked
    def opponents(self) -> NDArray[np.int64]:
        """By game and seat, the index in the seat's list of who sits there; -1 for an agent."""
        agents = [None in players for players in self._lists]
        return np.where(agents, -1, self._started().opponents().reshape(self.num_envs, -1))

    @_locked
    def game(self, index: int, *, ended: bool = False) -> Game:
        """One environment's game: now, or as it stood when its last episode `ended`."""
        index = _core.whole_number("index", index, 0, self.num_envs - 1)
        return self._started().game(index, checked_flag("ended", ended))

    @_locked
    def __getstate__(self) -> dict[str, Any]:
        made_anew = ("_native", "_step", "_lock", "_is_busy")
        state = {name: value for name, value in vars(self).items() if name not in made_anew}
        arrays = tuple(array.copy() for array in self._arrays)
        return state | {"_arrays": arrays, "_games": self._native and self._native.snapshot()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        upgrade_environment(state)
        games = state.pop("_games", None)
        vars(self).update(state, _native=None, _lock=RLock(), _is_busy=False)
        self._settings = EpisodeSettings(*self._settings)
        # Some ways of unpickling give arrays that cannot be written.
        self._arrays = tuple(np.require(array, requirements=["C", "W"]) for array in self._arrays)
        self._step = Step._make(array.view() for array in self._arrays)
        if games is not None:
            self._start(games)

    def _start(self, start: int | list[dict[str, Any]]) -> None:
        table = self.encoding.rules, lists_for_engine(self._lists, self._player_seed)
        arrays = *self._arrays, _no_finals()
        self._native = _core.NativeVector(
            *table, start, self._player_seed, self._settings, self._threads, arrays
        )

    def _started(self) -> _core.NativeVector:
        if self._native is None:
            raise BadValue("not_reset")
        return self._native


def _can_be_filled(array: object, kind: tuple[tuple[int, ...], str]) -> bool:
    if not isinstance(array, np.ndarray):
        return False
    return (array.shape, array.dtype) == kind and array.flags.carray


def _no_finals() -> Observations:
    return np.empty((0, 0), np.float32)
