"""Rows, files and resuming, which all four kinds of run share."""

import csv
import json
import multiprocessing
import os
import random
import signal
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import numpy as np
import pytest

import dominokit as dk
from dominokit import cli
from running import (
    DOMINO,
    PAIR,
    PATIENCE,
    ROUND,
    RUNS,
    THREE,
    any_lay,
    beside,
    contents,
    cut_short,
    each_run,
    every_format,
    finished,
    names_in,
    posix_only,
    started,
    stop_at,
    wait_until,
)
from tables import refusal


@each_run
@every_format
@pytest.mark.parametrize("rows", ["games", "rounds"])
def test_a_resumed_run_equals_an_unbroken_one(run, tmp_path, suffix, rows):
    broken, unbroken = (tmp_path / f"{name}{suffix}" for name in ("broken", "unbroken"))
    cut_short(run, seed=5, rows=rows, out=broken)
    assert run(rows=rows, out=broken, resume=True) == run(seed=5, rows=rows, out=unbroken)
    assert contents(broken) == contents(unbroken)


@each_run
@every_format
def test_a_finished_run_is_not_played_again_or_replaced(run, tmp_path, suffix):
    path = tmp_path / f"rows{suffix}"
    whole = run(seed=5, out=path)
    before = path.stat().st_ino, contents(path), names_in(tmp_path)
    for seed in (5, None):
        again = run(seed=seed, out=path, resume=True, progress=lambda *_: pytest.fail("it played"))
        assert (again, again.seconds) == (whole, 0)
    others = [partial(run, seed=6), partial(run, player_seed=1), partial(run, rows="rounds")]
    for other in others + [each for each in RUNS.values() if each is not run]:
        assert refusal(dk.RunError, other, out=path, resume=True).reason == "nothing_to_resume"
    assert (path.stat().st_ino, contents(path), names_in(tmp_path)) == before


@every_format
def test_resuming_leaves_a_file_with_no_record_alone(tmp_path, suffix):
    path = tmp_path / f"mine{suffix}"
    path.write_text("precious")
    assert refusal(dk.RunError, RUNS["match"], seed=1, out=path, resume=True).reason == "no_record"
    assert (path.read_text(), names_in(tmp_path)) == ("precious", {path.name})


def test_the_command_says_that_a_run_is_complete(tmp_path):
    args = ["simulate", "--lang=en", "--games=9", "--seed=1", f"--out={tmp_path}/a.csv", "--resume"]
    first, again = cli.run(args), cli.run(args)
    assert (first.code, first.err, again.code) == (0, "", 0)
    assert "already complete" in again.err
    assert again.out.splitlines() == first.out.splitlines()[:-1]


@pytest.mark.parametrize("rules", [dk.Block(target=30), dk.Block(teams=True, target=0)], ids=repr)
@pytest.mark.parametrize("rows", ["games", "rounds"])
def test_a_row_says_who_sat_where(rules, rows):
    runs = (
        dk.match(rules, [*THREE, any_lay], deals=12, seed=3, rows=rows),
        dk.tournament(rules, THREE, seats=4, deals=4, seed=3, rows=rows),
    )
    for run in runs:
        games = sorted(
            {*zip(run.rows["seed"].tolist(), run.rows["rotation"].tolist(), strict=True)}
        )
        assert len(games) == run.games
        for seed, rotation in games:
            own = (run.rows["seed"] == seed) & (run.rows["rotation"] == rotation)
            names = [run.rows[f"player_{seat}"][own][0] for seat in range(4)]
            seats = [any_lay if name == "any_lay" else str(name) for name in names]
            alone = dk.simulate(rules, seats, games=1, first_seed=seed, rows=rows).rows
            assert all((run.rows[name][own] == column).all() for name, column in alone.items())


@pytest.mark.parametrize("rows", ["games", "rounds"])
def test_a_comparisons_rows_are_those_of_two_simulations(rows):
    run = RUNS["compare"](seed=3, rows=rows)
    assert (np.diff(run.rows["seed"]) >= 0).all()
    assert {*run.rows["player_1"]} == {"random"}
    for side in ("before", "after"):
        alone = dk.simulate(getattr(run, side), PAIR, games=300, seed=3, rows=rows).rows
        own = run.rows["rules"] == side
        assert all((run.rows[name][own] == column).all() for name, column in alone.items())


def test_a_players_name_stays_text_in_a_spreadsheet(tmp_path):
    named = partial(any_lay)
    named.__name__ = '=1+1,"x"\n'
    dk.match(ROUND, [named, "first"], deals=1, out=tmp_path / "rows.csv")
    with open(tmp_path / "rows.csv", encoding="utf-8", newline="") as file:
        assert [row["player_0"] for row in csv.DictReader(file)] == ['\'=1+1,"x"\ufffd', "first"]


@every_format
def test_a_changed_player_ends_a_run_and_its_rows_are_kept(tmp_path, suffix, monkeypatch):
    run = partial(dk.match, ROUND, ["expert:2", "first"], deals=40, seed=0)
    path, shorter = tmp_path / f"rows{suffix}", tmp_path / f"shorter{suffix}"
    cut_short(run, 14, out=path)
    run(deals=14, out=shorter)
    revision = dk._core.EXPERT_REVISION
    monkeypatch.setattr(dk._core, "EXPERT_REVISION", revision + 1)
    error = refusal(dk.RunError, run, out=path, resume=True)
    assert (error.reason, error.details["player"]) == ("revision_changed", "expert")
    rows, record = contents(path.with_stem("rows.part1"))
    assert (rows, record["entrants"]) == (contents(shorter)[0], contents(shorter)[1]["entrants"])
    assert (record["complete"], record["expert_revision"]) == (False, revision)
    assert run(out=path, resume=True).deals == 40


