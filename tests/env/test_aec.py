import subprocess
import sys

import numpy as np
import pytest
from gymnasium.vector import AutoresetMode
from pettingzoo.test import api_test, seed_test

import dominokit as dk
from dominokit.env import VectorEnv, aec
from tables import GAMES, TABLES, every_table, refusal


# Older versions of PettingZoo say these of any game with a mask, unless it is one of their own.
@pytest.mark.filterwarnings(
    "error::UserWarning:pettingzoo",
    "ignore:Observation space for each agent probably",
    "ignore:Observation is not a NumPy array",
)
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "options", [{}, {"episode": "round", "reward": "score", "skip_forced": False}], ids=str
)
def test_pettingzoos_own_tests(game, options):
    env = aec(game(), game().usual_seats, **options)
    for agent in env.possible_agents:
        env.action_space(agent).seed(0)
    api_test(env, num_cycles=300)
    seed_test(lambda: aec(game(), game().usual_seats, **options), num_cycles=50)


@every_table
def test_it_plays_the_episodes_of_a_vector_of_one(table):
    number = TABLES.index(table)
    options = {
        "episode": "game" if number % 3 == 2 and number > 4 else "round",
        "reward": ("win", "score")[number % 2],
        "skip_forced": number % 4 < 2,
    }
    env, vector = aec(*table, **options), VectorEnv(*table, 1, **options)
    step = vector.reset(first_seed=number)
    for episode in range(3):
        env.reset(options={} if episode else {"first_seed": number})
        owed = np.zeros(table.seats)
        for agent in env.agent_iter():
            seen, reward, terminated, truncated, _ = env.last()
            seat = env.possible_agents.index(agent)
            assert env.observation_space(agent).contains(seen) and not truncated
            assert reward == pytest.approx(owed[seat], abs=1e-3)
            owed[seat] = 0
            if terminated:
                assert step.done[0] and not seen["action_mask"].any()
                env.step(None)
                continue
            assert seat == step.to_play[0]
            assert np.array_equal(seen["observation"], step.observation[0])
            assert np.array_equal(seen["action_mask"], step.action_mask[0])
            actions = vector.actions_of("random")
            env.step(actions[0])
            step = vector.step(actions)
            owed += step.reward[0]
        assert env.game == vector.game(0, ended=True)


@pytest.mark.parametrize(
    "seats", [["learned", None, "random", None], [None, lambda view, rng: view.legal_moves()[-1]]]
)
def test_opponents_play_as_in_a_vector(seats):
    options = {"episode": "round", "player_seed": 4, "version": 2}
    env, vector = aec(dk.Block(), seats, **options), VectorEnv(dk.Block(), seats, 1, **options)
    assert env.possible_agents == [f"player_{at}" for at, held in enumerate(seats) if held is None]
    step = vector.reset(first_seed=0)
    for episode in range(4):
        env.reset(options={} if episode else {"first_seed": 0})
        while not env.last()[2]:
            assert env.agent_selection == f"player_{step.to_play[0]}"
            assert np.array_equal(env.state(), vector.state()[0])
            assert env.state_space.contains(env.state())
            actions = vector.actions_of("random")
            env.step(actions[0])
            step = vector.step(actions)
        assert env.game == vector.game(0, ended=True)
        assert [*env.rewards.values()] == [step.reward[0, int(a[-1])] for a in env.possible_agents]
    api_test(env, num_cycles=100)


def test_house_rules_and_names_outlast_a_seeded_reset():
    rules = dk.MexicanTrain(set=9, doubles="chain", hand=5)
    env = aec(rules, ["Ann", "Ben"], skip_forced=False)
    for seed in (4, 9, 4):
        env.reset(seed=seed, options={"set": 12})
        assert env.game == dk.Game(rules, ["Ann", "Ben"], seed=seed)


def test_it_renders_as_text(capsys):
    quiet, loud = (aec(dk.Block(), ["Ann", "Ben"], render_mode=mode) for mode in ("ansi", "human"))
    quiet.reset(seed=0)
    loud.reset(seed=0)
    assert capsys.readouterr().out == quiet.render() + "\n\n"
    assert "[6|6]" in quiet.render() and quiet.render().endswith("to play.")
    assert all(str(tile) in quiet.render() for hand in quiet.game.hands for tile in hand)


def test_refusals_change_nothing():
    env = aec(dk.Block(), 2, episode="round")
    assert refusal(dk.BadValue, env.step, 0).reason == "not_reset"
    env.reset(seed=0)
    before = env.game, env.agent_selection
    for kind, action in (
        (dk.IllegalMove, 57),
        (dk.BadValue, 59),
        (TypeError, None),
        (TypeError, 1.0),
    ):
        refusal(kind, env.step, action)
    refusal(dk.BadValue, env.reset, -1)
    refusal(dk.BadValue, env.observe, "player_2")
    assert (env.game, env.agent_selection) == before
    while not env.last()[2]:
        env.step(env.last()[0]["action_mask"].argmax())
    assert refusal(dk.IllegalMove, env.step, 0).reason == "round_over"
    refusal(dk.BadValue, aec, dk.Block(), 2, render_mode="svg")
    assert (
        refusal(dk.BadValue, aec(dk.Block(hand=1, target=0), 2).reset, 0).reason == "no_decisions"
    )


def test_the_autoreset_mode_is_one_of_gymnasiums():
    assert AutoresetMode(VectorEnv.metadata["autoreset_mode"]) is AutoresetMode.SAME_STEP


def test_pettingzoo_is_needed_only_by_aec(monkeypatch):
    code = "import sys, dominokit.env; sys.exit(bool({'pettingzoo', 'gymnasium'} & {*sys.modules}))"
    subprocess.run([sys.executable, "-c", code], check=True)
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    assert "[rl]" in str(refusal(dk.MissingExtra, aec, dk.Block(), 2))


def test_closing_it_stops_the_programs_at_the_table(monkeypatch):
    closed, program = [], dk.Program("a-bot")
    monkeypatch.setattr(dk.Program, "close", lambda self: closed.append(self))
    aec(dk.Block(), [None, ["random", program]]).close()
    assert closed == [program]
