"""One agent at a table, behind Gymnasium's two interfaces."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from .._base.checks import check_choice, check_type
from .._base.errors import BadRules, BadValue
from .._core import Game
from .._game.rules import Rules, checked_rules
from .._players.league import SeatPlayers
from ..limits import SEEDS
from ._encoding import Observations, checked_actions
from ._episodes import close_programs, first_seed_in
from ._spaces import box_of, rendered
from ._stakes import stakes
from ._vector import VectorEnv

_Info = dict[str, Any]
_Flags = NDArray[np.bool_]

_METADATA: _Info = {"render_modes": ["ansi", "rgb_array"], "render_fps": 1}


class ManyGames(gymnasium.vector.VectorEnv[Any, Any, Any]):
    """What `gymnasium.make_vec` gives. Its other arguments are those of `VectorEnv`."""

    metadata = _METADATA | {"autoreset_mode": AutoresetMode.SAME_STEP}
    # Gymnasium may close even one whose arguments were refused.
    closed = True
    #: Under next-step autoreset, the environments whose last step ended an episode. The engine has
    #: begun their next ones, which it holds for a step.
    _held: _Flags | None = None

    def __init__(
        self,
        game: str,
        num_envs: int = 1,
        *,
        rules: Rules | None = None,
        seats: Iterable[SeatPlayers] | None = None,
        illegal: str = "lose",
        render_mode: str | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.SAME_STEP,
        **settings: Any,
    ) -> None:
        rules = Rules.named(game) if rules is None else checked_rules(rules)
        if rules.game != game:
            raise BadRules("rules_of_another_game", game=game, value=rules.game)
        check_choice("illegal", illegal, ("lose", "raise"))
        check_choice("render_mode", render_mode, ("ansi", "rgb_array", None))
        mode = getattr(autoreset_mode, "value", autoreset_mode)
        check_choice("autoreset_mode", mode, ("SameStep", "NextStep"))
        self.metadata = _METADATA | {"autoreset_mode": AutoresetMode(mode)}
        usual = [None, *["classic"] * (rules.usual_seats - 1)]
        self._games = VectorEnv(rules, usual if seats is None else seats, num_envs, **settings)
        self.closed = False
        if self._games._lists.count([None]) != 1:
            raise BadValue("one_agent")
        self._seat, self._forfeits = self._games._lists.index([None]), illegal == "lose"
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
        """`seed`, and the option `first_seed`, are as in `VectorEnv.reset`."""
        check_type("seed", seed, int | np.integer | None, "one whole number")
        first_seed = first_seed_in(options)
        if options and "reset_mask" in options:
            raise BadValue("not_one_of", name="options", value="reset_mask", allowed="first_seed")
        super().reset(seed=None if seed is None else int(seed))
        if seed is None and first_seed is None:
            seed = int(self.np_random.integers(SEEDS))
        step = self._games.reset(None if seed is None else int(seed) % SEEDS, first_seed=first_seed)
        self._held = None
        return step.observation.copy(), self._info(step.action_mask.copy())

    def step(self, actions: ArrayLike) -> tuple[Observations, NDArray[Any], _Flags, _Flags, _Info]:
        if self._held is not None and self._masks is not None:
            given = checked_actions(actions, self.num_envs)
            actions = np.where(self._held, self._masks.argmax(axis=1), given)
        step, finals, forfeit = self._games._step_into_new_arrays(
            actions, self._forfeits, self._held
        )
        rewards, illegal = step.reward[:, self._seat].astype(float), np.zeros(self.num_envs, bool)
        if forfeit:
            rewards[forfeit], illegal[forfeit] = -self._stakes, True
        final_info = {"illegal_action": illegal, "_illegal_action": step.done}
        if self.metadata["autoreset_mode"] is AutoresetMode.NEXT_STEP:
            self._held, ended = step.done.copy(), {}
            step.observation[step.done] = finals[step.done]
        else:
            ended = {"final_obs": finals, "final_info": final_info}
        info = self._info(step.action_mask) | final_info | ended
        info |= {f"_{name}": step.done for name in ended}
        return step.observation, rewards, step.done, np.zeros(self.num_envs, bool), info

    def action_masks(self) -> _Flags:
        """True for each legal action, with a row for each environment.

        An environment that is about to reset ignores its action, so there each is legal.
        """
        if self._masks is None:
            raise BadValue("not_reset")
        masks = self._masks.astype(bool)
        return masks if self._held is None else masks | self._held[:, None]

    def state(self) -> Observations:
        states = self._games.state()
        for index in () if self._held is None else np.flatnonzero(self._held):
            states[index] = self.encoding.state([self.game(int(index))])[0]
        return states

    def game(self, index: int, *, ended: bool = False) -> Game:
        game = self._games.game(index, ended=ended)
        is_held = self._held is not None and self._held[index]
        return self._games.game(index, ended=True) if is_held else game

    def render(self) -> tuple[Any, ...] | None:
        shown = (rendered(self.game(index), self.render_mode) for index in range(self.num_envs))
        return tuple(shown) if self.render_mode else None

    def close_extras(self, **_: Any) -> None:
        close_programs(self._games._lists)

    @cached_property
    def _stakes(self) -> int:
        return stakes(self.encoding.rules, self.encoding.seats, self._games._settings)

    def _info(self, masks: NDArray[np.int8]) -> _Info:
        self._masks = masks
        if self._held is not None:
            masks = self.action_masks().astype(np.int8)
        return {"action_mask": masks, "_action_mask": np.ones(self.num_envs, bool)}


class OneAgent(gymnasium.Env[Observations, Any]):
    """What `gymnasium.make` gives."""

    metadata = _METADATA

    def __init__(self, game: str, *, render_mode: str | None = None, **settings: Any) -> None:
        self._many = many = ManyGames(
            game, 1, render_mode=render_mode, autoreset_mode=AutoresetMode.SAME_STEP, **settings
        )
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
        if first_seed_in(options) is not None:
            raise BadValue("not_one_of", name="options", value="first_seed", allowed="nothing")
        super().reset(seed=seed)
        seen, self._next = self._next, None
        if (
            seed is not None
            or seen is None
            or self.game.seed != self._many.game(0, ended=True).seed
        ):
            # Tools seed their copies 0, 1, 2..., so seeds that ran on would repeat each other's.
            drawn = int(self.np_random.integers(SEEDS)) if seed is None else seed
            seen = self._many.reset(options={"first_seed": drawn % SEEDS})[0][0]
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
        return rendered(self.game, self.render_mode) if self.render_mode else None

    def close(self) -> None:
        self._many.close_extras()
