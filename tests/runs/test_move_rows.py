"""A row for each decision."""

import json
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import pairwise

import numpy as np
import pyarrow.parquet
import pytest

import dominokit as dk
from dominokit import _core, cli
from dominokit.env import Encoding
from running import PAIR, any_lay
from tables import every_table, positions, refusal

ALL = dk.MoveRows(observations=2, values="learned")
RUNS = {
    "simulate": partial(dk.simulate, dk.Draw(), PAIR, games=60),
    "match": partial(dk.match, dk.Draw(), [any_lay, "first"], deals=30),
    "tournament": partial(dk.tournament, dk.Draw(), [*PAIR, "first"], deals=10),
    "compare": partial(dk.compare, dk.Draw(), dk.Draw(reserve=2), PAIR, games=30),
}


def replayed(table, seats, seed):
    """The rows of one game, worked out a move at a time."""
    moments, encoding = list(positions(table.game(seed), seats)), Encoding(*table, version=2)
    end, side = moments[-1], 1 + bool(table.rules.options().get("teams"))
    for game, after in pairwise(moments):
        if _core.forced_move(game) is None:
            seat, result = game.to_play, end.results[game.round]
            view, values = game.view(seat), np.full(encoding.action_count, np.nan, np.float32)
            actions = [encoding.action(view, move) for move in view.legal_moves()]
            values[actions] = dk.Model.learned(table.rules).scores(view)
            observations, masks = encoding.observe([view])
            yield {
                "seed": seed,
                "round": game.round,
                "number": after.move_count,
                "seat": seat,
                "player": seats[seat],
                "move": str(after.last_move),
                "action": encoding.action(view, after.last_move),
                "round_score": result.scores[seat],
                "round_win": (seat in result.winners) * side / max(len(result.winners), 1),
                "game_score": end.totals[seat],
                "game_win": (seat in end.winners) * side / len(end.winners),
                "observation": observations[0],
                "action_mask": masks[0],
                "values": values,
            }


def assert_same(rows, expected):
    assert list(rows) == list(expected)
    for name, column in rows.items():
        np.testing.assert_array_equal(column, expected[name], name)


def read(path):
    table = pyarrow.parquet.read_table(path).to_pydict()
    return {name: np.array(cells) for name, cells in table.items()}


@every_table
def test_the_rows_are_those_of_a_replay(table):
    seats = [*PAIR * 4][: table.seats]
    rows = dk.simulate(table.rules, seats, games=1, first_seed=3, rows=ALL).rows
    expected = list(replayed(table, seats, 3))
    assert_same(rows, {name: [row[name] for row in expected] for name in expected[0]})


@pytest.mark.parametrize("kind", RUNS)
def test_a_file_that_was_resumed_on_an_executor_holds_the_same_rows(kind, tmp_path):
    def stop(done, total):
        raise KeyboardInterrupt

    run, path = partial(RUNS[kind], seed=0, rows=ALL), tmp_path / "moves.parquet"
    with ProcessPoolExecutor(2) as pool:
        assert not refusal(
            dk.Interrupted, run, out=path, progress=stop, executor=pool, chunk=4
        ).result.complete
        assert run(out=path, resume=True, executor=pool, chunk=7) == run(rows=None)
    assert_same(read(path), run().rows)
    assert (
        refusal(dk.RunError, run, rows="moves", out=path, resume=True).details["key"]
        == "observations"
    )


def test_a_match_says_who_chose_and_a_comparison_under_which_rules():
    rows = RUNS["match"](seed=0, rows="moves").rows
    assert np.array_equal(rows["player"] == "any_lay", rows["seat"] == rows["rotation"])
    rows, alone = (
        RUNS["compare"](seed=0, rows="moves").rows,
        dk.simulate(dk.Draw(reserve=2), PAIR, games=30, seed=0, rows="moves").rows,
    )
    assert_same({name: rows[name][rows["rules"] == "after"] for name in alone}, alone)


def test_the_experts_values_are_chances_of_winning():
    rows = dk.simulate(
        dk.Draw(), ["learned"] * 2, games=150, seed=0, rows=dk.MoveRows(1, "expert:100")
    ).rows
    assert np.array_equal(~np.isnan(rows["values"]), rows["action_mask"] == 1)
    chosen = rows["values"][np.arange(len(rows["action"])), rows["action"]]
    assert rows["game_win"][chosen > 0.7].mean() > 0.7 > 0.3 > rows["game_win"][chosen < 0.3].mean()


@pytest.mark.parametrize("suffix", [".csv", ".jsonl", ".parquet"])
def test_games_with_no_choice_give_no_rows(suffix, tmp_path):
    run, path = (
        partial(dk.simulate, dk.Block(hand=1, target=0), PAIR, games=9, seed=0),
        tmp_path / f"m{suffix}",
    )
    assert run(rows=ALL).rows["observation"].shape == (
        0,
        Encoding(dk.Block(), 2, version=2).observation_size,
    )
    assert run(rows="moves", out=path) == run(rows="moves", out=path, resume=True)


def test_the_command(tmp_path):
    def simulate(name, *more):
        args = ["simulate", "--game=draw", "--games=5", "--seed=0", f"--out={tmp_path / name}"]
        return cli.run([*args, *more], env={})

    rows = dk.simulate(dk.Draw(), ["classic"] * 2, games=5, seed=0, rows=ALL).rows
    assert simulate("a.parquet", "--rows=moves", "--observations=2", "--values=learned").code == 0
    assert_same(read(tmp_path / "a.parquet"), rows)
    assert simulate("a.jsonl", "--rows=moves").code == 0
    lines = map(json.loads, (tmp_path / "a.jsonl").read_text().splitlines())
    assert [(row["move"], row["game_win"]) for row in lines] == [
        *zip(rows["move"], rows["game_win"], strict=True)
    ]
    assert ".parquet" in simulate("a.csv", "--rows=moves", "--observations=1").err
    assert "needs --rows moves" in simulate("b.parquet", "--observations=1").err
    assert (
        "expert, learned or a model" in simulate("b.parquet", "--rows=moves", "--values=first").err
    )


def test_two_rules_with_arrays_of_other_sizes_cannot_share_a_table():
    error = refusal(dk.BadValue, dk.compare, dk.Draw(), dk.Draw(set=9), PAIR, rows=ALL)
    assert error.reason == "arrays_differ"
