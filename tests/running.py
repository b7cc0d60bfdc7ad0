"""What the tests of long runs share: Python players, and commands in processes of their own."""

import json
import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import pyarrow.parquet
import pytest

import dominokit as dk
from tables import refusal

#: Only a broken test waits this long.
PATIENCE = 120
ROUND, PAIR = dk.Block(target=0), ["classic", "random"]
DOMINO = [sys.executable, "-m", "dominokit", "--lang", "en"]

THREE = ["classic", "random", "first"]
RUNS = {
    "simulate": partial(dk.simulate, ROUND, PAIR, games=300),
    "match": partial(dk.match, ROUND, THREE, deals=300),
    "sprt": partial(dk.match, ROUND, ["classic", "heaviest"], deals=10**5, sprt=dk.Sprt(0.01)),
    "tournament": partial(dk.tournament, ROUND, THREE, seats=3, deals=100),
    "compare": partial(dk.compare, dk.Draw(target=50), dk.Draw(target=80), PAIR, games=300),
}

each_run = pytest.mark.parametrize("run", RUNS.values(), ids=RUNS)
every_format = pytest.mark.parametrize("suffix", [".csv", ".jsonl", ".parquet"])
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals, fork or rlimits")


def any_lay(view, rng):
    return rng.choice(view.legal_moves())


@dk.batched
def any_lays(views, rngs):
    return list(map(any_lay, views, rngs))


def sulks(view, rng):
    return dk.PASS


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)


@contextmanager
def started(command, **keywords):
    """A process that does not outlive the test."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **pipes | keywords) as process:
        try:
            yield process
        finally:
            process.kill()


def finished(command, **keywords):
    return subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE, **keywords)


def beside(path, ending):
    return Path(f"{path}.{ending}")


def recorded(path):
    """What a finished file says of its run."""
    if path.suffix == ".parquet":
        return json.loads(pyarrow.parquet.read_schema(path).metadata[b"dominokit"])
    return json.loads(beside(path, "meta.json").read_bytes())


def contents(path):
    """A finished file's rows and its record, to compare with another's."""
    rows = pyarrow.parquet.read_table(path) if path.suffix == ".parquet" else path.read_bytes()
    return rows, recorded(path)


def names_in(directory):
    return {path.name for path in directory.iterdir()}


def stop_at(deals, error=KeyboardInterrupt):
    """A progress callback that stops a run once it has come this far."""

    def progress(done, total):
        if done >= deals:
            raise error

    return progress


def cut_short(run, deals=130, **options):
    with ThreadPoolExecutor(1) as pool:
        refusal(dk.Interrupted, run, executor=pool, chunk=7, progress=stop_at(deals), **options)