@posix_only
@every_format
def test_a_link_is_followed_and_a_private_file_stays_so(tmp_path, suffix):
    target, link = tmp_path / "data" / f"target{suffix}", tmp_path / f"link{suffix}"
    target.parent.mkdir()
    RUNS["simulate"](seed=0, out=target)
    target.chmod(0o600)
    link.symlink_to(target)
    cut_short(RUNS["match"], seed=0, out=link, overwrite=True)
    assert beside(link, "partial").stat().st_mode & 0o777 == 0o600
    RUNS["match"](out=link, resume=True)
    assert (link.is_symlink(), target.stat().st_mode & 0o777) == (True, 0o600)
    assert contents(link) == contents(target)
    assert contents(target)[1]["kind"] == "match"


@posix_only
def test_only_a_plain_file_is_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    (tmp_path / "rows.csv").symlink_to("pipe")
    error = refusal(dk.DominoError, RUNS["match"], out=tmp_path / "rows.csv")
    assert (error.reason, (tmp_path / "pipe").is_fifo()) == ("cannot_replace", True)


@posix_only
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_forked_workers_do_not_hold_the_file(tmp_path):
    run = partial(RUNS["match"], seed=0, out=tmp_path / "rows.csv")
    with ProcessPoolExecutor(2, multiprocessing.get_context("fork")) as pool:
        refusal(dk.Interrupted, run, executor=pool, progress=stop_at(1))
        assert run(executor=pool, resume=True).complete


FAILING = """
import sys

def player(view, rng):
    player.calls += 1
    return view.legal_moves()[0] if player.calls < 500 else sys.exit(0)

player.calls = 0
"""


@pytest.mark.parametrize(
    "command", ["simulate", "match", "tournament", "compare --change=count=net"]
)
def test_a_player_that_exits_is_blamed_and_what_was_finished_is_told(tmp_path, command):
    (tmp_path / "failing.py").write_text(FAILING)
    args = [
        *command.split(),
        "--game=block",
        "--target=0",
        "--seats=failing:player,first",
        "--json",
    ]
    done = finished([*DOMINO, *args, "--out=rows.csv"], cwd=tmp_path)
    so_far = json.loads(done.stdout)
    assert (done.returncode, so_far["complete"], so_far["games"] > 0) == (1, False, True)
    assert "SystemExit: 0" in done.stderr
    assert "--resume" in done.stderr


def test_a_player_that_exits_anywhere_is_blamed(tmp_path):
    def leaves(*_):
        sys.exit(0)

    game = dk.Game(dk.Block(lead="rotate"), 2, seed=0)
    for player in (leaves, dk.batched(leaves)):
        assert "SystemExit" in str(refusal(dk.PlayerError, dk.computer_move, game, player))
        assert "SystemExit" in str(refusal(dk.PlayerError, dk.match, ROUND, [player, "first"]))
    (tmp_path / "leaving.py").write_text("raise SystemExit")
    done = finished([*DOMINO, "play", "--seats=leaving:player,first"], cwd=tmp_path)
    assert (done.returncode, "cannot load the player" in done.stderr) == (2, True)


def test_a_rate_that_no_deal_can_change_has_no_margin():
    partners = dk.Block(teams=True)
    for rules, seats in (ROUND, ["first"] * 3), (partners, ["first", "first", "random", "classic"]):
        run = dk.match(rules, seats, deals=20, seed=0)
        assert run.entrants[0].win_rate_ci == (run.fair_share, run.fair_share)


def test_a_summary_has_the_interval_of_the_mean_score():
    run = RUNS["simulate"](seed=0)
    assert run.to_dict()["seats"][1]["mean_score_ci"] == list(run.seats[1].mean_score_ci)
    assert RUNS["simulate"](games=1).to_dict()["seats"][0]["mean_score_ci"] is None


#: The command, with checkpoints so close that a kill often meets one.
EAGER = """
from dominokit import cli
from dominokit._runs.output import row_file

row_file._SECONDS_A_CHECKPOINT = 0.01
cli.main()
"""


@posix_only
@pytest.mark.parametrize("command", ["match --deals=20000", "tournament --deals=20000"])
def test_a_run_killed_at_random_moments(tmp_path, command):
    args = [*command.split(), "--game=block", "--seats=classic,random,first", "--seed=0"]
    broken, unbroken, chance = tmp_path / "broken.csv", tmp_path / "unbroken.csv", random.Random(0)
    assert cli.run([*args, f"--out={unbroken}"]).code == 0

    def has_reached(size):
        try:
            return beside(broken, "partial").stat().st_size > size
        except FileNotFoundError:
            return broken.exists()

    for size in sorted(chance.sample(range(unbroken.stat().st_size), 5)):
        with started(
            [sys.executable, "-c", EAGER, *args, f"--out={broken}", "--resume"]
        ) as process:
            wait_until(partial(has_reached, size))
            time.sleep(chance.random() / 100)
            process.send_signal(chance.choice([signal.SIGKILL, signal.SIGKILL, signal.SIGTERM]))
            assert "Traceback" not in process.communicate(timeout=PATIENCE)[1]
    assert cli.run([*args, f"--out={broken}", "--resume"]).code == 0
    assert contents(broken) == contents(unbroken)
