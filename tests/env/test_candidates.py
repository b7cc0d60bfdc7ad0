"""Moves as arrays, from an environment and in rows."""

import numpy as np
import pytest

import dominokit as dk
import installed
from dominokit.env import VectorEnv
from tables import every_table, refusal

PARTNERS = dk.Block(teams=True, target=0)


def started(rules=PARTNERS, seats=4, count=5, **options):
    env = VectorEnv(rules, seats, count, **options)
    env.reset(first_seed=0)
    return env


@every_table
def test_each_row_is_a_legal_move_with_its_features(table):
    env, names = started(table.rules, table.seats, 3, skip_forced=False), None
    for _ in range(40):
        found = env.candidates(names)
        for index, (actions, numbers, features) in enumerate(zip(*found[:3], strict=True)):
            view, count = (game := env.game(index)).view(game.to_play), (actions >= 0).sum()
            moves = [env.encoding.move(view, int(action)) for action in actions[:count]]
            rows = dict(zip(view.legal_moves(), dk.Model.features_of(view), strict=True))
            assert {move.tile for move in moves} == {move.tile for move in rows}
            assert np.array_equal(features[:count], [rows[move] for move in moves])
            assert not features[count:].any() and (numbers[count:] == -1).all()
            for move, (covered, opened) in zip(moves, numbers.tolist(), strict=False):
                assert sorted([covered, opened]) == sorted(
                    move.tile.ends if move.tile else [-1, -1]
                )
                assert not move.tile or view.open_ends.get(move.place, covered) == covered
            held = {tuple(sorted(pair)) for pair in np.argwhere(found.edges[index, ..., 0] == 1)}
            assert held == {tuple(sorted(tile.ends)) for tile in view.hand}
        env.step(env.actions_of("random"))


def test_a_hand_of_every_tile_of_two_numbers_has_room():
    env = started(dk.Block(hand=14, lead="rotate", target=0), 2, 300)
    for _ in range(3):
        assert (env.candidates(["pips"]).action[:, -1] == -1).all()
        env.step(env.actions_of("heaviest"))


def test_threads_and_used_arrays_change_nothing():
    one, several = started(), started(threads=3)
    out = several.candidates()
    for _ in range(15):
        for env in one, several:
            env.step(env.actions_of("classic"))
        assert several.candidates(out=out) is out
        assert all(map(np.array_equal, one.candidates(), out))


def test_bad_arguments_are_refused():
    env = started()
    out = env.candidates(["pips"], trunk=False)
    assert [each.shape[1:] for each in out[2:]] == [(15, 1), (0, 35), (0, 0, 4), (0,)]
    assert refusal(dk.BadValue, env.candidates, out=out).reason == "candidates_out"
    assert refusal(dk.BadModel, env.candidates, ["pipz"]).reason == "unknown_feature"
    assert refusal(dk.BadValue, VectorEnv(PARTNERS, 4, 1).candidates).reason == "not_reset"


@pytest.mark.parametrize("trunk", [False, True])
def test_rows_keep_the_same_arrays(trunk, tmp_path):
    names, seats = ["held_fits", "next_stuck"], ["classic"] * 4
    kept = dk.MoveRows(features=names, trunk=trunk)
    rows, env = (
        dk.simulate(PARTNERS, seats, games=1, first_seed=0, rows=kept).rows,
        started(count=1),
    )
    assert ("candidate_nodes" in rows) == trunk
    for at in range(len(rows["seed"])):
        for name, array in env.candidates(names, trunk=trunk)._asdict().items():
            assert not array.size or np.array_equal(rows[f"candidate_{name}"][at], array.ravel())
        env.step(rows["action"][at : at + 1])

    parquet, out = installed.module("pyarrow.parquet"), tmp_path / "moves.parquet"
    run = {"games": 1, "first_seed": 0, "out": out}
    dk.simulate(PARTNERS, seats, rows=kept, **run)
    for name in "candidate_action", "candidate_features":
        assert parquet.read_table(out)[name].to_pylist() == rows[name].tolist()
    other = dk.MoveRows(features=names[::-1], trunk=trunk)
    refusal(dk.RunError, dk.simulate, PARTNERS, seats, rows=other, resume=True, **run)
