"""An illegal action is never the better choice."""

import gymnasium
import numpy as np
import pytest

import dominokit as dk
import dominokit.env.gym
from dominokit.env import VectorEnv
from tables import GAMES

BONUSES = ("capicua", "capicua_double", "double_out", "blank_out", "shut_out")
RULES = (
    *(game() for game in GAMES),
    *map(dk.Rules.preset, dk.Rules.presets()),
    dk.Block(target=500),
    dk.Block(target=0, set=4, hand=3, **dict.fromkeys(BONUSES, 500)),
    dk.Block(target=0, teams=True, opening_pass=500, shut_out=500),
    dk.Block(target=5000, teams=True, opening_pass=500, shut_out=500, early_rounds=True),
    dk.Draw(target=0, drawing="one", pass_points=500),
    dk.Block(target=30, set=2, hand=2, tie="carry"),
    dk.AllFives(target=5, finish="round", rounding="up"),
    dk.Block(target=0, count="round", early_rounds=True),
    dk.Block(target=4, count="round", love=True),
    dk.AllFives(target=0, set=3, hand=4, count="all", rounding="each"),
    dk.AllFives(target=1000),
    dk.FivesAndThrees(target=1000),
    dk.FivesAndThrees(target=0),
    dk.MexicanTrain(set=9, blank=50),
)
#: Those that `stakes` counts, and those that cannot raise a score above what it counts.
CONSIDERED = {
    *BONUSES, "opening_pass", "early_rounds", "love", "blank", "count", "length", "set", "target",
    "after_block", "block", "blocked", "dead_double", "dead_line", "doubles", "engine", "exact",
    "hand", "lead", "mexican", "opening", "out_point", "redeal", "reserve", "rounding", "spinner",
    "teams", "tie", "toes", "without_blank", "drawing", "finish", "no_double", "pass_points",
}  # fmt: skip


def paid_for_cheating(rules, **options):
    name = f"dominokit/{type(rules).__name__}-v0"
    one = gymnasium.make(name, rules=rules, **options)
    many = gymnasium.make_vec(name, 2, rules=rules, **options)
    _, paid, done, _, info = one.step(one.reset(seed=0)[1]["action_mask"].argmin())
    assert done and info["illegal_action"]
    assert many.step(many.reset(seed=0)[1]["action_mask"].argmin(1))[1].tolist() == [paid, paid]
    return paid


@pytest.mark.parametrize("rules", RULES, ids=repr)
@pytest.mark.parametrize("episode", ["game", "round"])
@pytest.mark.parametrize("reward", ["win", "score"])
def test_it_costs_no_less_than_all_of_a_beginners_losses(rules, episode, reward):
    options = {"episode": episode, "reward": reward}
    env = VectorEnv(rules, [None, *["classic"] * (rules.usual_seats - 1)], 32, **options)
    env.reset(0)
    lost, worst, ended = np.zeros(32), 0, 0
    while ended < 64:
        step = env.step(env.actions_of("random"))
        lost += step.reward[:, 0].clip(max=0)
        worst, ended = min(worst, lost.min()), ended + step.done.sum()
        lost[step.done] = 0
    assert paid_for_cheating(rules, **options) <= worst < 0


@pytest.mark.parametrize(
    ("rules", "episode", "paid"),
    [
        (dk.Block(target=500), "game", -668),
        (dk.Block(target=500), "round", -168),
        (dk.Block(target=0, capicua=25, double_out=10), "game", -193),
        (dk.ChickenFoot(), "game", -5450),
        (dk.Rules.preset("jamaican"), "game", -10_007),
    ],
    ids=str,
)
def test_the_documented_costs(rules, episode, paid):
    assert paid_for_cheating(rules, episode=episode, reward="score") == paid


def test_a_new_option_must_be_weighed_in_the_stakes():
    assert {name for game in GAMES for name in game().options()} == CONSIDERED
