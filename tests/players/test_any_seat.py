"""Every kind of player, wherever a player is wanted. Each here makes the moves of `heaviest`."""

import numpy as np
import pytest

import dominokit as dk
from dominokit.env import VectorEnv, array_player
from running import sulks
from tables import positions, refusal

RULES = dk.Block(target=30)
RANKS = np.array([*(tile.pips * 256 + tile for tile in dk.tile_set(6))] * 2 + [0] * 3)


def heaviest(view, rng):
    return max(view.legal_moves(), key=lambda lay: (lay.tile.pips, lay.tile, -lay.place))


PLAYERS = {
    "model": dk.Model.linear(RULES, {"pips": 1}),
    "function": heaviest,
    "batched": dk.batched(lambda views, rngs: list(map(heaviest, views, rngs))),
    "arrays": array_player(lambda _, masks: np.where(masks, RANKS, -1).argmax(axis=1)),
}
every_kind = pytest.mark.parametrize("player", PLAYERS.values(), ids=PLAYERS)


@every_kind
def test_in_runs(player):
    def results(player):
        seats, size = [player, "classic"], {"seed": 0, "threads": 2}
        return (
            dk.simulate(RULES, seats, games=40, **size).seats[1],
            dk.match(RULES, seats, deals=40, **size).entrants[1],
            dk.tournament(RULES, seats, deals=40, **size).pairs[0].win_rate,
            dk.compare(RULES, dk.Block(hand=5), seats, games=40, **size).effects,
        )

    assert results(player) == results("heaviest")


@every_kind
def test_asked_for_a_move_or_a_rollout(player):
    for game in positions(dk.Game(RULES, 3, seed=1)):
        if game.phase == "playing":
            view, rng = game.view(game.to_play), dk.Stream(0)
            assert dk.computer_move(view, player) == dk.computer_move(game, "heaviest")
            for position in game.position(), view.sample(rng).play(view.legal_moves()[0]):
                assert position.rollout(rng, player) == position.rollout(rng, "heaviest")


def test_a_view_is_asked_only_on_its_turn():
    *games, last = positions(dk.Game(RULES, 2, seed=1))
    over = next(game for game in games if game.phase == "roundOver")
    for player in "learned", "expert:10", heaviest:
        waiting = games[0].view(1 - games[0].to_play)
        assert refusal(dk.BadValue, dk.computer_move, waiting, player).reason == "not_your_turn"
        assert dk.computer_move(over.view(0), player) == dk.NEXT
        assert refusal(dk.IllegalMove, dk.computer_move, last.view(0), player).reason == "game_over"


def test_a_rollout_gives_a_player_the_whole_history():
    seen = []

    def watcher(view, rng):
        seen.append(view)
        return heaviest(view, rng)

    start = dk.Game(dk.Block(target=500), 2, seed=1)
    start.position().rollout(dk.Stream(0)).play(dk.NEXT).rollout(dk.Stream(0), watcher)
    assert len(seen[-1].results) == 1
    assert dk.Game(start.rules, 2, seed=1, moves=seen[-1].moves).view(seen[-1].seat) == seen[-1]
    for player in "learned", "expert:10":
        assert start.position().rollout(dk.Stream(0), player).result
    assert (
        refusal(dk.IllegalMove, start.position().rollout, dk.Stream(0), sulks).reason == "must_lay"
    )


def steps(env, count=60, agent="random"):
    yield [array.tolist() for array in env.reset(seed=0)]
    for _ in range(count):
        yield [array.tolist() for array in env.step(env.actions_of(agent))]


@every_kind
@pytest.mark.parametrize("episode", ["game", "round"])
def test_in_an_environment(player, episode):
    def played(player):
        env = VectorEnv(
            RULES, [player, None, player], 9, episode=episode, reward="score", threads=2
        )
        return list(steps(env, agent=player))

    assert played(player) == played("heaviest")


def test_an_opponent_is_drawn_for_each_episode_and_partners_draw_alike():
    rules, league = dk.Block(teams=True, target=0), ["first", heaviest, "learned"]
    env, met = VectorEnv(rules, [None, league, None, league], 8), set()
    env.reset(seed=0)
    for _ in range(40):
        drawn = env.opponents()
        assert (drawn[:, 1] == drawn[:, 3]).all() and (drawn[:, ::2] == -1).all()
        done = env.step(env.actions_of("random")).done
        assert (env.opponents() == drawn)[~done].all()
        for index in done.nonzero()[0]:
            ended, opponent = env.game(index, ended=True), league[drawn[index, 1]]
            assert [*positions(ended.again(ended.seed), ["random", opponent] * 2)][-1] == ended
            met.add(opponent)
    assert met == {*league}


@pytest.mark.parametrize("later", [heaviest, "expert:10", "learned"])
def test_an_opponent_changes_between_steps(later):
    env = VectorEnv(dk.Block(target=5000), [None, "first"], 1)
    for _ in steps(env, 5):
        count = env.game(0).move_count
    env.set_player(1, later)
    for _ in range(10):
        env.step(env.actions_of("random"))
    game = env.game(0).again(env.game(0).seed)
    for move in env.game(0).moves:
        if game.to_play == 1:
            assert move == dk.computer_move(game, later if game.move_count >= count else "first")
        game = game.play(move)
    assert refusal(dk.BadValue, env.set_player, 0, "first").reason == "agents_seat"


def test_an_opponent_that_fails_is_named_and_the_environment_must_be_reset():
    env = VectorEnv(dk.Block(lead="rotate"), [None, "first"], 16)
    env.reset(seed=0)
    env.set_player(1, ["first", sulks])
    actions = env.actions_of("first")
    error = refusal(dk.PlayerError, env.step, actions)
    assert (error.player, dk.decode(error.save).to_play) == ("sulks", 1)
    assert refusal(dk.BadValue, env.step, actions).reason == "not_reset"
