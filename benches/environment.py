"""Steps of `VectorEnv` on one thread, observations and masks included."""

from collections.abc import Iterator

import numpy as np

import dominokit as dk
from dominokit.env import Step, VectorEnv
from timing import Row, Work, best_rates

ENVS = 1024
PARTNERS = dk.Block(lead="rotate", target=0, teams=True)
#: The rules, the seats, and the steps a second that are aimed for.
TABLES = (
    (PARTNERS, 4, 5_000_000),
    (dk.Block(), 2, 10_000_000),
    (dk.MexicanTrain(), 4, 2_000_000),
    (dk.Draw(), 2, None),
    (dk.AllFives(), 2, None),
    (dk.ChickenFoot(), 4, None),
)


def run(quick: bool) -> Iterator[Row]:
    steps = 40 if quick else 1000
    for rules, seats, aim in TABLES:
        works = stepping(rules, seats, steps, False), stepping(rules, seats, steps, True)
        every_move, choices = best_rates(*works, quick=quick, repeats=3)
        row = {
            "Rules": f"`{rules!r}`",
            "Players": str(seats),
            "Every move a step": f"{every_move / 1e6:.2f} million steps/s",
            "Skipping forced moves": f"{choices / 1e6:.2f} million steps/s",
        }
        missed = " (missed)" if aim and every_move < aim else ""
        yield row | ({"Aim": f"{aim // 10**6} million steps/s{missed}"} if aim else {})


def stepping(
    rules: dk.Rules, seats: int, steps: int, skip_forced: bool, envs: int = ENVS, version: int = 1
) -> Work:
    """Random play, with the actions chosen beforehand so that no policy is timed."""
    env = VectorEnv(rules, seats, envs, skip_forced=skip_forced, version=version)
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
        for index in range(0, envs, 128):
            game = dk.decode(dk.encode(env.game(index)))
            observations, masks = env.encoding.observe([game.view(step.to_play[index])])
            assert np.array_equal(step.observation[index], observations[0])
            assert np.array_equal(step.action_mask[index], masks[0])
        return steps * envs

    return Work(do, check)
