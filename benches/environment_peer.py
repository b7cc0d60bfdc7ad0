"""Steps of `VectorEnv` beside OpenSpiel's, with an observation and a mask for each."""

import importlib
import random
from collections.abc import Iterator
from functools import partial
from importlib.metadata import version
from importlib.util import find_spec
from typing import Any

import openspiel
from environment import PARTNERS, stepping
from timing import Row, Work, best_rates, ratio_row


def run(quick: bool) -> Iterator[Row]:
    if find_spec("pyspiel") is None:
        yield {"Skipped": "OpenSpiel is not installed: `pip install open_spiel`"}
        return
    steps = 40 if quick else 1000
    works = stepping(PARTNERS, 4, steps, skip_forced=False), openspiels(steps // 4)
    baseline = f"OpenSpiel {version('open_spiel')}, `python_team_dominoes`"
    rates = best_rates(*works, quick=quick)
    yield ratio_row("Partnership Block", "steps", rates, baseline, must=300)


def openspiels(rounds: int) -> Work:
    module = importlib.import_module("open_spiel.python.games.team_dominoes")
    game = importlib.import_module("pyspiel").load_game("python_team_dominoes")

    def check(states: list[Any]) -> int:
        openspiel.check(module, PARTNERS, states)
        return sum(each.player >= 0 for state in states for each in state.full_history())

    return Work(partial(observed_rounds, game, rounds), check)


def observed_rounds(game: Any, count: int) -> list[Any]:
    rng = random.Random(0)
    states = [game.new_initial_state() for _ in range(count)]
    for state in states:
        while state.is_chance_node():
            state.apply_action(rng.choice(state.chance_outcomes())[0])
        while not state.is_terminal():
            state.observation_tensor()
            state.legal_actions_mask()
            state.apply_action(rng.choice(state.legal_actions()))
    return states
