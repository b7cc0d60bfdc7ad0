"""An OpenSpiel policy or bot in one of our seats."""

from collections.abc import Callable
from functools import lru_cache
from itertools import accumulate
from typing import Any

import pyspiel  # type: ignore[import-not-found]

from ... import _core
from ..._base.errors import BadValue
from ..._core import Move, Stream, View
from ..._game.rules import Rules
from .game import parameters_of, short_name
from .round import imagined_events


def player(policy: Any) -> Callable[[View, Stream], Move]:
    """A player from an OpenSpiel policy, with `action_probabilities`, or a bot, with `step`."""
    if not hasattr(policy, "action_probabilities") and not hasattr(policy, "step"):
        raise TypeError(f"policy must be an OpenSpiel policy or bot, not {type(policy).__name__}")
    return _Seated(policy)


class _Seated:
    def __init__(self, policy: Any) -> None:
        self._policy, self.__name__ = policy, type(policy).__name__

    def __call__(self, view: View, rng: Stream) -> Move:
        # The policy is shown a state whose hidden tiles are made up, so it cannot cheat.
        leader = _core.dealings(view)[-1][0]["leader"]
        start = {"round": 0 if view.hub is None else view.round, "leader": leader}
        state = _game_of(view.rules, len(view.players)).state_after(
            start, imagined_events(view, rng)
        )
        if hasattr(self._policy, "action_probabilities"):
            action = _drawn(self._policy.action_probabilities(state), rng)
        else:
            action = self._policy.step(state)
        move: Move = state.move_of(action)
        return move


@lru_cache(32)
def _game_of(rules: Rules, seats: int) -> Any:
    if rules.options().get("engine") == "found":
        raise BadValue("not_in_openspiel", option='engine="found"')
    return pyspiel.load_game(short_name(rules.game), parameters_of(rules) | {"players": seats})


def _drawn(chances: dict[int, float], rng: Stream) -> int:
    actions = sorted(action for action, chance in chances.items() if chance > 0)
    below = list(accumulate(chances[action] for action in actions))
    point = rng.random() * below[-1]
    return next(action for action, top in zip(actions, below, strict=True) if point < top)
