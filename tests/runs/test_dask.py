"""The command line on a real Dask cluster: a scheduler and two workers on loopback."""

import json
import subprocess
import sys
from contextlib import ExitStack
from typing import NamedTuple

import pytest
from distributed import Client, LocalCluster

import dominokit as dk
from dominokit import cli
from running import DOMINO, PAIR, PATIENCE, ROUND, beside, contents, finished, started, wait_until

DASK = [sys.executable, "-m", "dask"]
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
TABLE = ["--game", "block", "--target", "0", "--seed", "0"]

#: The first worker to make a move stops in it, and says who it is.
STALLING_PLAYER = """
import os, time

def player(view, rng):
    try:
        os.symlink(str(os.getpid()), {stalled!r})
    except FileExistsError:
        return view.legal_moves()[0]
    time.sleep(600)
"""


class Cluster(NamedTuple):
    address: str
    client: Client
    scheduler: subprocess.Popen
    workers: list[subprocess.Popen]


def start_cluster(stack, directory, workers):
    def start(*args):
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, "cwd": directory}
        return stack.enter_context(started([*DASK, *args, *LOOPBACK], **quiet))

    meeting = ["--scheduler-file", str(directory / "scheduler.json")]
    alone = ["--nthreads", "1", "--no-nanny", "--local-directory", str(directory)]
    scheduler = start("scheduler", "--port", "0", *meeting)
    processes = [start("worker", *meeting, *alone) for _ in range(workers)]
    wait_until((directory / "scheduler.json").exists)
    client = Client(scheduler_file=meeting[1], timeout=PATIENCE, set_as_default=False)
    stack.callback(client.close)
    client.wait_for_workers(workers, timeout=PATIENCE)
    return Cluster(client.scheduler.address, client, scheduler, processes)


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with ExitStack() as stack:
        yield start_cluster(stack, tmp_path_factory.mktemp("cluster"), 2)


@pytest.fixture
def doomed_cluster(tmp_path_factory):
    with ExitStack() as stack:
        yield start_cluster(stack, tmp_path_factory.mktemp("doomed"), 2)


def summary(text):
    found = json.loads(text)
    for each in found.get("entrants", ()):
        del each["ms_per_decision"]
    return found | {"seconds": None}


@pytest.mark.parametrize(
    "command",
    [
        "simulate --seats classic,random --games 3000",
        "match --seats classic,random,first --deals 300 --chunk 70",
        "tournament --seats classic,random,first --deals 100 --chunk 70",
        "compare --change count=net --games 100 --chunk 70",
    ],
)
def test_a_cluster_gives_the_same_results(cluster, command):
    args = [*command.split(), *TABLE, "--json"]
    there = cli.run([*args, "--scheduler", cluster.address])
    assert (there.code, there.err) == (0, "")
    assert summary(there.out) == summary(cli.run(args).out)


def test_a_players_file_is_sent_to_the_cluster(cluster, tmp_path):
    (tmp_path / "net.py").write_text(
        "import dominokit as dk\n"
        "@dk.batched\n"
        "def last(views, rngs): return [view.legal_moves()[-1] for view in views]\n"
    )
    args = [*DOMINO, "match", *TABLE, "--seats", "net:last,first", "--deals", "99", "--json"]
    there = finished([*args, "--scheduler", cluster.address], cwd=tmp_path)
    assert (there.returncode, there.stderr) == (0, "")
    assert summary(there.stdout) == summary(finished(args, cwd=tmp_path).stdout)


OWN_PLAYER = """
import threading
from neighbour import AT

unpicklable = threading.Lock()

def choose(view, rng):
    return view.legal_moves()[AT]
"""
WITH_A_CLIENT = """
import sys, distributed, dominokit as dk, mine

with distributed.Client(sys.argv[1]) as client:
    def wait_for_the_other(done, total):
        if done == 10:
            print("begun", flush=True)
            sys.stdin.readline()

    seats = [mine.choose, lambda view, rng: mine.choose(view, rng), "random"]
    run = dict(rules=dk.Block(), seats=seats, games=600, seed=0)
    there = dk.simulate(**run, executor=client, chunk=10, progress=wait_for_the_other)
    print(there == dk.simulate(**run))
"""


