"""The Gymnasium environments, held to Gymnasium's own checks and wrappers."""

import copy

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import AutoresetMode

import dominokit as dk
import dominokit.env.gym
from dominokit._render.raster import frame
from dominokit.env import VectorEnv, aec
from tables import GAMES, refusal

BLOCK, DRAW_ACTION = "dominokit/Block-v0", 56


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "options", [{}, {"version": 2, "episode": "round", "reward": "score"}], ids=str
)
def test_gymnasiums_own_check(game, options):
    check_env(gymnasium.make(f"dominokit/{game.__name__}-v0", **options).unwrapped)


@pytest.mark.parametrize("game", GAMES)
def test_an_episode_is_the_game_of_its_seed_against_classic(game):
    env = gymnasium.make(f"dominokit/{game.__name__}-v0", version=2)
    (seen, info), table, done = env.reset(seed=5), env.unwrapped, False
    while not done:
        assert env.observation_space.contains(seen)
        assert np.array_equal(info["action_mask"], table.action_masks())
        view = table.game.view(0)
        action = table.encoding.action(view, dk.computer_move(view, "heaviest"))
        seen, reward, done, _, info = env.step(action)
    seats = ["heaviest", *["classic"] * (game().usual_seats - 1)]
    played = dk.Game(game(), len(seats), seed=5)
    while played.phase != "finished":
        seat = played.to_play
        played = played.play(dk.NEXT if seat is None else dk.computer_move(played, seats[seat]))
    assert table.game.moves == played.moves
    assert np.array_equal(seen, table.encoding.observe([table.game.view(0)])[0][0])
    assert (reward > 0, info["action_mask"].any()) == (0 in table.game.winners, False)


def test_copies_with_neighbouring_seeds_do_not_meet_each_others_games():
    def seeds(first):
        env, met = gymnasium.make(BLOCK).unwrapped, []
        for episode in range(5):
            env.reset(seed=None if episode else first)
            met.append(env.game.seed)
            env.step(DRAW_ACTION)
        return met

    assert seeds(0) == seeds(0)
    assert len({*seeds(0), *seeds(1)}) == 10


def test_rounds_follow_each_other_through_a_game():
    env = gymnasium.make(BLOCK, episode="round")
    env.reset(seed=3)
    while not env.step(env.unwrapped.action_masks().argmax())[2]:
        pass
    env.reset()
    assert (env.unwrapped.game.seed, env.unwrapped.game.round) == (3, 1)


@pytest.mark.parametrize(("reward", "paid"), [("win", -1), ("score", -268)])
def test_an_illegal_action_loses_the_episode(reward, paid):
    env = gymnasium.make(BLOCK, reward=reward, seats=["learned", None])
    before, _ = env.reset(seed=0)
    seen, got, done, truncated, info = env.step(DRAW_ACTION)
    assert (got, done, truncated, info["illegal_action"]) == (paid, True, False, True)
    assert np.array_equal(seen, before)
    assert refusal(dk.BadValue, env.step, 0).reason == "not_reset"


def test_an_illegal_action_is_an_error_if_that_is_asked_for():
    env = gymnasium.make_vec(BLOCK, 2, illegal="raise")
    env.reset(seed=0)
    assert refusal(dk.IllegalMove, env.step, [DRAW_ACTION] * 2).details["env"] == 0


def test_the_vector_is_the_native_one_with_final_observations():
    seats = [lambda view, rng: view.legal_moves()[0], None, "random"]
    env = gymnasium.make_vec("dominokit/Draw-v0", 16, seats=seats, version=2, threads=2)
    native = VectorEnv(dk.Draw(), seats, 16, version=2)
    assert isinstance(env, gymnasium.vector.VectorEnv)
    assert env.metadata["autoreset_mode"] is AutoresetMode.SAME_STEP
    (seen, info), step, ended = env.reset(seed=7), native.reset(7), 0
    for _ in range(20):
        earlier, kept, actions = seen, seen.copy(), info["action_mask"].argmax(1)
        (seen, rewards, done, _, info), step = env.step(actions), native.step(actions)
        assert np.array_equal(earlier, kept) and env.observation_space.contains(seen)
        assert np.array_equal(seen, step.observation) and np.array_equal(done, step.done)
        assert np.array_equal(rewards, step.reward[:, 1]) and not info["illegal_action"].any()
        for index in np.flatnonzero(info["_final_obs"]):
            last, _ = env.encoding.observe([native.game(index, ended=True).view(1)])
            assert np.array_equal(info["final_obs"][index], last[0])
            ended += 1
    assert ended > 16
    env.close()


def test_only_the_games_with_an_illegal_action_are_lost():
    env = gymnasium.make_vec(BLOCK, 4)
    actions = env.reset(options={"first_seed": 0})[1]["action_mask"].argmax(1)
    actions[2] = DRAW_ACTION
    _, rewards, done, _, info = env.step(actions)
    assert done.tolist() == info["illegal_action"].tolist() == [False, False, True, False]
    assert (rewards[2], env.game(2).seed, env.game(2, ended=True).seed) == (-1, 6, 2)
    twin, actions = copy.deepcopy(env), env.action_masks().argmax(1)
    assert np.array_equal(twin.step(actions)[0], env.step(actions)[0])


