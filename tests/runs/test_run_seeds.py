"""Which games a run deals, and how it is repeated."""

import csv
import json
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import combinations

import pyarrow.parquet
import pytest

import dominokit as dk
from dominokit import cli
from running import PAIR, ROUND, any_lay, contents, cut_short, each_run, every_format, sulks
from tables import refusal

simulate = partial(dk.simulate, ROUND, PAIR)


@each_run
def test_nearby_seeds_share_no_game(run):
    for one, other in combinations([set(run(seed=seed).seeds) for seed in range(4)], 2):
        assert not one & other


@each_run
def test_a_first_seed_is_the_first_and_repeats_any_run(run):
    assert run(first_seed=5).seeds[:3] == range(5, 8)
    drawn = run()
    assert run(first_seed=drawn.seeds.start) == drawn
    assert refusal(dk.BadValue, run, seed=0, first_seed=0).reason == "two_seeds"


def test_a_seed_picks_one_start_whatever_the_count_unless_the_seeds_would_run_out():
    assert {simulate(seed=0, games=games).seeds.start for games in (1, 500)} == {1779033703}
    late = ((2**32 - 3) * pow(1779033703, -1, 2**32) - 1) % 2**32
    assert simulate(seed=late, games=3).seeds == range(2**32 - 3, 2**32)
    assert simulate(seed=late, games=9).seeds == range(2**32 - 9, 2**32)


def test_the_seed_that_the_command_prints_repeats_the_run():
    args = ["match", "--game=draw", "--seats=first,random", "--deals=5", "--json"]
    _, out, err = cli.run(args, env={})
    seeds = json.loads(out)["seeds"]
    for flag in f"--seed={err.removeprefix('Seed: ').strip()}", f"--first-seed={seeds[0]}":
        code, out, err = cli.run([*args, flag], env={})
        assert (code, json.loads(out)["seeds"], err) == (0, seeds, "")


def test_a_new_run_does_not_take_its_first_seed_for_its_seed(tmp_path):
    simulate(games=5, first_seed=7, out=tmp_path / "a.csv")
    error = refusal(dk.RunError, simulate, games=5, seed=7, out=tmp_path / "a.csv", resume=True)
    assert error.details["key"] == "seeds"


@pytest.mark.parametrize("seats", [PAIR, [any_lay, "classic"]])
def test_each_seed_of_a_secret_run_is_the_text_that_deals_its_game(seats):
    run = dk.simulate(ROUND, seats, games=70, seed="walnut", rows="games", saves=True)
    assert run.rows["seed"].tolist() == list(run.seeds) == [f"walnut-{n}" for n in range(70)]
    for seed, save, moves in zip(run.rows["seed"], run.saves, run.rows["moves"], strict=True):
        game = dk.decode(save)
        assert (game.seed, game.move_count, dk.encode(run.replay(seed))) == (seed, moves, save)
    for seed in 3, "3", "walnut-70", "walnut-03", "almond-3":
        assert refusal(dk.BadValue, run.replay, seed).reason == "not_this_runs_seed"


@each_run
@every_format
@pytest.mark.parametrize("rows", ["rounds", "moves"])
def test_a_secret_run_resumes_from_its_checkpoint(run, tmp_path, suffix, rows):
    broken, unbroken = (tmp_path / f"{name}{suffix}" for name in ("broken", "unbroken"))
    cut_short(run, 20, seed="wal,nut", rows=rows, out=broken)
    resumed = run(rows=rows, out=broken, resume=True)
    assert resumed == run(seed="wal,nut", rows=rows, out=unbroken)
    assert contents(broken) == contents(unbroken)
    written = seeds_in(broken)
    assert set(written) <= set(resumed.seeds)
    assert written == run(seed="wal,nut", rows=rows).rows["seed"].tolist()


def seeds_in(path):
    if path.suffix == ".parquet":
        return pyarrow.parquet.read_table(path)["seed"].to_pylist()
    lines = path.read_text().splitlines()
    read = csv.DictReader(lines) if path.suffix == ".csv" else map(json.loads, lines)
    return [row["seed"] for row in read]


def test_the_play_command_plays_a_secret_runs_game_again():
    save = dk.simulate(dk.Draw(), PAIR, games=2, seed="walnut", saves=True).saves[1]
    args = ["play", "--game=draw", "--seats=classic,random", "--seed=walnut-1", "--json"]
    assert json.loads(cli.run(args).out)["saved"] == save


def test_a_secret_goes_to_workers():
    with ProcessPoolExecutor(1) as pool:
        assert simulate(games=9, seed="x", executor=pool, chunk=2) == simulate(games=9, seed="x")


def test_a_failure_in_a_secret_run_names_the_text():
    error = refusal(dk.PlayerError, dk.simulate, dk.Block(), [sulks, "first"], seed="walnut")
    assert error.seed == dk.decode(error.save).seed == "walnut-0"


@pytest.mark.parametrize("seed", ["", " ", "a\nb", "x" * 10**6], ids=len)
def test_text_that_cannot_be_a_secret_is_refused(seed):
    refusal(dk.DominoError, simulate, seed=seed)
