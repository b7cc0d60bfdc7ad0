"""One game behind PettingZoo's turn-by-turn interface."""

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from .. import _core
from .._base.checks import check_choice
from .._base.errors import BadValue, IllegalMove
from .._base.public_paths import publish
from .._core import Game, Move
from .._old_pickles import upgrade_environment
from .._players.league import SeatLists, lists_for_engine
from .._render.raster import Frame
from ._encoding import Encoding
from ._episodes import EpisodeSettings, checked_seed, close_programs, first_seed_in, start_of
from ._spaces import box_of, rendered


class DominoEnv(AECEnv):  # type: ignore[misc]
    """What `aec` returns."""

    #: The seed of the next game, where that is not the one after this game's.
    _next_seed: int | None = None

    def __init__(
        self,
        table: Game,
        encoding: Encoding,
        settings: EpisodeSettings,
        render_mode: str | None,
        opponents: tuple[SeatLists, int],
    ) -> None:
        super().__init__()
        self.metadata = {
            "name": f"dominokit_{table.rules.game.replace('-', '_')}_v{encoding.version}",
            "render_modes": ["ansi", "human", "rgb_array"],
            "render_fps": 1,
            "is_parallelizable": False,
        }
        self.encoding, self.render_mode = encoding, render_mode
        self.possible_agents = [
            f"player_{seat}" for seat, held in enumerate(opponents[0]) if None in held
        ]
        self.agents: list[str] = []
        # A space holds its own generator, so agents must not share one.
        self.observation_spaces = {agent: _space(encoding) for agent in self.possible_agents}
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(encoding.action_count) for agent in self.possible_agents
        }
        self.state_space = box_of(encoding, encoding.state_size)
        self._table, self._settings, self._opponents = table, settings, opponents
        self._game: Game | None = None

    @property
    def game(self) -> Game:
        """The game as it stands."""
        if self._game is None:
            raise BadValue("not_reset")
        return self._game

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        check_choice("agent", agent, tuple(self.possible_agents))
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        check_choice("agent", agent, tuple(self.possible_agents))
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Start the game of `seed`. With none, go on to the next round, or to the next game.

        Later games come from a scrambled start, or in order from the option `first_seed`.
        """
        last, first_seed = self._game, first_seed_in(options)
        if first_seed is not None:
            start, self._next_seed = self._table.again(start_of(seed, first_seed)), None
        elif seed is not None or last is None:
            seed = checked_seed(seed)
            start, self._next_seed = self._table.again(seed), start_of(seed, None)
        elif self._next_seed is None or last.phase == "roundOver":
            start = last
        else:
            start, self._next_seed = self._table.again(self._next_seed), None
        self.agents = []
        self._play_on(start, None, skip=start is last)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        check_choice("agent", agent, tuple(self.possible_agents))
        view = self.game.view(_seat_of(agent))
        observations, masks = self.encoding.observe([view])
        return {"observation": observations[0], "action_mask": masks[0]}

    def state(self) -> NDArray[np.float32]:
        """The observation of the seat to play, then every hand and the boneyard."""
        row: NDArray[np.float32] = self.encoding.state([self.game])[0]
        return row

    def step(self, action: Any) -> None:
        """Make the selected agent's move. A refused action changes nothing."""
        game = self.game
        if not self.agents:
            raise BadValue("not_reset")
        if self.truncations[self.agent_selection] and action is None:
            self._was_dead_step(None)
            return
        if game.to_play is None:
            if action is not None:
                raise IllegalMove("game_over" if game.phase == "finished" else "round_over")
            self._was_dead_step(None)
            return
        move = self.encoding.move(game.view(game.to_play), action)
        mover, paid = self.agent_selection, self._play_on(game, move)
        self.rewards = {agent: paid[_seat_of(agent)] for agent in self.agents}
        self._cumulative_rewards[mover] = 0.0
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(self.agents, self.game.to_play is None)
        if self.render_mode == "human":
            self.render()

    def render(self) -> Frame | str | None:
        """The table and every hand: printed in the mode "human", and else returned."""
        shown = rendered(self.game, self.render_mode)
        if self.render_mode != "human":
            return shown
        print(shown, end="\n\n")
        return None

    def close(self) -> None:
        """Stop the opponents that are other programs."""
        close_programs(self._opponents[0])

    def _play_on(self, game: Game, move: Move | None, skip: bool = False) -> list[float]:
        lists, seed = self._opponents
        opponents = lists_for_engine(lists, seed), seed
        self._game, paid = _core.play_episode(game, self._settings, opponents, move, skip)
        seat = self._game.to_play
        self.agent_selection: str = self.possible_agents[0] if seat is None else f"player_{seat}"
        return paid

    def __setstate__(self, state: dict[str, Any]) -> None:
        upgrade_environment(state)
        self.__dict__.update(state, _settings=EpisodeSettings(*state["_settings"]))
        self.__dict__.setdefault("state_space", box_of(self.encoding, self.encoding.state_size))


publish("dominokit.env", [DominoEnv])


def _seat_of(agent: str) -> int:
    return int(agent.removeprefix("player_"))


def _space(encoding: Encoding) -> spaces.Space[Any]:
    return spaces.Dict(
        observation=box_of(encoding, encoding.observation_size),
        action_mask=spaces.Box(0, 1, (encoding.action_count,), np.int8),
    )
