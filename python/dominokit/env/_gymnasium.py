"""One agent at a table, behind Gymnasium's two interfaces."""

from collections.abc import Iterable
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from .. import _core
from .._base.checks import check_choice
from .._base.errors import BadRules, BadValue
from .._core import Game
from .._game.rules import Rules, checked_rules, set_of
from .._players.league import SeatPlayers
from .._players.program import Program
from ..limits import SEEDS
from ._encoding import Observations
from ._spaces import box_of, spectators_text
from ._vector import VectorEnv

_Info = dict[str, Any]
_Flags = NDArray[np.bool_]

_METADATA: _Info = {"render_modes": ["ansi"], "render_fps": 1}


class ManyGames(gymnasium.vector.VectorEnv[Any, Any, Any]):
    """What `gymnasium.make_vec` gives. Its other arguments are those of `VectorEnv`."""

    metadata = _METADATA | {"autoreset_mode": AutoresetMode.SAME_STEP}
    # Gymnasium may close even one whose arguments were refused.
    closed = True

    def __init__(
        self,
        game: str,
        num_envs: int = 1,
        *,
        rules: Rules | None = None,
        seats: Iterable[SeatPlayers] | None = None,
        illegal: str = "lose",
        render_mode: str | None = None,
        **settings: Any,
    ) -> None:
        rules = Rules.named(game) if rules is None else checked_rules(rules)
        if rules.game != game:
            raise BadRules("rules_of_another_game", game=game, value=rules.game)
        check_choice("illegal", illegal, ("lose", "raise"))
        check_choice("render_mode", render_mode, ("ansi", None))
        usual = [None, *["classic"] * (rules.usual_seats - 1)]
        self._games = VectorEnv(rules, usual if seats is None else seats, num_envs, **settings)
        self.closed = False
        if self._games._lists.count([None]) != 1:
            raise BadValue("one_agent")
        self._seat, self._forfeits = self._games._lists.index([None]), illegal == "lose"
        all_pips = sum(tile.pips for tile in _core.tile_set(set_of(rules)))
        self._penalty = -1 if self._games._settings.reward == "win" else -all_pips
        self.encoding, self.num_envs = self._games.encoding, self._games.num_envs
        self.render_mode = render_mode
        self.single_observation_space = box_of(self.encoding, self.encoding.observation_size)
        self.single_action_space = gymnasium.spaces.Discrete(self.encoding.action_count)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._masks: NDArray[np.int8] | None = None

    def reset(
        self, *, seed: int | None = None, options: _Info | None = None
    ) -> tuple[Observations, _Info]:
        """Environment `i` plays the seeds `seed + i`, `seed + i + num_envs` and so on."""
        if not isinstance(seed, int | np.integer | None):
            raise TypeError(f"seed must be one whole number, not {type(seed).__name__}")
        if options and "reset_mask" in options:
            raise BadValue("not_one_of", name="options", value="reset_mask", allowed="nothing")
        super().reset(seed=None if seed is None else int(seed))
        first = self.np_random.integers(SEEDS) if seed is None else seed
        step = self._games.reset(int(first) % SEEDS)
        return step.observation.copy(), self._info(step.action_mask.copy())

    def step(self, actions: ArrayLike) -> tuple[Observations, NDArray[Any], _Flags, _Flags, _Info]:
        step, finals, forfeit = self._games._step_anew(actions, self._forfeits)
        rewards, illegal = step.reward[:, self._seat].astype(float), np.zeros(self.num_envs, bool)
        if forfeit:
            rewards[forfeit], illegal[forfeit] = self._penalty, True
        final_info = {"illegal_action": illegal, "_illegal_action": step.done}
        ended = {"final_obs": finals, "final_info": final_info}
        info = self._info(step.action_mask) | final_info | ended
        info |= {f"_{name}": step.done for name in ended}
        return step.observation, rewards, step.done, np.zeros(self.num_envs, bool), info

    def action_masks(self) -> _Flags:
        """True for each legal action, with a row for each environment."""
        if self._masks is None:
            raise BadValue("not_reset")
        return self._masks.astype(bool)

    def state(self) -> Observations:
        return self._games.state()

    def game(self, index: int, *, ended: bool = False) -> Game:
        return self._games.game(index, ended=ended)

    def render(self) -> tuple[Any, ...] | None:
        shown = (spectators_text(self.game(index)) for index in range(self.num_envs))
        return tuple(shown) if self.render_mode else None

    def close_extras(self, **_: Any) -> None:
        for player in (player for players in self._games._lists for player in players):
            if isinstance(player, Program):
                player.close()

    def _info(self, masks: NDArray[np.int8]) -> _Info:
        self._masks = masks
        return {"action_mask": masks, "_action_mask": np.ones(self.num_envs, bool)}


class OneAgent(gymnasium.Env[Observations, Any]):
    """What `gymnasium.make` gives."""

    metadata = _METADATA

    def __init__(self, game: str, *, render_mode: str | None = None, **settings: Any) -> None:
        self._many = many = ManyGames(game, 1, render_mode=render_mode, **settings)
        self.encoding, self.render_mode = many.encoding, render_mode
        self.observation_space = many.single_observation_space
        self.action_space = many.single_action_space
        #: Once an episode has ended, the first observation of the one that would follow.
        self._next: Observations | None = None

    @property
    def game(self) -> Game:
        """The game as it stands, or as the episode ended."""
        return self._many.game(0, ended=self._next is not None)

    def reset(
        self, *, seed: int | None = None, options: _Info | None = None
    ) -> tuple[Observations, _Info]:
        """Start the game of `seed`. With none, go on to the game's next round, or draw a game."""
        super().reset(seed=seed)
        seen, self._next = self._next, None
        if (
            seed is not None
            or seen is None
            or self.game.seed != self._many.game(0, ended=True).seed
        ):
            # Tools seed their copies 0, 1, 2..., so seeds that ran on would repeat each other's.
            drawn = int(self.np_random.integers(SEEDS)) if seed is None else seed
            seen = self._many.reset(seed=drawn)[0][0]
        return seen, {"action_mask": self.action_masks().astype(np.int8)}

    def step(self, action: Any) -> tuple[Observations, float, bool, bool, _Info]:
        if self._next is not None:
            raise BadValue("not_reset")
        seen, rewards, done, _, info = self._many.step([action])
        if done[0]:
            seen, self._next = info["final_obs"], seen[0]
        mask, is_illegal = self.action_masks().astype(np.int8), bool(info["illegal_action"][0])
        told = {"action_mask": mask, "illegal_action": is_illegal}
        return seen[0], float(rewards[0]), bool(done[0]), False, told

    def action_masks(self) -> _Flags:
        """True for each legal action. There is none once the episode has ended."""
        masks: _Flags = self._many.action_masks()[0] & (self._next is None)
        return masks

    def state(self) -> Observations:
        row: Observations = self.encoding.state([self.game])[0]
        return row

    def render(self) -> Any:
        return spectators_text(self.game) if self.render_mode else None

    def close(self) -> None:
        self._many.close_extras()
