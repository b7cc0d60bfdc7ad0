"""Runs that are cut short: what they report, what they leave, and how they go on."""

import json
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

import dominokit as dk
from dominokit import cli
from running import (
    DOMINO,
    PAIR,
    PATIENCE,
    ROUND,
    beside,
    contents,
    every_format,
    finished,
    names_in,
    posix_only,
    started,
    stop_at,
    wait_until,
)
from tables import refusal

GAMES = 60_000
ARGS = ["simulate", "--game=block", "--target=0", "--seats=classic,random", f"--games={GAMES}"]
simulate = partial(dk.simulate, ROUND, PAIR, games=GAMES, seed=0)

#: The command, made to wait for a signal once it has both a checkpoint and rows beyond it.
PAUSING = """
import signal, time
from dominokit import cli
from dominokit._runs.output import row_file

def add(self, batch, add=row_file.RowFile.add):
    is_late = self.tally.deals > 1000
    row_file._SECONDS_A_CHECKPOINT = 600 if is_late else -1
    add(self, batch)
    if is_late:
        open("paused", "x").close()
        time.sleep(600)

row_file.RowFile.add = add
for number in signal.SIGINT, signal.SIGHUP:
    signal.signal(number, signal.SIG_DFL)
cli.main()
"""


class Interruptible:
    """A run to a file whose name an earlier run already has."""

    def __init__(self, directory, suffix):
        self.directory, self.path = directory, directory / f"rows{suffix}"
        self.args = [*ARGS, "--lang=en", "--json", "--overwrite", "--out", str(self.path)]
        simulate(games=10, seed=99, out=self.path)
        self.earlier, self.names = contents(self.path), names_in(directory)

    def stop_with(self, number):
        command = [sys.executable, "-c", PAUSING, *self.args, "--seed=0"]
        with started(command, cwd=self.directory) as process:
            wait_until((self.directory / "paused").exists)
            (self.directory / "paused").unlink()
            process.send_signal(number)
            out, err = process.communicate(timeout=PATIENCE)
        return cli.Result(process.returncode, out, err)

    def assert_resumes(self):
        assert contents(self.path) == self.earlier
        left = {name.rpartition(".")[2] for name in names_in(self.directory) - self.names}
        assert left == {"partial", "checkpoint"}
        reached, calls = json.loads(beside(self.path, "checkpoint").read_bytes())["tally"], []
        resumed = simulate(
            seed=None, out=self.path, resume=True, progress=lambda done, _: calls.append(done)
        )
        assert 0 < reached["deals"] < min(calls, default=GAMES + 1)
        assert names_in(self.directory) == self.names
        unbroken = self.path.with_stem("unbroken")
        assert resumed == simulate(out=unbroken)
        assert contents(self.path) == contents(unbroken)


@pytest.fixture
def run(tmp_path, suffix):
    return Interruptible(tmp_path, suffix)


@pytest.fixture
def unfinished(tmp_path):
    path = tmp_path / "rows.csv"
    refusal(dk.Interrupted, simulate, out=path, progress=stop_at(1000))
    return path


@posix_only
@pytest.mark.parametrize(
    ("suffix", "name", "expected"),
    [(".csv", "SIGINT", 130), (".jsonl", "SIGTERM", 143), (".parquet", "SIGHUP", 129)],
)
def test_a_signal_to_stop(run, name, expected):
    code, out, err = run.stop_with(getattr(signal, name))
    so_far = json.loads(out)
    assert (code, so_far["complete"]) == (expected, False)
    assert so_far["seats"] == simulate(games=so_far["games"]).to_dict()["seats"]
    assert "--resume" in err
    run.assert_resumes()


@posix_only
@every_format
def test_sigkill(run):
    assert run.stop_with(signal.SIGKILL).code == -signal.SIGKILL
    trusted = json.loads(beside(run.path, "checkpoint").read_bytes())["size"]
    assert beside(run.path, "partial").stat().st_size > trusted
    run.assert_resumes()


@posix_only
@every_format
def test_a_full_disk(run):
    limited = (
        "import resource, dominokit.cli\n"
        "resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))\n"
        "dominokit.cli.main()"
    )
    done = finished([sys.executable, "-B", "-c", limited, *run.args, "--seed=0"])
    assert (done.returncode, json.loads(done.stdout)["complete"]) == (1, False)
    assert f"domino: {run.path}: File too large\n" in done.stderr
    assert "--resume" in done.stderr
    run.assert_resumes()


@every_format
def test_a_failure_after_the_last_game(run):
    refusal(dk.Interrupted, simulate, out=run.path, overwrite=True, progress=stop_at(GAMES))
    run.assert_resumes()


