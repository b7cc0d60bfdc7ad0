from itertools import product

import numpy as np
import pytest

import dominokit as dk
from dominokit._core import forced_move
from dominokit.env import VectorEnv
from tables import QUICK_PLAYERS, TABLES, every_table, refusal

SETTINGS = list(product(("game", "round"), ("win", "score"), (True, False)))


def paid_for(game, episode, reward):
    """What the round that has just ended pays, as docs/vector-env.md defines it."""
    result, seats = game.results[-1], range(len(game.players))
    sides = 2 if game.rules.options().get("teams") else len(seats)
    merits = [-score if game.rules.lowest_wins else score for score in result.scores]
    if reward == "score":
        takings = merits
    elif episode == "game" or game.rules.rounds == 1:
        takings = [(seat in game.winners) * len(seats) / sides for seat in seats]
        takings = [taken / max(len(game.winners), 1) for taken in takings]
    else:
        ranks = [(merits[seat], seat in result.winners) for seat in seats]
        takings = [(rank == max(ranks)) / ranks[:sides].count(max(ranks)) for rank in ranks]
    return np.array([own - (sum(takings[:sides]) - own) / (sides - 1) for own in takings])


class Shadow:
    """One of a vector's environments, played through `Game`."""

    def __init__(self, game, seats, stride, settings):
        self.game, self.seats, self.stride, self.ended = game, seats, stride, None
        self.episode, self.reward, self.skip_forced = settings

    def step(self, move):
        game = self.game.play(move) if move else self.game
        paid, done, counts = np.zeros(len(self.seats)), False, move is not None
        while True:
            if game.to_play is None:
                paid += counts * paid_for(game, self.episode, self.reward)
                if counts and (self.episode == "round" or game.phase == "finished"):
                    done, counts, self.ended = True, False, game
                seed = (game.seed + self.stride) % 2**32
                game = game.again(seed) if game.phase == "finished" else game.play(dk.NEXT)
            elif player := self.seats[game.to_play]:
                game = game.play(dk.computer_move(game, player, player_seed=9))
            elif self.skip_forced and forced_move(game):
                game = game.play(game.legal_moves()[0])
            else:
                self.game = game
                return paid, done


def random_actions(rng, masks):
    return (rng.random(masks.shape) + masks).argmax(1)


def lock_step(rules, seats, settings, seed, threads=1):
    """Compares every array at every step, until each environment has ended two episodes."""
    options = dict(zip(("episode", "reward", "skip_forced"), settings, strict=True))
    env = VectorEnv(rules, seats, 2, player_seed=9, threads=threads, **options)
    games = [dk.Game(rules, len(seats), seed=seed + index) for index in range(2)]
    shadows = [Shadow(game, seats, 2, settings) for game in games]
    rng, step = np.random.default_rng(0), env.reset(first_seed=seed)
    moves, episodes = [None] * 2, np.zeros(2)
    while episodes.min() < 2:
        paid, done = zip(*map(Shadow.step, shadows, moves), strict=True)
        views = [shadow.game.view(shadow.game.to_play) for shadow in shadows]
        observations, masks = env.encoding.observe(views)
        assert (step.observation == observations).all() and (step.action_mask == masks).all()
        assert step.to_play.tolist() == [view.seat for view in views]
        assert tuple(step.done) == done and abs(step.reward - paid).max() < 1e-3
        if any(done) or rng.random() < 0.02:
            for index, shadow in enumerate(shadows):
                assert dk.decode(dk.encode(env.game(index))) == shadow.game
                assert not shadow.ended or env.game(index, ended=True) == shadow.ended
        episodes += done
        actions = random_actions(rng, masks)
        step, moves = env.step(actions), list(map(env.encoding.move, views, actions))


@every_table
@pytest.mark.parametrize("agents", ["all", "one"])
def test_the_vector_and_game_agree_at_every_table(table, agents):
    number = TABLES.index(table)
    seats = [None] * table.seats
    if agents == "one":
        seats = [QUICK_PLAYERS[(number + seat) % 4] for seat in range(table.seats)]
        seats[number % table.seats] = None
    lock_step(table.rules, seats, SETTINGS[(number + 5 * (agents == "one")) % 8], number)


@pytest.mark.parametrize("settings", SETTINGS, ids=str)
@pytest.mark.parametrize(
    ("rules", "seats"),
    [
        (dk.AllFives(teams=True, target=100), [None, "random", None, "classic"]),
        # Many of these rounds end before the agent has a choice.
        (dk.Block(hand=3, target=100), ["first", None, "random"]),
        (dk.ChickenFoot(set=6, length="short"), [None, None, "heaviest"]),
    ],
    ids=["all-fives", "block", "chicken-foot"],
)
def test_they_agree_under_every_setting_as_the_seeds_wrap(rules, seats, settings):
    lock_step(rules, seats, settings, 2**32 - 2)


