"""An environment that is copied, pickled or shared goes on as it should."""

import copy
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from pettingzoo.utils import BaseWrapper

import dominokit as dk
from dominokit.env import VectorEnv, aec
from tables import GAMES, refusal

GO_ON = """
import pickle, sys
env = pickle.load(sys.stdin.buffer)
print([[each.tolist() for each in env.step(env.actions_of("random"))] for _ in range(20)])
"""


def steps(env, count):
    return [[each.tolist() for each in env.step(env.actions_of("random"))] for _ in range(count)]


def under_way(rules, **options):
    env = VectorEnv(rules, [None, ["classic", "random", "expert:3"], None], 3, **options)
    env.reset(5)
    steps(env, 40)
    return env


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "options", [{"episode": "round", "reward": "score"}, {"skip_forced": False}]
)
@pytest.mark.parametrize(
    "copied", [copy.copy, copy.deepcopy, lambda e: pickle.loads(pickle.dumps(e))]
)
def test_a_copy_goes_on_as_the_original_does(game, options, copied):
    env = under_way(game(), **options)
    twin = copied(env)
    assert (twin.game(2), twin.opponents().tolist()) == (env.game(2), env.opponents().tolist())
    if options.get("episode"):
        assert twin.game(1, ended=True) == env.game(1, ended=True)
    assert steps(twin, 60) == steps(env, 60)


def test_so_does_one_in_another_process():
    env = under_way(dk.AllFives(target=50))
    told = subprocess.check_output([sys.executable, "-c", GO_ON], input=pickle.dumps(env))
    assert told.decode().strip() == str(steps(env, 20))


def test_a_damaged_copy_is_refused():
    state = under_way(dk.Draw()).__getstate__()
    state["_games"][1]["moves"] += ",n,n"
    error = refusal(dk.BadValue, VectorEnv.__new__(VectorEnv).__setstate__, state)
    assert error.reason == "not_a_snapshot"


def test_threads_take_turns():
    env = VectorEnv(dk.Block(), 2, 64)
    env.reset(0)
    with ThreadPoolExecutor(4) as pool:
        answers = pool.map(lambda _: env.actions_of("expert:20").tolist(), range(8))
        assert list(answers) == [env.actions_of("expert:20").tolist()] * 8


def test_a_player_cannot_use_the_environment_that_asks_it():
    env = VectorEnv(dk.Block(), 2, 1)
    env.reset(0)
    error = refusal(dk.PlayerError, env.actions_of, lambda view, rng: env.game(0))
    assert error.__cause__.reason == "env_busy"


def test_a_wrapper_may_truncate_an_episode():
    class Hurried(BaseWrapper):
        def step(self, action):
            super().step(action)
            if action is not None and self.unwrapped.game.move_count > 5:
                self.unwrapped.truncations = dict.fromkeys(self.agents, True)

    env, left = Hurried(aec(dk.Draw(), 3)), []
    env.reset(seed=0)
    for agent in env.agent_iter():
        seen, _, is_over, is_cut, _ = env.last()
        left += [agent] * (is_cut and not is_over)
        env.step(None if is_cut else seen["action_mask"].argmax())
    assert sorted(left) == env.possible_agents
