"""Self-play with NumPy alone: a small network learns two-player Block, then meets `heaviest`."""

import argparse
import os
from collections.abc import Iterator
from time import process_time

# The matrices are small, so more threads would only wait for each other.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np
from numpy.typing import NDArray

import dominokit as dk
from dominokit.env import VectorEnv, array_player

Floats = NDArray[np.float32]
Masks = NDArray[np.int8]

RULES = dk.Block()
ENVS, STEPS, UPDATES, HIDDEN = 256, 8, 2000, 128
LEARNING_RATE, ENTROPY, TRACE, POINTS_A_UNIT = 0.006, 0.02, 0.8, 20
#: Training deals from seed 0 up, and stays far below both of these.
CURVE_SEED, FINAL_SEED = 1_000_000_000, 2_000_000_000


class Network:
    """One hidden layer. Its outputs are a logit for each action, and last the value."""

    def __init__(self, inputs: int, actions: int, rng: np.random.Generator) -> None:
        first = rng.standard_normal((inputs, HIDDEN), np.float32) / inputs**0.5
        shapes = (HIDDEN,), (HIDDEN, actions + 1), (actions + 1,)
        self.weights = [first, *(np.zeros(shape, np.float32) for shape in shapes)]
        self.moments = [np.zeros((2, *each.shape), np.float32) for each in self.weights]

    def forward(self, observations: Floats, masks: Masks) -> tuple[Floats, Floats, Floats]:
        """The hidden layer, each action's chance, and the value to the seat to play."""
        first, first_bias, second, second_bias = self.weights
        hidden = np.maximum(observations @ first + first_bias, 0)
        outputs = hidden @ second + second_bias
        odds = np.exp(np.clip(outputs[:, :-1], -30, 30)) * masks
        return hidden, odds / odds.sum(1, keepdims=True), outputs[:, -1]

    def trained(self, observations: Floats, masks: Masks) -> NDArray[np.intp]:
        return np.asarray(self.forward(observations, masks)[1].argmax(1))

    def ascend(self, observations: Floats, hidden: Floats, slopes: Floats, rate: float) -> None:
        """One step of Adam, from the objective's slope at each output."""
        back = (slopes @ self.weights[2].T) * (hidden > 0)
        gradients = observations.T @ back, back.sum(0), hidden.T @ slopes, slopes.sum(0)
        for weight, (mean, square), slope in zip(
            self.weights, self.moments, gradients, strict=True
        ):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope * slope - square)
            weight += rate * mean / (np.sqrt(square) + 1e-5)


def train(
    updates: int, seed: int, rules: dk.Rules = RULES, version: int = 1
) -> Iterator[tuple[int, Network]]:
    """Actor-critic, with one network on both sides. Yields the steps taken, after each update."""
    env = VectorEnv(
        rules, rules.usual_seats, ENVS, episode="round", reward="score", version=version
    )
    rng = np.random.default_rng(seed)
    network = Network(env.encoding.observation_size, env.encoding.action_count, rng)
    now = env.reset(first_seed=0)
    yield 0, network
    for update in range(updates):
        played = []
        for _ in range(STEPS):
            seen, sign = now.observation.copy(), 1 - 2 * (now.to_play % 2)
            hidden, chances, value = network.forward(seen, now.action_mask)
            below = chances.cumsum(1)
            actions = (below > rng.random((ENVS, 1)) * below[:, -1:]).argmax(1)
            now = env.step(actions)
            paid = now.reward[:, 0] / POINTS_A_UNIT
            played.append((seen, hidden, chances, actions, sign, value * sign, paid, ~now.done))
        seen, hidden, chances, actions, signs, values, paid, goes_on = map(
            np.array, zip(*played, strict=True)
        )

        # What one side gains the other loses, so returns are kept as seat 0's and turned by sign.
        ahead = network.forward(now.observation, now.action_mask)[2] * (1 - 2 * (now.to_play % 2))
        gains = np.empty_like(values)
        for step in reversed(range(STEPS)):
            gains[step] = paid[step] + goes_on[step] * ahead - values[step]
            ahead = values[step] + TRACE * gains[step]
        advantage = (gains * signs).reshape(-1, 1)

        chances = chances.reshape(len(advantage), -1)
        surprise = -chances * np.log(chances + 1e-12)
        slopes = (
            ENTROPY * (surprise - chances * surprise.sum(1, keepdims=True)) - advantage * chances
        )
        slopes[np.arange(len(slopes)), actions.ravel()] += advantage[:, 0]
        slopes = np.hstack([slopes, advantage / 2])
        rate = LEARNING_RATE * (1 - update / updates)
        network.ascend(np.concatenate(seen), np.concatenate(hidden), slopes, rate)
        yield (update + 1) * STEPS * ENVS, network


def judged(network: Network, opponent: str, deals: int, seed: int) -> dict[str, str]:
    player = array_player(network.trained)
    ours = dk.match(RULES, [player, opponent], deals=deals, first_seed=seed, threads=1).entrants[0]
    return {
        "Against": f"`{opponent}`",
        "Deals": f"{deals:,}",
        "Wins": f"{ours.win_rate:.1%}",
        "95% interval": " to ".join(f"{end:.1%}" for end in ours.win_rate_ci),
        "Verdict": "better" if ours.win_rate_ci[0] > 0.5 else "not shown better",
    }


def run(quick: bool, seed: int = 0) -> Iterator[dict[str, str]]:
    updates, deals = (UPDATES // 50, 50) if quick else (UPDATES, 500)
    started = process_time()
    for update, (steps, network) in enumerate(train(updates, seed)):
        if update % (updates // 10) == 0:
            point = judged(network, "heaviest", deals, CURVE_SEED)
            yield {"Steps": f"{steps:,}", "CPU seconds": f"{process_time() - started:.0f}"} | point
    for opponent in ("heaviest", "classic"):
        final = judged(network, opponent, deals * 10, FINAL_SEED)
        yield {"Steps": "Final", "CPU seconds": f"{process_time() - started:.0f}"} | final


def draw(curve: list[dict[str, str]], path: str) -> None:
    from matplotlib.figure import Figure

    steps = [int(row["Steps"].replace(",", "")) / 1e6 for row in curve]
    shares = [f"{row['Wins']} to {row['95% interval']}".replace("%", "") for row in curve]
    wins, low, high = np.array([each.split(" to ") for each in shares], float).T
    figure = Figure(figsize=(6, 3.2), layout="constrained")
    axes = figure.subplots()
    axes.plot(steps, wins, marker="o", label="The network")
    axes.fill_between(steps, low, high, alpha=0.2, label="95% interval")
    axes.axhline(50, color="grey", linestyle="--", label="Fair share")
    axes.set(xlabel="Steps of self-play (millions)", ylabel="Games won against heaviest (%)")
    axes.legend(loc="lower right", frameon=False)
    figure.savefig(path, dpi=100)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0, help="of the first weights and the choices")
    parser.add_argument("--plot", metavar="FILE", help="draw the curve, which needs matplotlib")
    args, rows = parser.parse_args(), list[dict[str, str]]()
    for row in run(quick=False, seed=args.seed):
        for cells in [[*row.values()]] if rows else [[*row], [*row.values()]]:
            print("  ".join(f"{cell:>14}" for cell in cells), flush=True)
        rows.append(row)
    if args.plot:
        draw([row for row in rows if row["Steps"] != "Final"], args.plot)


if __name__ == "__main__":
    main()
