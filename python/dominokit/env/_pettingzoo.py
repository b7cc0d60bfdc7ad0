"""One game behind PettingZoo's turn-by-turn interface."""

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from .. import _core
from .._base.checks import check_choice
from .._base.errors import BadValue, IllegalMove
from .._core import Game
from .._game.rules import set_of
from .._render.text import table_lines
from ..layouts import Feet
from ..words import Words
from ._encoding import Encoding
from ._episodes import EpisodeSettings, first_seed


class DominoEnv(AECEnv):  # type: ignore[misc]
    """What `aec` returns."""

    def __init__(
        self,
        table: Game,
        encoding: Encoding,
        settings: EpisodeSettings,
        render_mode: str | None,
    ) -> None:
        super().__init__()
        self.metadata = {
            "name": f"dominokit_{table.rules.game.replace('-', '_')}_v{encoding.version}",
            "render_modes": ["ansi", "human"],
            "is_parallelizable": False,
        }
        self.encoding, self.render_mode = encoding, render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(encoding.seats)]
        self.agents: list[str] = []
        # A space holds its own generator, so agents must not share one.
        self.observation_spaces = {agent: _space(table, encoding) for agent in self.possible_agents}
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(encoding.action_count) for agent in self.possible_agents
        }
        self._table, self._settings = table, settings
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
        """Start the game of `seed`. With none, go on to the next round's or the next seed's."""
        last = self._game if seed is None else None
        start = last or self._table.again(first_seed(seed))
        self._game = game = _core.begin_episode(start, self._settings, skip=last is not None)
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[game.to_play or 0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        check_choice("agent", agent, tuple(self.possible_agents))
        view = self.game.view(self.possible_agents.index(agent))
        observations, masks = self.encoding.observe([view])
        return {"observation": observations[0], "action_mask": masks[0]}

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
        game, paid = _core.step_episode(game, self._settings, move)
        self._game = game
        self.rewards = {agent: paid[self.possible_agents.index(agent)] for agent in self.agents}
        self._cumulative_rewards[self.agent_selection] = 0.0
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(self.agents, game.to_play is None)
        self.agent_selection = self.possible_agents[game.to_play or 0]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The table and every hand, as text: printed in the mode "human", and else returned."""
        text = "\n".join(_spectators_lines(self.game))
        if self.render_mode != "human":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def __setstate__(self, state: dict[str, Any]) -> None:
        if "_by_round" in state:
            switches = map(state.pop, ("_by_round", "_by_score", "_skip_forced"))
            state["_settings"] = EpisodeSettings.from_switches(*switches)
        self.__dict__.update(state)


def _space(table: Game, encoding: Encoding) -> spaces.Space[Any]:
    high = np.ones(encoding.observation_size, np.float32)
    counts = ["hand_sizes", *(["ends", "toes_owed"] if isinstance(table.table, Feet) else [])]
    for name in counts:
        high[encoding.layout[name]] = len(_core.tile_set(set_of(encoding.rules)))
    high[encoding.layout["totals"]] = np.finfo(np.float32).max
    return spaces.Dict(
        observation=spaces.Box(np.zeros_like(high), high, dtype=np.float32),
        action_mask=spaces.Box(0, 1, (encoding.action_count,), np.int8),
    )


def _spectators_lines(game: Game) -> list[str]:
    words = Words()
    hands = [
        f"{words.seat_name(game, seat)} ({total}): {' '.join(map(str, hand))}".rstrip()
        for seat, (hand, total) in enumerate(zip(game.hands, game.totals, strict=True))
    ]
    return [*table_lines(words, game), *hands, words.status(game)]