def test_they_agree_with_an_expert_at_the_table():
    lock_step(dk.Block(target=0), [None, "expert:20"], SETTINGS[0], 0, threads=2)


@pytest.mark.parametrize("threads", [2, 3, 16])
def test_threads_change_nothing(threads):
    one, many = (VectorEnv(dk.Draw(), [None, "random"], 7, threads=n) for n in (1, threads))
    rng, ours, theirs = np.random.default_rng(0), one.reset(3), many.reset(3)
    for _ in range(60):
        assert all(map(np.array_equal, ours, theirs))
        actions = random_actions(rng, ours.action_mask)
        ours, theirs = one.step(actions), many.step(actions)


@every_table
def test_actions_of_are_the_players_moves_and_disturb_nothing(table):
    env = VectorEnv(*table, 2, player_seed=4)
    rng, step = np.random.default_rng(0), env.reset(11)
    for _ in range(40):
        games = [env.game(0), env.game(1)]
        for player in QUICK_PLAYERS:
            for game, action in zip(games, env.actions_of(player), strict=True):
                move = dk.computer_move(game, player, player_seed=4)
                assert action == env.encoding.action(game.view(game.to_play), move)
        assert games == [env.game(0), env.game(1)]
        step = env.step(random_actions(rng, step.action_mask))


@pytest.mark.parametrize(
    ("spoil", "kind", "said"),
    [
        (lambda good: [*good[:2], 57], dk.IllegalMove, "environment 2, action 57: .* fits"),
        (lambda good: [good[0], 59, good[2]], dk.IllegalMove, "environment 1, .* 0 to 58"),
        (lambda good: [*good[:2], -1], dk.IllegalMove, "environment 2, action -1"),
        (lambda good: good[:2], dk.BadValue, r"\(3,\), not \(2,\)"),
        (lambda good: good[:, None], dk.BadValue, r"not \(3, 1\)"),
        (lambda good: None, dk.BadValue, "shape"),
        (lambda good: good / 1, TypeError, "float64"),
        (lambda good: good > 0, TypeError, "bool"),
        (lambda good: [*good[:2], [1, 2]], TypeError, "whole numbers"),
    ],
)
def test_a_refused_step_changes_nothing(spoil, kind, said):
    env, twin = VectorEnv(dk.Block(), 2, 3), VectorEnv(dk.Block(), 2, 3)
    step, untouched, good = env.reset(0), twin.reset(0), env.actions_of("first")
    with pytest.raises(kind, match=said):
        env.step(spoil(good))
    assert all(map(np.array_equal, step, untouched))
    assert all(env.game(index) == twin.game(index) for index in range(3))
    assert all(map(np.array_equal, env.step(good), twin.step(good)))


def test_any_integer_array_serves_and_the_same_arrays_come_back():
    env = VectorEnv(dk.Block(), 2, 3)
    first = env.reset(0)
    assert [array.dtype for array in first] == ["f4", "i1", "i1", "f4", "?"]
    first.observation.flags.writeable = False
    for form in (list, np.uint8, np.int32, lambda a: a.astype(">i8"), lambda a: a.repeat(2)[::2]):
        before = first.observation.copy()
        assert env.step(form(env.actions_of("first"))).observation is first.observation
        assert not np.array_equal(first.observation, before)


@pytest.mark.parametrize(
    ("seats", "options", "reason"),
    [
        (["first", "first"], {}, "no_agent"),
        ([None, "nobody"], {}, "not_a_player"),
        ([None, "expert:5ms"], {}, "not_repeatable"),
        (2, {"episode": "hand"}, "not_one_of"),
        (2, {"reward": None}, "not_one_of"),
        (2, {"threads": 0}, "out_of_range"),
        (2, {"num_envs": 0}, "out_of_range"),
    ],
)
def test_refused_settings(seats, options, reason):
    with pytest.raises(dk.BadValue) as caught:
        VectorEnv(dk.Block(), seats, **{"num_envs": 1} | options)
    assert caught.value.reason == reason


def test_refused_calls():
    env = VectorEnv(dk.Block(), 2, 1)
    assert refusal(dk.BadValue, env.step, [0]).reason == "not_reset"
    assert refusal(dk.BadValue, env.reset, -1).reason == "out_of_range"
    env.reset(0)
    assert refusal(dk.BadValue, env.game, 1).reason == "out_of_range"
    assert refusal(dk.BadValue, env.game, 0, ended=True).reason == "no_episode_ended"
    refusal(dk.BadRules, VectorEnv, dk.Block(), 9, 1)
    refusal(TypeError, VectorEnv, dk.Block(), [None, 7], 1)
    no_choices = VectorEnv(dk.Block(hand=1, target=0), 2, 1)
    assert refusal(dk.BadValue, no_choices.reset, 0).reason == "no_decisions"
