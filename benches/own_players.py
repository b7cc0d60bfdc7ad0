"""Models beside `classic`, and a network's speed in a match beside that in `VectorEnv`."""

from collections.abc import Iterator

import numpy as np

import dominokit as dk
from dominokit.env import VectorEnv, array_player
from dominokit.env._encoding import Masks, Observations
from simulating import simulation
from timing import Row, Work, best_rates, ratio_row

RULES, ENVS = dk.Block(), 1024
WEIGHTS = {"pips": 1, "is_double": 8, "numbers_held": -2, "held_fits": 3, "unseen_fits": -3}


class Network:
    """One hidden layer of 128, with random weights."""

    def __init__(self, inputs: int, actions: int) -> None:
        rng = np.random.default_rng(0)
        self.first = rng.standard_normal((inputs, 128), np.float32)
        self.second = rng.standard_normal((128, actions), np.float32)
        self.decisions = 0

    def __call__(self, observations: Observations, masks: Masks) -> np.ndarray:
        self.decisions += len(masks)
        scores = np.maximum(observations @ self.first, 0) @ self.second
        return np.where(masks, scores, -np.inf).argmax(axis=1)


def run(quick: bool) -> Iterator[Row]:
    games, linear = 200 if quick else 30_000, dk.Model.linear(RULES, WEIGHTS)
    rates = best_rates(
        *(simulation(RULES, 2, each, games) for each in (linear, "classic")), quick=quick
    )
    yield ratio_row(
        "Self-play of a linear model with five features",
        "games",
        rates,
        "`classic`",
        must=0.4,
        aim=1,
    )
    for rules, count in (dk.Block(teams=True, target=0), 20_000), (dk.MexicanTrain(), 300):
        works = (
            simulation(rules, 4, each, 5 if quick else count) for each in ("learned", "classic")
        )
        rates = best_rates(*works, quick=quick)
        yield ratio_row(f"Self-play of `learned`, `{rules!r}`", "games", rates, "`classic`")
    env = VectorEnv(RULES, [None, "classic"], ENVS)
    network = Network(env.encoding.observation_size, env.encoding.action_count)
    rates = best_rates(
        in_a_match(network, games // 4), stepping(network, env, games // 100), quick=quick
    )
    yield ratio_row(
        "`array_player` in a match", "decisions", rates, "`VectorEnv`", must=0.7, aim=0.9
    )


def in_a_match(network: Network, deals: int) -> Work:
    def play(player: dk.batched) -> dk.Match:
        network.decisions = 0
        return dk.match(RULES, [player, "classic"], deals=deals, first_seed=0, threads=1)

    player = array_player(network)
    through_views = play(dk.batched(lambda views, rngs: player.choose(views, rngs)))

    def check(result: dk.Match) -> int:
        # A batch's size can change the last bit of a product, and so a rare move.
        assert abs(result.entrants[1].win_rate - through_views.entrants[1].win_rate) < 0.01
        return network.decisions

    return Work(lambda: play(player), check)


def stepping(network: Network, env: VectorEnv, steps: int) -> Work:
    def do() -> None:
        network.decisions, step = 0, env.reset(seed=0)
        for _ in range(steps):
            step = env.step(network(step.observation, step.action_mask))

    def check(_: None) -> int:
        assert dk.decode(dk.encode(env.game(0))) == env.game(0)
        return network.decisions

    return Work(do, check)
