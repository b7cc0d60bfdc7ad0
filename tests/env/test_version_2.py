"""Observations of version 2, and the full state, against a plain working of their docs."""

from itertools import islice, pairwise

import numpy as np
import pytest

import dominokit as dk
from dominokit.env import Encoding, VectorEnv, array_player
from observations import numbers_of, seats_from, tiles_of
from tables import every_table, positions


def added_fields(moments, seat):
    """`moments` are the game at the round's deal and after each of its moves."""
    view, tiles = moments[-1].view(seat), tiles_of(moments[0].rules)
    seats, lays, opened, passes = seats_from(view), [], [], 0
    for before, after in pairwise(moments):
        move = after.last_move
        passes = 0 if move.tile else passes + (move == dk.PASS)
        if move.tile:
            lays.append((before.to_play, move.tile))
            touching = before.open_ends.get(move.place, move.tile.low)
            opened.append((before.to_play, move.tile.laid_against(touching).open))
    order = {tile: place for place, (_, tile) in enumerate(lays, 1)}
    target = view.rules.options(len(seats)).get("target", 0)
    return {
        "laid_by": [(each, tile) in lays for each in seats for tile in tiles],
        "laid_order": [order.get(tile, 0) / len(tiles) for tile in tiles],
        "opened": [opened.count((each, n)) / 4 for each in seats for n in numbers_of(view.rules)],
        "leader": [each == view.leader for each in seats],
        "last_to_lay": [bool(lays) and each == lays[-1][0] for each in seats],
        "passes_in_a_row": [min(passes / len(seats), 1)],
        "early_round": [view.round == round for round in range(4)],
        "to_target": [max(1 - view.totals[each] / target, 0) if target else 0 for each in seats],
    }


@every_table
def test_it_is_version_1_and_the_documented_fields(table):
    first, second, moments = Encoding(*table), Encoding(*table, version=2), []
    for game in islice(positions(table.game(2)), 130):
        moments = [game] if game.last_move == dk.NEXT else [*moments, game]
        if game.move_count % 5 == 0:
            view = game.view(game.move_count % table.seats)
            (old, old_mask), (new, new_mask) = first.observe([view]), second.observe([view])
            assert np.array_equal(new[:, : old.size], old) and np.array_equal(new_mask, old_mask)
            expected = added_fields(moments, view.seat)
            assert list(second.layout) == [*first.layout, *expected]
            for name, cells in expected.items():
                assert new[0, second.layout[name]] == pytest.approx(np.float32(cells), abs=1e-6)


@every_table
@pytest.mark.parametrize("version", [1, 2])
def test_the_vector_gives_its_games_observations_and_states(table, version):
    env = VectorEnv(*table, 3, episode="round", version=version, threads=2)
    step, encoding, tiles = env.reset(0), env.encoding, tiles_of(table.rules)
    for _ in range(40):
        step = env.step(env.actions_of("random"))
    games, states = [env.game(index) for index in range(3)], env.state()
    assert np.array_equal(states, encoding.state(games))
    assert np.array_equal(states[:, : encoding.observation_size], step.observation)
    for game, state in zip(games, states, strict=True):
        seats = seats_from(game.view(game.to_play))
        hands = [tile in game.hands[seat] for seat in seats for tile in tiles]
        order = [(*game.boneyard, tile).index(tile) + 1 for tile in tiles]
        order = np.float32(order) % (game.boneyard_size + 1) / len(tiles)
        assert state[encoding.state_layout["hands"]].tolist() == hands
        assert state[encoding.state_layout["boneyard_order"]] == pytest.approx(order)


def test_an_array_player_is_given_its_version():
    rules, seen = dk.Block(teams=True, target=0), []

    def policy(observations, masks):
        seen.append(observations[0].copy())
        return masks.argmax(1)

    player = array_player(policy, version=2)
    run = dk.simulate(rules, [player] * 4, games=1, first_seed=0)
    in_the_run, seen[:] = seen.copy(), []
    run.replay(0)
    assert np.array_equal(in_the_run, seen)
    assert len(seen[0]) == Encoding(rules, 4, version=2).observation_size
