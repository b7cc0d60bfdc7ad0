"""The same results wherever the games are played, and from whichever thread or process."""

import multiprocessing
import sys
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from threading import Barrier

import pytest

import dominokit as dk
from dominokit._runs.execution.pacing import Window
from running import (
    PAIR,
    PATIENCE,
    ROUND,
    any_lay,
    any_lays,
    contents,
    every_format,
    finished,
    posix_only,
    sulks,
)
from tables import refusal

RUNS = {
    "simulate": partial(dk.simulate, dk.AllFives(), PAIR, games=150, saves=True),
    "python": partial(dk.simulate, ROUND, [any_lay, any_lays, "random"], games=150, saves=True),
    "match": partial(dk.match, ROUND, ["classic", "random", any_lay, "first"], deals=100),
    "sprt": partial(dk.match, ROUND, ["classic", "heaviest"], deals=10**5, sprt=dk.Sprt()),
    "tournament": partial(dk.tournament, ROUND, [*PAIR, any_lays], seats=3, deals=50),
    "compare": partial(dk.compare, dk.Draw(), dk.Draw(reserve=2), PAIR, games=150),
}
each_run = pytest.mark.parametrize("run", RUNS.values(), ids=RUNS)


@pytest.fixture(scope="module")
def processes():
    # Spawned, so that the workers know only what they are sent.
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as executor:
        yield executor


@each_run
def test_threads_chunks_and_executors_change_nothing(run, processes):
    expected = run(seed=11, threads=1)
    assert run(seed=11, threads=3) == expected
    with ThreadPoolExecutor(3) as threads:
        for executor in (threads, processes):
            for chunk in (None, 1, 7, 10**6):
                assert run(seed=11, executor=executor, chunk=chunk) == expected
        assert run(seed=11, executor=threads, threads=2) == expected
    assert run(seed=12, threads=1) != expected


@every_format
def test_nor_do_they_change_a_file(tmp_path, suffix, processes):
    run = partial(dk.simulate, dk.Block(), PAIR, games=500, seed=0, rows="rounds")
    here, there = (tmp_path / f"{name}{suffix}" for name in ("here", "there"))
    run(out=here, threads=3)
    run(out=there, executor=processes, chunk=37)
    assert contents(here) == contents(there)


def test_a_players_error_comes_back_from_a_worker(processes):
    run = partial(refusal, dk.PlayerError, dk.simulate, ROUND, [sulks, "first"], seed=3)
    assert run(executor=processes).details == run().details


def test_a_player_that_cannot_be_sent_is_reported(processes):
    seats = [lambda view, rng: any_lay(view, rng), "first"]
    error = refusal(dk.RunError, dk.simulate, ROUND, seats, seed=0, executor=processes)
    assert error.reason == "executor_failed"
    assert "lambda" in str(error)


def test_an_executor_that_is_shut_down_is_reported():
    with ThreadPoolExecutor(1) as executor:
        pass
    error = refusal(dk.RunError, dk.simulate, ROUND, PAIR, seed=0, executor=executor)
    assert error.reason == "executor_failed"


def test_cancelled_tasks_are_reported():
    class Cancelling(Executor):
        def submit(self, task):
            future = Future()
            future.cancel()
            return future

    error = refusal(dk.RunError, dk.simulate, ROUND, PAIR, seed=0, executor=Cancelling())
    assert error.reason == "executor_cancelled"


def test_tasks_are_sent_across_looks_and_pairs_before_any_is_back():
    class Patient(Executor):
        def submit(self, task):
            waiting.append((Future(), task))
            if len(waiting) >= 6:
                for future, work in waiting:
                    if not future.done():
                        future.set_result(work())
            return waiting[-1][0]

    for run in RUNS["sprt"], partial(dk.tournament, ROUND, [*PAIR, "first", "heaviest"], deals=9):
        waiting = []
        assert run(seed=0, executor=Patient(), chunk=1000) == run(seed=0)


def test_the_window_follows_the_size_of_the_cluster():
    for workers in (1, 64, 1000):
        window = Window()
        window.note(away=0.25, busy=0.2, out=1)
        for _ in range(20 * workers + 100):
            # Little's law: what the workers cannot hold waits in a queue.
            window.note(max(0.25, window.size * 0.2 / workers), 0.2, window.size)
        assert 1.25 * workers <= window.size <= max(4 * workers, 8)


def pretend_to_be_older():
    dk._core.VERSION = "0.0.1"


def test_a_worker_of_another_version_is_refused():
    spawn = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(1, spawn, initializer=pretend_to_be_older) as executor:
        error = refusal(dk.RunError, dk.simulate, ROUND, PAIR, seed=0, executor=executor)
    assert error.reason == "worker_version"
    assert error.details == {"theirs": "0.0.1", "ours": dk.__version__}


def test_python_threads_may_call_in_at_once():
    runs = [*RUNS.values()] * 2
    together = Barrier(len(runs), timeout=PATIENCE)

    def call(run):
        together.wait()
        return run(seed=5, threads=2)

    with ThreadPoolExecutor(len(runs)) as callers:
        assert list(callers.map(call, runs, timeout=PATIENCE)) == [run(seed=5) for run in runs]


FORKING = """
import os, signal, sys, dominokit as dk

def work():
    seats = [lambda view, rng: view.legal_moves()[0], "random"]
    common = {"games": 2000, "seed": 0, "threads": 3}
    return [dk.simulate(dk.Draw(), each, **common) for each in (seats, ["classic"] * 2)]

before = work()
if (child := os.fork()) == 0:
    signal.alarm(100)
    os._exit(work() != before)
sys.exit(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))
"""


@posix_only
def test_a_forked_child_can_work_in_parallel_too():
    done = finished([sys.executable, "-c", FORKING])
    assert done.returncode == 0, done.stderr
