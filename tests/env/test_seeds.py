"""Nearby seeds do not share games, unless `first_seed` asks for it."""

import pickle

import gymnasium
import pytest

import dominokit as dk
import dominokit.env.gym
from dominokit.env import VectorEnv, aec
from tables import refusal

RULES = dk.Block(target=0)


def native(seed=None, **options):
    env, met = VectorEnv(RULES, 2, 4), set()
    env.reset(seed, **options)
    for _ in range(60):
        met |= {env.game(index).seed for index in range(4)}
        env.step(env.actions_of("first"))
    return met


def in_gymnasium(seed=None, **options):
    env, met = gymnasium.make_vec("dominokit/Block-v0", 4, rules=RULES), set()
    env.reset(seed=seed, options=options)
    for _ in range(60):
        met |= {env.game(index).seed for index in range(4)}
        env.step(env.action_masks().argmax(1))
    return met


def in_pettingzoo(seed=None, **options):
    env, met = aec(RULES, 2), set()
    env.reset(seed, options)
    for _ in range(20):
        met.add(env.game.seed)
        env = pickle.loads(pickle.dumps(env))
        env.reset()
    return met


@pytest.mark.parametrize("seeds", [native, in_gymnasium, in_pettingzoo])
def test_nearby_seeds_share_no_game_and_a_first_seed_deals_in_order(seeds):
    met = [seeds(seed) for seed in range(3)]
    assert len(set.union(*met)) == sum(map(len, met)) > 50
    assert seeds(0) == met[0] and seeds() != seeds()
    assert sorted(seeds(first_seed=7))[:8] == list(range(7, 15))
    assert refusal(dk.BadValue, seeds, 0, first_seed=0).reason == "reset_with_two_seeds"
    assert refusal(dk.BadValue, seeds, first_seed=-1).details["name"] == "first_seed"


def test_gymnasiums_own_vector_gives_each_copy_its_own_games():
    env = gymnasium.make_vec("dominokit/Block-v0", 4, "sync", rules=RULES)
    *_, info = env.reset(seed=0)
    met = set()
    for _ in range(60):
        met |= {(copy, game.seed) for copy, game in enumerate(env.get_attr("game"))}
        *_, info = env.step(info["action_mask"].argmax(1))
    assert len(met) == len({seed for _, seed in met}) > 20


def test_pettingzoo_finishes_the_seeds_game_before_it_moves_on():
    env, rounds = aec(dk.Block(), 2, episode="round"), 0
    env.reset(seed=3)
    while env.game.seed == 3:
        while not env.last()[2]:
            env.step(env.last()[0]["action_mask"].argmax())
        last, rounds = env.game, rounds + 1
        env.reset()
    assert rounds > 1 and last.phase == "finished" and env.game.seed > 1000
