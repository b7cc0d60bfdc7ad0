"""Peak memory while single rounds of random Block stream to a file, and the rows a second."""

import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

import pyarrow.parquet

from timing import Row

MOST_GROWTH, MOST_MB = 0.2, 300
TABLE = ["--game=block", "--target=0", "--seats=random,random", "--first-seed=0"]
MOVES = ["--rows=moves", "--observations=1"]
# A child's peak starts at its parent's, so a small parent runs the command and reports on it.
MEASURE = (
    "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True); "
    "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss, file=sys.stderr)"
)


class Streamed(NamedTuple):
    peak_mb: float
    seconds: float
    rows: int


def run(quick: bool) -> Iterator[Row]:
    few = 20_000 if quick else 1_000_000
    for suffix, *flags in ([".csv"], [".jsonl"], [".parquet"], [".parquet", *MOVES]):
        games = few // 10 if flags else few
        small, large = streamed(suffix, games, flags), streamed(suffix, 10 * games, flags)
        growth = large.peak_mb / small.peak_mb - 1
        is_met = growth <= MOST_GROWTH and large.peak_mb < MOST_MB
        yield {
            "Format": f"`{suffix}`" + ", moves with observations" * bool(flags),
            "Games": f"{games:,}",
            "Peak": f"{small.peak_mb:.0f} MB",
            "With ten times as many": f"{large.peak_mb:.0f} MB",
            "Growth": f"{growth:+.0%}",
            "Rows a second": f"{round(large.rows / large.seconds, -4):,.0f}",
            "Must": f"{MOST_GROWTH:.0%} and {MOST_MB} MB" + ("" if is_met else " (missed)"),
        }


def streamed(suffix: str, games: int, flags: list[str]) -> Streamed:
    with TemporaryDirectory() as directory:
        path = Path(directory, f"rows{suffix}")
        command = ["-m", "dominokit", "simulate", *TABLE, f"--games={games}", f"--out={path}"]
        started = perf_counter()
        done = python("-c", MEASURE, sys.executable, *command, *flags, "--json")
        seconds = perf_counter() - started
        rows = rows_in(path)
        assert json.loads(done.stdout)["games"] == games
        assert rows > games if flags else rows == games
    peak_mb = int(done.stderr) * (1 if sys.platform == "darwin" else 1024) / 1e6
    return Streamed(peak_mb, seconds, rows)


def rows_in(path: Path) -> int:
    if path.suffix == ".parquet":
        return int(pyarrow.parquet.read_metadata(path).num_rows)
    with path.open("rb") as file:
        return sum(1 for _ in file) - (path.suffix == ".csv")


def python(*args: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run([sys.executable, *args], capture_output=True, text=True, check=True)
