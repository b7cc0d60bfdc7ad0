"""What a learner's arrays cost: observations of version 2 beside version 1, and `candidates`."""

from collections.abc import Iterator

import numpy as np

import dominokit as dk
from dominokit.env import Candidates, VectorEnv
from environment import stepping
from timing import Row, Work, best_rates, ratio_row

PARTNERS, ENVS = dk.Block(teams=True, target=0), 1024


def run(quick: bool) -> Iterator[Row]:
    dominican = dk.Rules.preset("dominican")
    for envs in 256, 1024, 4096:
        steps = 3 if quick else 500_000 // envs
        works = (stepping(dominican, 4, steps, True, envs, version) for version in (2, 1))
        work = f"`VectorEnv` with version 2, `dominican`, {envs:,} games"
        yield ratio_row(
            work, "steps", best_rates(*works, quick=quick), "version 1", must=0.5, aim=0.8
        )
    for trunk in False, True:
        works = in_arrays(2 if quick else 60, trunk), in_a_loop(1 if quick else 2)
        work = "Steps with `candidates`, every feature" + " and the trunk's inputs" * trunk
        rates = best_rates(*works, quick=quick)
        yield ratio_row(work, "steps", rates, "a loop over `features_of`", must=20, aim=60)


def in_arrays(steps: int, trunk: bool) -> Work:
    env = VectorEnv(PARTNERS, 4, ENVS)

    def do() -> Candidates:
        env.reset(seed=0)
        found = env.candidates(trunk=trunk)
        for _ in range(steps):
            env.step(found.action[:, 0])
            env.candidates(trunk=trunk, out=found)
        return found

    def check(found: Candidates) -> int:
        view = (game := env.game(7)).view(game.to_play or 0)
        first = view.legal_moves().index(env.encoding.move(view, int(found.action[7, 0])))
        assert np.array_equal(found.features[7, 0], dk.Model.features_of(view)[first])
        return steps * ENVS

    return Work(do, check)


def in_a_loop(steps: int) -> Work:
    env = VectorEnv(PARTNERS, 4, ENVS)

    def do() -> list[np.ndarray]:
        step, rows = env.reset(seed=0), []
        for _ in range(steps):
            views = (env.game(index).view(seat) for index, seat in enumerate(step.to_play))
            rows += map(dk.Model.features_of, views)
            step = env.step(step.action_mask.argmax(axis=1))
        return rows

    return Work(do, len)
