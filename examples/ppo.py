"""Trains a model's twin by PPO in self-play at partnership Block, and then seats it.

python examples/ppo.py --out mine.safetensors    # --device cuda
"""

import argparse
from typing import NamedTuple

import numpy as np
import torch
from torch.distributions import Categorical

import dominokit as dk
from dominokit.env import Candidates, VectorEnv
from dominokit.torch import Twin

RULES, SEATS = dk.Block(teams=True, target=0), 4
#: Matches use seeds below this one.
FIRST_SEED = 2**31
STEPS, EPOCHS, BATCH = 32, 2, 1024
TRACE, CLIP, ENTROPY, RATE = 0.8, 0.2, 0.04, 0.003


class Experience(NamedTuple):
    """A row for each decision."""

    candidates: Candidates
    state: torch.Tensor
    chosen: torch.Tensor
    log_chance: torch.Tensor
    advantage: torch.Tensor
    target: torch.Tensor


@torch.no_grad()
def play(
    env: VectorEnv, to_play: np.ndarray, twin: Twin, critic: torch.nn.Module
) -> tuple[Experience, np.ndarray]:
    """Some steps in every game, and who is then to play."""
    device, kept = twin.mean.device, []

    def tensor(array: np.ndarray) -> torch.Tensor:
        return torch.tensor(array, device=device)

    def standing() -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]:
        """The critic sees every hand. Its value is turned to be that of seat 0's side."""
        state, side = tensor(env.state()), tensor(1.0 - 2 * (to_play % 2)).float()
        return state, side, side * critic(state)[:, 0]

    for _ in range(STEPS):
        candidates = Candidates._make(map(tensor, env.candidates(twin.features)))
        choice = Categorical(logits=twin(candidates))
        chosen, (state, side, value) = choice.sample(), standing()
        step = env.step(candidates.action.gather(1, chosen[:, None])[:, 0].cpu().numpy())
        to_play, reward, goes_on = (
            step.to_play.copy(),
            tensor(step.reward[:, 0]),
            ~tensor(step.done),
        )
        kept.append(
            (*candidates, state, chosen, choice.log_prob(chosen), side, value, reward, goes_on)
        )

    *arrays, state, chosen, log_chance, side, value, reward, goes_on = map(
        torch.stack, zip(*kept, strict=True)
    )
    later, target = standing()[2], torch.empty_like(value)
    for at in reversed(range(STEPS)):
        target[at] = reward[at] + goes_on[at] * later
        later = value[at] + TRACE * (target[at] - value[at])
    rest = state, chosen, log_chance, side * (target - value), side * target
    candidates = Candidates._make(each.flatten(0, 1) for each in arrays)
    return Experience(candidates, *(each.flatten(0, 1) for each in rest)), to_play


def loss_of(rows: Experience, twin: Twin, critic: torch.nn.Module) -> torch.Tensor:
    choice = Categorical(logits=twin(rows.candidates))
    ratio = (choice.log_prob(rows.chosen) - rows.log_chance).exp()
    gain = torch.min(ratio * rows.advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * rows.advantage)
    missed = (critic(rows.state)[:, 0] - rows.target).square()
    return (0.5 * missed - gain - ENTROPY * choice.entropy()).mean()


def train(updates: int, envs: int, device: str) -> dk.Model:
    torch.manual_seed(0)
    env = VectorEnv(RULES, SEATS, envs)
    step = env.reset(first_seed=FIRST_SEED)
    # One game of the native trainer gives a model of the usual shape that knows nothing yet.
    twin = Twin(dk.train(RULES, games=1)).to(device)
    for _ in range(20):
        step = env.step(env.actions_of("random"))
    twin.standardise(env.candidates(twin.features))
    critic = torch.nn.Sequential(
        torch.nn.Linear(env.encoding.state_size, 128), torch.nn.ReLU(), torch.nn.Linear(128, 1)
    ).to(device)
    weights = [*twin.parameters(), *critic.parameters()]
    optimiser, to_play = torch.optim.Adam(weights, RATE), step.to_play.copy()
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0, updates)
    for update in range(1, updates + 1):
        (candidates, *rest), to_play = play(env, to_play, twin, critic)
        for _ in range(EPOCHS):
            for rows in torch.randperm(STEPS * envs, device=device).split(BATCH):
                some = Candidates._make(each[rows] for each in candidates)
                optimiser.zero_grad()
                loss_of(Experience(some, *(each[rows] for each in rest)), twin, critic).backward()
                torch.nn.utils.clip_grad_norm_(weights, 1)
                optimiser.step()
        schedule.step()
        if update % 10 == 0 or update == updates:
            print(f"{update * STEPS * envs:>11,} decisions: {wins(twin.to_model())}", flush=True)
    return twin.to_model()


def wins(model: dk.Model) -> str:
    own, _ = dk.match(RULES, [model, "classic"] * 2, deals=5000, first_seed=10**9).entrants
    low, high = own.win_rate_ci
    return f"wins {own.win_rate:.1%} against classic ({low:.1%} to {high:.1%})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--updates", type=int, default=60)
    parser.add_argument("--envs", type=int, default=512)
    parser.add_argument("--device", default="cpu")
    parser.add_argument("--out", help="a .safetensors file to write")
    args = parser.parse_args()
    model = train(args.updates, args.envs, args.device)
    if args.out:
        model.save(args.out)


if __name__ == "__main__":
    main()