@posix_only
def test_ctrl_c_reaches_the_engines_own_loop(tmp_path):
    command = [*DOMINO, "simulate", "--games=4000000000", "--seed=0", "--out=rows.csv"]
    listening = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with started(command, cwd=tmp_path, preexec_fn=listening) as process:
        rows = tmp_path / "rows.csv.partial"
        wait_until(lambda: rows.exists() and rows.stat().st_size > 10_000)
        process.send_signal(signal.SIGINT)
        out, err = process.communicate(timeout=PATIENCE)
    assert process.returncode == 130
    assert "95% interval" in out
    assert err.endswith("domino: Interrupted.\n")


def test_the_command_resumes_without_being_told_the_seed(unfinished):
    code, out, _ = cli.run([*ARGS, "--json", "--out", str(unfinished), "--resume"])
    assert (code, json.loads(out)["seats"]) == (0, simulate().to_dict()["seats"])


def test_a_resumed_run_plays_only_what_is_left_and_counts_all_its_time(unfinished):
    rows, checkpoint = beside(unfinished, "partial"), beside(unfinished, "checkpoint")
    rows.write_bytes(rows.read_bytes().replace(b"seed", b"SEED"))
    checkpoint.write_text(json.dumps(json.loads(checkpoint.read_bytes()) | {"seconds": 5000}))
    assert simulate(out=unfinished, resume=True).seconds > 5000
    assert unfinished.read_bytes().startswith(b"SEED")


@pytest.mark.parametrize(
    "change", [{"seed": 1}, {"games": 7}, {"player_seed": 1}, {"rows": "rounds"}, {"saves": True}]
)
def test_another_run_cannot_take_over_an_unfinished_one(unfinished, change):
    rows = beside(unfinished, "partial").read_bytes()
    for resume, reason in (True, "resume_differs"), (False, "unfinished_run"):
        error = refusal(dk.RunError, simulate, out=unfinished, resume=resume, **change)
        assert error.reason == reason
    assert beside(unfinished, "partial").read_bytes() == rows


@pytest.mark.parametrize(
    "damage", ["", "[]", {"format": 2}, {"size": -1}, {"tally": {}}, {"seconds": "soon"}], ids=str
)
def test_a_damaged_checkpoint_is_refused(unfinished, damage):
    path = beside(unfinished, "checkpoint")
    is_text = isinstance(damage, str)
    path.write_text(damage if is_text else json.dumps(json.loads(path.read_bytes()) | damage))
    error = refusal(dk.RunError, simulate, out=unfinished, resume=True)
    assert error.reason == "checkpoint_damaged"


def test_rows_that_were_lost_are_played_again(unfinished):
    beside(unfinished, "partial").write_bytes(b"seed")
    simulate(out=unfinished, resume=True)
    simulate(out=unfinished.with_stem("unbroken"))
    assert contents(unfinished) == contents(unfinished.with_stem("unbroken"))


def test_two_runs_cannot_write_one_file(tmp_path, monkeypatch):
    def intrude(done, total):
        reasons.add(refusal(dk.RunError, simulate, seed=1, out=path).reason)

    monkeypatch.setattr("dominokit._runs.output.row_file._SECONDS_A_CHECKPOINT", -1)
    path, reasons = tmp_path / "rows.csv", set()
    simulate(games=20, out=path, progress=intrude)
    assert reasons == {"output_in_use"}
    assert len(path.read_bytes().splitlines()) == 21


def test_a_plot_that_fails_costs_no_games(tmp_path):
    def spoil(done, total):
        plot.mkdir(exist_ok=True)

    path, plot = tmp_path / "rows.csv", tmp_path / "plot.svg"
    assert refusal(OSError, simulate, out=path, plot=plot, progress=spoil).result == simulate()
    assert path.is_file()
    plot.rmdir()
    simulate(out=path, plot=plot, resume=True, progress=lambda *_: pytest.fail("it played again"))
    assert plot.is_file()


def test_an_interrupted_run_keeps_its_rows_so_far():
    so_far = refusal(dk.Interrupted, simulate, rows="games", progress=stop_at(100)).result
    assert not so_far.complete
    assert 100 <= so_far.games < GAMES
    assert so_far.rows["seed"].tolist() == list(so_far.seeds)


@pytest.mark.parametrize(
    ("play", "count", "found"),
    [
        (partial(dk.match, ROUND, PAIR), "deals", "entrants"),
        (partial(dk.tournament, ROUND, PAIR), "deals", "ratings"),
        (partial(dk.compare, dk.Draw(), dk.Draw(reserve=2), PAIR), "games", "effects"),
    ],
)
def test_the_summary_so_far_is_that_of_a_shorter_run(play, count, found):
    with ThreadPoolExecutor(2) as pool:
        for executor in (None, pool):
            stopping = {count: 10**9, "progress": stop_at(100), "executor": executor}
            so_far = refusal(dk.Interrupted, play, seed=0, **stopping).result
            shorter = play(seed=0, **{count: len(so_far.seeds)})
            assert (so_far.complete, getattr(so_far, found)) == (False, getattr(shorter, found))
