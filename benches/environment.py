"""Steps of `VectorEnv` on one thread, observations and masks included, beside OpenSpiel's."""

import importlib
import random
from collections.abc import Iterator
from functools import partial
from importlib.metadata import version
from importlib.util import find_spec
from typing import Any

import numpy as np

import dominokit as dk
import openspiel
from dominokit.env import Step, VectorEnv
from timing import Row, Work, best_rates, ratio_row

ENVS = 1024
PARTNERS = dk.Block(lead="rotate", target=0, teams=True)
#: The rules, the seats, and the steps a second that are aimed for.
TABLES = (
    (PARTNERS, 4, 5_000_000),
    (dk.Block(), 2, 5_000_000),
    (dk.MexicanTrain(), 4, 2_000_000),
    (dk.Draw(), 2, None),
    (dk.AllFives(), 2, None),
    (dk.ChickenFoot(), 4, None),
)


def run(quick: bool) -> Iterator[Row]:
    steps = 40 if quick else 1000
    if find_spec("pyspiel") is None:
        yield {"Skipped": "OpenSpiel is not installed: `pip install open_spiel`"}
    else:
        works = stepping(PARTNERS, 4, steps, skip_forced=False), openspiels(steps // 4)
        baseline = f"OpenSpiel {version('open_spiel')}, `python_team_dominoes`"
        rates = best_rates(*works, quick=quick)
        yield ratio_row("Partnership Block", "steps", rates, baseline, must=300)
    for rules, seats, aim in TABLES:
        works = stepping(rules, seats, steps, False), stepping(rules, seats, steps, True)
        every_move, choices = best_rates(*works, quick=quick, repeats=3)
        row = {
            "Work": f"`{rules!r}`, {seats} players",
            "Ours": f"{every_move / 1e6:.2f} million steps/s",
            "Skipping forced moves": f"{choices / 1e6:.2f} million steps/s",
        }
        missed = " (missed)" if aim and every_move < aim else ""
        yield row | ({"Aim": f"{aim // 10**6} million steps/s{missed}"} if aim else {})


def stepping(rules: dk.Rules, seats: int, steps: int, skip_forced: bool) -> Work:
    """Random play, with the actions chosen beforehand so that no policy is timed."""
    env = VectorEnv(rules, seats, ENVS, skip_forced=skip_forced)
    env.reset(seed=0)
    script = []
    for _ in range(steps):
        script.append(env.actions_of("random"))
        env.step(script[-1])

    def do() -> Step:
        step = env.reset(seed=0)
        for actions in script:
            step = env.step(actions)
        return step

    def check(step: Step) -> int:
        for index in range(0, ENVS, 128):
            game = dk.decode(dk.encode(env.game(index)))
            observations, masks = env.encoding.observe([game.view(step.to_play[index])])
            assert np.array_equal(step.observation[index], observations[0])
            assert np.array_equal(step.action_mask[index], masks[0])
        return steps * ENVS

    return Work(do, check)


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
