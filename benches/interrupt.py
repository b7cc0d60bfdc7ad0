"""The time from Ctrl-C to the command's exit, with its summary so far printed."""

import json
import signal
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

from timing import Row

MOST_MS = 500
#: Long enough for start-up to be over, and for batches to have reached their full size.
SECONDS_OF_PLAY = 2
ROUNDS = "simulate --game=block --target=0 --games=4000000000"
COMMANDS = {
    "Full games of Mexican Train": "simulate --games=4000000000",
    "Rows to `.csv`": f"{ROUNDS} --out=rows.csv",
    "Rows to `.parquet`": f"{ROUNDS} --out=rows.parquet",
    "A match with a Python player": "match --seats=mine:last,classic --deals=4000000000",
    "A tournament": "tournament --seats=classic,heaviest,random --deals=1000000000",
    "A comparison": "compare --change=blank=50 --games=4000000000",
}
PLAYER = "def last(view, rng): return view.legal_moves()[-1]\n"


def run(quick: bool) -> Iterator[Row]:
    for name, command in COMMANDS.items():
        slowest = 1000 * max(seconds_to_stop(command) for _ in range(1 if quick else 5))
        yield {
            "Run": name,
            "Slowest stop": f"{slowest:.0f} ms",
            "Must": f"{MOST_MS} ms" + ("" if slowest <= MOST_MS else " (missed)"),
        }


def seconds_to_stop(command: str) -> float:
    args = [sys.executable, "-m", "dominokit", *command.split(), "--seed=0", "--json"]
    # A job in the background would pass on its deafness to Ctrl-C.
    listening = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with TemporaryDirectory() as directory:
        Path(directory, "mine.py").write_text(PLAYER, encoding="utf-8")
        process = subprocess.Popen(
            args,
            cwd=directory,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            preexec_fn=listening,
        )
        try:
            sleep(SECONDS_OF_PLAY)
            started = perf_counter()
            process.send_signal(signal.SIGINT)
            out, err = process.communicate(timeout=60)
            seconds = perf_counter() - started
        finally:
            process.kill()
    assert process.returncode == 130, err
    so_far = json.loads(out)
    assert so_far["games"] > 0
    assert not so_far["complete"]
    return seconds