def test_gymnasiums_wrappers_take_the_vector():
    env = gymnasium.make_vec(BLOCK, 8, rules=dk.Block(target=0))
    env = gymnasium.wrappers.vector.RecordEpisodeStatistics(env)
    _, info = env.reset(seed=0)
    returns = []
    for _ in range(20):
        *_, info = env.step(info["action_mask"].argmax(axis=1))
        returns += list(info["episode"]["r"][info["_episode"]]) if "episode" in info else []
    assert {-1, 1} <= set(returns)
    # In Gymnasium 1.1 the two wrappers do not fit each other.
    listed = gymnasium.wrappers.vector.DictInfoToList(env.unwrapped)
    _, infos = listed.reset(seed=0)
    *_, infos = listed.step(np.array([each["action_mask"].argmax() for each in infos]))
    assert [each["action_mask"].any() for each in infos] == [True] * 8


def test_refusals():
    assert (
        refusal(dk.BadRules, gymnasium.make, BLOCK, rules=dk.Draw()).reason
        == "rules_of_another_game"
    )
    assert refusal(dk.BadValue, gymnasium.make, BLOCK, seats=[None, None]).reason == "one_agent"
    assert refusal(dk.BadValue, gymnasium.make, BLOCK, illegal="ignore").reason == "not_one_of"
    one = gymnasium.make(BLOCK)
    assert refusal(dk.BadValue, one.reset, options={"first_seed": 0}).reason == "not_one_of"
    disabled = {"autoreset_mode": AutoresetMode.DISABLED}
    assert refusal(dk.BadValue, gymnasium.make_vec, BLOCK, **disabled).reason == "not_one_of"


@pytest.mark.parametrize("opponent", ["classic", lambda view, rng: view.legal_moves()[0]])
@pytest.mark.parametrize(
    "options", [{"illegal": "raise", "threads": 2}, {"episode": "round", "skip_forced": False}]
)
def test_next_step_autoreset_plays_the_same_episodes(opponent, options):
    def episodes(mode):
        env = gymnasium.make_vec(
            BLOCK, 3, seats=[None, opponent], reward="score", autoreset_mode=mode, **options
        )
        (seen, info), told, resets = env.reset(seed=1), [[], [], []], np.zeros(3, bool)
        for _ in range(150):
            before, actions = seen, np.where(resets, -1, info["action_mask"].argmax(1))
            seen, rewards, done, _, info = env.step(actions)
            assert not rewards[resets].any() and not done[resets].any()
            last = info.get("final_obs", seen)
            for at in np.flatnonzero(~resets):
                told[at].append((before[at].tolist(), rewards[at], done[at] and last[at].tolist()))
            resets = done & (mode is AutoresetMode.NEXT_STEP)
        return [each[:100] for each in told]

    same = episodes(AutoresetMode.SAME_STEP)
    assert episodes(AutoresetMode.NEXT_STEP) == same
    assert all(any(ended for *_, ended in each) for each in same)


def test_next_step_autoreset_shows_the_ended_game_for_a_step():
    env = gymnasium.make_vec(BLOCK, 2, autoreset_mode="NextStep")
    first, info = env.reset(options={"first_seed": 0})
    state, actions = env.state()[0], [DRAW_ACTION, info["action_mask"][1].argmax()]
    seen, rewards, done, _, info = env.step(actions)
    assert (rewards[0], done.tolist(), env.game(0).seed) == (-1, [True, False], 0)
    assert np.array_equal(seen[0], first[0]) and np.array_equal(env.state()[0], state)
    assert info["action_mask"].all(1).tolist() == env.action_masks().all(1).tolist() == [1, 0]
    _, rewards, done, _, info = env.step([DRAW_ACTION, info["action_mask"][1].argmax()])
    assert (rewards[0], done[0], info["illegal_action"][0], env.game(0).seed) == (0, 0, 0, 2)


def test_the_wrappers_of_observations_take_next_step_autoreset():
    wrappers = gymnasium.wrappers.vector
    env = gymnasium.make_vec(BLOCK, 8, rules=dk.Block(target=0), autoreset_mode="NextStep")
    env = wrappers.NormalizeObservation(wrappers.FlattenObservation(env))
    env, returns = wrappers.RecordEpisodeStatistics(env), []
    _, info = env.reset(seed=0)
    for _ in range(30):
        seen, rewards, done, _, info = env.step(info["action_mask"].argmax(axis=1))
        assert seen.shape == (8, 92) and np.isfinite(seen).all() and seen.min() < 0
        if done.any():
            assert np.array_equal(info["episode"]["r"][done], rewards[done])
            returns += list(rewards[done])
    assert {-1, 1} <= set(returns)


@pytest.mark.filterwarnings("error")
def test_each_environment_draws_its_game_as_pixels():
    one = gymnasium.make(BLOCK, render_mode="rgb_array")
    many = gymnasium.make_vec(BLOCK, 2, render_mode="rgb_array")
    table = aec(dk.Block(), [None, "classic"], render_mode="rgb_array")
    for env in (many, table):
        env.reset(options={"first_seed": 4})
    one.reset(seed=4)
    same, other = many.render()
    assert np.array_equal(one.render(), frame(one.unwrapped.game))
    assert np.array_equal(one.render(), same) and np.array_equal(table.render(), same)
    assert not np.array_equal(same, other)
