"""Gymnasium's vector beside the native one, and rows of moves beside a replay in Python."""

from collections.abc import Iterator
from typing import Any

import gymnasium
import numpy as np

import dominokit as dk
import dominokit.env.gym
from dominokit import _core
from dominokit.env import Encoding, VectorEnv
from timing import Row, Work, best_rates, ratio_row

ENVS, RULES, SEATS = 1024, dk.Block(), ["classic", "random"]


def run(quick: bool) -> Iterator[Row]:
    for rules in (RULES, dk.MexicanTrain()):
        rates = best_rates(*stepping(rules, 20 if quick else 300), quick=quick)
        yield ratio_row(f"`make_vec`, `{rules!r}`", "steps", rates, "`VectorEnv`", must=0.7)
    rates = best_rates(*collecting(50 if quick else 500), quick=quick)
    yield ratio_row(
        "Rows of moves at Block, with observations", "rows", rates, "a replay in Python", must=8
    )


def stepping(rules: dk.Rules, steps: int) -> tuple[Work, Work]:
    native = VectorEnv(rules, [None, *["classic"] * (rules.usual_seats - 1)], ENVS)
    wrapped = gymnasium.make_vec(f"dominokit/{type(rules).__name__}-v0", ENVS)
    native.reset(seed=0)
    script = []
    for _ in range(steps):
        script.append(native.actions_of("random"))
        last = native.step(script[-1]).observation.copy()

    def work(env: Any) -> Work:
        def do() -> np.ndarray:
            env.reset(seed=0)
            for actions in script:
                step = env.step(actions)
            return step[0]

        def check(seen: np.ndarray) -> int:
            assert np.array_equal(seen, last)
            return steps * ENVS

        return Work(do, check)

    return work(wrapped), work(native)


def collecting(games: int) -> tuple[Work, Work]:
    """The replay gathers less than the rows hold, and is spared playing the games."""
    saves, encoding = (
        dk.simulate(RULES, SEATS, games=games, first_seed=0, saves=True).saves,
        Encoding(RULES, 2),
    )

    def natively() -> np.ndarray:
        run = dk.simulate(
            RULES, SEATS, games=20 * games, first_seed=0, rows=dk.MoveRows(1), threads=1
        )
        return run.rows["observation"]

    def by_replay() -> np.ndarray:
        views, rows = [], []
        for end in map(dk.decode, saves):
            game = dk.Game(RULES, 2, seed=end.seed)
            for move in end.moves:
                if _core.forced_move(game) is None:
                    views.append(view := game.view(game.to_play))
                    won = view.seat in end.winners
                    rows.append(
                        (
                            end.seed,
                            view.round,
                            view.seat,
                            str(move),
                            encoding.action(view, move),
                            won,
                        )
                    )
                game = game.play(move)
        return encoding.observe(views)[0]

    expected = by_replay()

    def check(observations: np.ndarray) -> int:
        assert np.array_equal(observations[: len(expected)], expected)
        return len(observations)

    return Work(natively, check), Work(by_replay, check)
