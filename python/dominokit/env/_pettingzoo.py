"""One game behind PettingZoo's turn-by-turn interface."""

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from .. import _core
from .._checks import check_choice
from .._core import NEXT, Game
from .._errors import BadValue, IllegalMove
from .._rules import set_of
from .._table_text import table_lines
from ..limits import SEEDS
from ..words import Words
from ._encoding import Encoding
from ._episodes import first_seed

#: After this many episodes in a row with no decision, there will be none.
_MOST_EMPTY_EPISODES = 10_000


class DominoEnv(AECEnv):  # type: ignore[misc]
    """What `aec` returns."""

    def __init__(
        self,
        table: Game,
        encoding: Encoding,
        switches: tuple[bool, bool, bool],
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
        self.observation_spaces = {agent: _space(encoding) for agent in self.possible_agents}
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(encoding.action_count) for agent in self.possible_agents
        }
        self._by_round, self._by_score, self._skip_forced = switches
        self._table = table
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
        if seed is None and self._game is not None:
            game = self._following(self._game)
        else:
            game = self._table.again(first_seed(seed))
        self._game = game = self._first_decision(game)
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
        if game.to_play is None:
            if action is not None:
                raise IllegalMove("game_over" if game.phase == "finished" else "round_over")
            self._was_dead_step(None)
            return
        game, paid = self._played_on(game.play(self.encoding.move(game.view(game.to_play), action)))
        self._game = game
        self.rewards = dict(zip(self.agents, paid, strict=True))
        self._cumulative_rewards[self.agent_selection] = 0.0
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(self.agents, game.to_play is None)
        self.agent_selection = self.agents[game.to_play or 0]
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

    def _following(self, game: Game) -> Game:
        return game.play(NEXT) if game.phase == "roundOver" else game.again((game.seed + 1) % SEEDS)

    def _first_decision(self, game: Game) -> Game:
        for _ in range(_MOST_EMPTY_EPISODES):
            game, _ = self._played_on(game)
            if game.to_play is not None:
                return game
            game = self._following(game)
        raise BadValue("no_decisions")

    def _played_on(self, game: Game) -> tuple[Game, list[float]]:
        """The game at the next decision or the episode's end, and what the way there paid."""
        paid = np.zeros(self.encoding.seats, np.float32)
        while True:
            if game.to_play is None:
                paid += _core.rewards(game, self._by_round, self._by_score)
                if self._by_round or game.phase == "finished":
                    return game, paid.tolist()
                game = game.play(NEXT)
            elif self._skip_forced and (forced := _core.forced_move(game)) is not None:
                game = game.play(forced)
            else:
                return game, paid.tolist()


def _space(encoding: Encoding) -> spaces.Space[Any]:
    high = np.ones(encoding.observation_size, np.float32)
    counts = ["hand_sizes", *(["ends", "toes_owed"] if "toes_owed" in encoding.layout else [])]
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
