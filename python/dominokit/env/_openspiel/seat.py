"""An OpenSpiel policy or bot in one of our seats."""

from collections.abc import Callable
from contextlib import suppress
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
    """A player from an OpenSpiel policy, with `action_probabilities`, or a bot, with `step`.

    Many bots are made for one seat, so it also takes a function that makes one from a seat.
    """
    if not _can_play(policy) and not callable(policy):
        raise TypeError(f"policy must be an OpenSpiel policy or bot, not {type(policy).__name__}")
    return _Seated(policy)


def _can_play(policy: Any) -> bool:
    return hasattr(policy, "action_probabilities") or hasattr(policy, "step")


class _Seated:
    def __init__(self, policy: Any) -> None:
        self._policy, self.__name__ = policy, getattr(policy, "__name__", type(policy).__name__)
        self._made: dict[int, Any] = {}

    def __call__(self, view: View, rng: Stream) -> Move:
        # The policy is shown a state whose hidden tiles are made up, so it cannot cheat.
        leader = _core.dealings(view)[-1][0]["leader"]
        start = {"round": 0 if view.hub is None else view.round, "leader": leader}
        state = _game_of(view.rules, len(view.players)).state_after(
            start, imagined_events(view, rng)
        )
        policy = self._for_seat(view.seat)
        if hasattr(policy, "action_probabilities"):
            action = _drawn(policy.action_probabilities(state), rng)
        else:
            action = _step(policy, state)
        move: Move = state.move_of(action)
        return move

    def _for_seat(self, seat: int) -> Any:
        if _can_play(self._policy):
            return self._policy
        if seat not in self._made:
            self._made[seat] = self._policy(seat)
        return self._made[seat]


def _step(bot: Any, state: Any) -> int:
    if isinstance(bot, pyspiel.ISMCTSBot):
        raise BadValue("native_ismcts")
    seat = state.current_player()
    # A bot that follows the game needs this, and one that does not may lack it.
    if isinstance(bot, pyspiel.Bot):
        with suppress(pyspiel.SpielError):
            bot.restart_at(state)
    # A bot in C++ does not tell its seat. In another it has no actions, and its step would crash.
    is_stuck = type(bot) is pyspiel.Bot and bot.provides_policy() and not bot.get_policy(state)
    told = getattr(bot, "player_id", seat)
    if is_stuck or (told() if callable(told) else told) != seat:
        raise BadValue("bot_of_another_seat", seat=seat)
    # MCTSBot's own step lets go of the GIL, and then crashes in a state that is written in Python.
    return int(
        pyspiel.Bot.step(bot, state) if isinstance(bot, pyspiel.MCTSBot) else bot.step(state)
    )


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