def test_a_client_is_an_executor_and_each_run_keeps_its_own_player(cluster, tmp_path):
    with ExitStack() as stack:
        runs = []
        for at in (0, -1):
            (folder := tmp_path / str(at)).mkdir()
            (folder / "mine.py").write_text(OWN_PLAYER)
            (folder / "neighbour.py").write_text(f"AT = {at}")
            command = [sys.executable, "-c", WITH_A_CLIENT, cluster.address]
            runs.append(stack.enter_context(started(command, cwd=folder, stdin=subprocess.PIPE)))
            assert runs[-1].stdout.readline() == "begun\n", runs[-1].stderr.read()
        assert [run.communicate("\n", timeout=PATIENCE)[0] for run in runs] == ["True\n"] * 2


def test_an_adaptive_cluster_with_no_worker_yet(tmp_path):
    options = {"host": "127.0.0.1", "dashboard_address": None, "local_directory": tmp_path}
    with LocalCluster(n_workers=0, threads_per_worker=1, **options) as adaptive:
        adaptive.adapt(minimum=0, maximum=1, interval="100ms")
        done = finished(
            [
                *DOMINO,
                "match",
                *TABLE,
                "--seats=first,random",
                "--scheduler",
                adaptive.scheduler_address,
            ]
        )
    assert (done.returncode, "Waiting" in done.stderr, "1,000 deals" in done.stdout) == (
        0,
        True,
        True,
    )


def test_a_worker_of_another_version_is_refused(cluster):
    def pretend(version):
        import dominokit._core

        dominokit._core.VERSION = version

    cluster.client.run(pretend, "0.0.1")
    try:
        code, out, err = cli.run(["simulate", "--lang=en", "--scheduler", cluster.address])
    finally:
        cluster.client.run(pretend, dk.__version__)
    assert (code, out) == (1, "")
    assert f"a worker has dominokit 0.0.1, but this is {dk.__version__}" in err


def test_a_run_outlives_a_worker_and_resumes_after_the_scheduler(doomed_cluster, tmp_path):
    address, client, scheduler, workers = doomed_cluster
    stalled, there, here = (tmp_path / name for name in ("stalled", "there.csv", "here.csv"))
    (tmp_path / "stalling.py").write_text(STALLING_PLAYER.format(stalled=str(stalled)))
    args = [*DOMINO, "simulate", *TABLE, "--seats", "stalling:player,random", "--games", "2000"]
    with started([*args, "--out", there, "--scheduler", address], cwd=tmp_path) as run:
        wait_until(stalled.is_symlink)
        (victim,) = (each for each in workers if str(each.pid) == stalled.readlink().name)
        victim.kill()
        _, err = run.communicate(timeout=PATIENCE)
    assert (run.returncode, err) == (0, "")
    assert finished([*args, "--out", here], cwd=tmp_path).returncode == 0
    assert contents(there) == contents(here)

    client.close()
    args = [*DOMINO, "simulate", *TABLE, "--seats", ",".join(PAIR), "--games", "100000"]
    args.append("--overwrite")
    with started([*args, "--out", there, "--scheduler", address, "--chunk", "1"]) as run:
        partial = beside(there, "partial")
        wait_until(lambda: partial.exists() and partial.stat().st_size)
        scheduler.kill()
        _, err = run.communicate(timeout=PATIENCE)
    assert run.returncode == 1
    assert "--resume" in err
    assert len(err.splitlines()) == 2, err
    assert finished([*args, "--out", there, "--resume"]).returncode == 0
    dk.simulate(ROUND, PAIR, games=100_000, seed=0, out=here, overwrite=True)
    assert contents(there) == contents(here)
