"""The games as OpenSpiel has them, held to its own tests and algorithms."""

import copy
import importlib
import pickle
import random
import subprocess
import sys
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
uniform_random = importlib.import_module("open_spiel.python.bots.uniform_random")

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
        refusal(dk.BadRules, pyspiel.load_game, "dominokit_block(players=9)").reason == "seat_count"
    )
    refusal(TypeError, openspiel.player, "classic")
    state = pyspiel.load_game("dominokit_block").new_initial_state().child(0)
    refusal(dk.BadValue, state.apply_action, 0)


@pytest.mark.parametrize(
    "make",
    [
        lambda seat: pyspiel.make_uniform_random_bot(seat, 1),
        lambda seat: pyspiel.make_stateful_random_bot(
            pyspiel.load_game("dominokit_block"), seat, 1
        ),
        lambda seat: uniform_random.UniformRandomBot(seat, np.random.RandomState(1)),
    ],
)
def test_a_bot_plays_only_the_seat_that_it_was_made_for(make):
    rules, bot = dk.Block(target=30), openspiel.player(make(0))
    assert dk.simulate(rules, [bot, "random"], games=2, seed=0).rounds >= 2
    error = refusal(dk.PlayerError, dk.simulate, rules, ["random", bot], games=2, seed=0)
    assert (error.__cause__.reason, error.__cause__.details) == ("bot_of_another_seat", {"seat": 1})
    made = []
    bots = openspiel.player(lambda seat: made.append(seat) or make(seat))
    dk.match(rules, [bots, "random"], deals=2, seed=0)
    assert sorted(made) == [0, 1]


def test_the_searches_in_cpp_play_or_are_refused():
    game, rollouts = pyspiel.load_game("dominokit_block"), pyspiel.RandomRolloutEvaluator(1, 0)

    def run(bot):
        return dk.simulate(game.rules, ["random", openspiel.player(bot)], games=2, seed=0)

    assert run(pyspiel.MCTSBot(game, rollouts, 2.0, 5, 10, False, 0, False)).rounds == 2
    error = refusal(dk.PlayerError, run, pyspiel.ISMCTSBot(0, rollouts, 2.0, 5))
    assert error.__cause__.reason == "native_ismcts"


@every_game
@pytest.mark.parametrize("copied", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_games_and_states_are_copied_whole(name, copied):
    game = pyspiel.load_game(name)
    twin, states = copied(game), list(states_of(game, 2))
    assert (str(twin), twin.rules) == (str(game), game.rules)
    for state in states[::9]:
        other = copied(state)
        assert (str(other), other.history()) == (str(state), state.history())
        for action in states[-1].history()[len(other.history()) :]:
            other = other.child(action)
        assert other.is_terminal() and other.returns() == states[-1].returns()


def test_a_pickle_opens_where_nothing_is_imported():
    *_, state = states_of(game := pyspiel.load_game("dominokit_draw(players=3,reward=score)"), 0)
    code = "import pickle, sys; g, s = pickle.load(sys.stdin.buffer); print(g, s.returns())"
    told = subprocess.check_output([sys.executable, "-c", code], input=pickle.dumps((game, state)))
    assert told.decode().strip() == f"{game} {state.returns()}"
