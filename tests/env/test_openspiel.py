"""The games as OpenSpiel has them, held to its own tests and algorithms."""

import importlib
import random
from itertools import pairwise

import numpy as np
import pytest

import dominokit as dk
import installed
from tables import refusal

pyspiel = installed.module("pyspiel")
openspiel = importlib.import_module("dominokit.env.openspiel")
cfr, exploitability, ismcts, mcts = (
    importlib.import_module(f"open_spiel.python.algorithms.{name}")
    for name in ("cfr", "exploitability", "ismcts", "mcts")
)

NAMES = (
    "dominokit_block",
    "dominokit_block(teams=True,lead=rotate,capicua=25,reward=score)",
    "dominokit_draw(players=3)",
    "dominokit_all_fives",
    "dominokit_fives_and_threes",
    "dominokit_chicken_foot(set=6,players=2)",
    "dominokit_mexican_train(set=9,players=3,hand=6,opening=train)",
)
every_game = pytest.mark.parametrize("name", NAMES)


def states_of(game, seed):
    state, rng = game.new_initial_state(), random.Random(seed)
    while not state.is_terminal():
        yield state
        state = state.child(rng.choice(state.legal_actions()))
    yield state


@every_game
def test_openspiels_random_simulations(name):
    pyspiel.random_sim_test(pyspiel.load_game(name), num_sims=2, serialize=True, verbose=False)


@every_game
def test_a_resampled_state_is_the_same_to_its_seat(name):
    game, changed = pyspiel.load_game(name), 0
    sampler = pyspiel.UniformProbabilitySampler(0, 0.0, 1.0)
    for step, state in enumerate(list(states_of(game, 1))[:-1]):
        seat = step % game.num_players()
        other = state.resample_from_infostate(seat, sampler)
        assert other.information_state_string(seat) == state.information_state_string(seat)
        assert other.information_state_tensor(seat) == state.information_state_tensor(seat)
        assert other.current_player() == state.current_player()
        changed += str(other) != str(state)
    assert changed > 10


def test_an_information_state_recalls_every_earlier_one():
    game, pasts, strings = pyspiel.load_game("dominokit_draw(set=3,hand=2)"), {}, {}
    for seed in range(300):
        past = {0: (), 1: ()}
        for state, after in pairwise(states_of(game, seed)):
            if (seat := state.current_player()) >= 0:
                known = state.information_state_string(seat)
                assert pasts.setdefault(known, past[seat]) == past[seat]
                assert (
                    strings.setdefault(tuple(state.information_state_tensor(seat)), known) == known
                )
                past[seat] += (known, after.history()[-1])
    assert len(pasts) > 500


def test_cfr_solves_the_smallest_game_and_its_policy_takes_a_seat():
    game = pyspiel.load_game("dominokit_block", {"set": 2, "hand": 2})
    solver = cfr.CFRPlusSolver(game)
    first = exploitability.exploitability(game, solver.average_policy())
    for _ in range(6):
        solver.evaluate_and_update_policy()
    assert exploitability.exploitability(game, solver.average_policy()) < first / 5
    seats = [openspiel.player(solver.average_policy()), "random"]
    assert dk.match(game.rules, seats, deals=2000, seed=0).entrants[0].win_rate > 0.5


def test_ismcts_plays_in_a_match_of_several_rounds():
    game, rng = pyspiel.load_game("dominokit_draw"), np.random.RandomState(0)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, rng), 2.0, 5, random_state=rng)
    run = dk.simulate(dk.Draw(target=30), [openspiel.player(bot), "random"], games=2, seed=0)
    assert run.rounds > 2


def test_refusals():
    assert (
        refusal(dk.BadRules, pyspiel.load_game, "dominokit_block(players=5)").reason == "seat_count"
    )
    refusal(TypeError, openspiel.player, "classic")
    state = pyspiel.load_game("dominokit_block").new_initial_state().child(0)
    refusal(dk.BadValue, state.apply_action, 0)
