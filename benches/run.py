"""Runs the named benches, or all of them, and prints a Markdown table for each."""

import argparse
import importlib
import os
import platform
import sys
from pathlib import Path

import dominokit as dk
from timing import Row

#: Each is a module beside this one, with a docstring and `run(quick: bool) -> Iterable[Row]`.
BENCHES = (
    "self_play",
    "block_rounds",
    "lanes",
    "from_a_start",
    "python_loop",
    "decoding",
    "threads",
    "startup",
    "site_size",
    "site_hints",
    "openspiel",
    "environment",
    "environment_peer",
    "arrays",
    "research",
    "train",
    "observation_versions",
    "own_players",
    "training",
    "learned_strength",
    "learned_revision",
    "learned_chances",
    "learned_pace",
    "exploiting",
    "classic_margin",
    "longest_run",
    "solver",
    "expert_pace",
    "expert_targets",
    "expert_learned",
    "calibration",
    "late_positions",
    "expert_breadth",
    "expert_peer",
    "reviews",
    "memory",
    "interrupt",
    "cluster",
    "questions",
    "lead_by_preset",
)


def markdown(rows: list[Row]) -> str:
    headings = list(dict.fromkeys(heading for row in rows for heading in row))
    cells = [[row.get(heading, "") for heading in headings] for row in rows]
    lines = [headings, ["---"] * len(headings), *cells]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def machine() -> str:
    info = Path("/proc/cpuinfo")
    lines = info.read_text(encoding="utf-8").splitlines() if info.exists() else []
    models = (line.partition(":")[2].strip() for line in lines if line.startswith("model name"))
    return (
        f"dominokit {dk.__version__}, Python {platform.python_version()}, {platform.system()}, "
        f"{next(models, platform.machine())}, {os.cpu_count()} cores, "
        f"lanes in {dk._core.instructions()}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(BENCHES))
    parser.add_argument("--quick", action="store_true", help="small runs, too short to quote")
    args = parser.parse_args()
    if unknown := [name for name in args.names if name not in BENCHES]:
        parser.error(f"there is no bench {unknown[0]}; the benches are {', '.join(BENCHES)}")
    if not __debug__:
        parser.error("the benches check their answers with assert, so run them without -O")

    # The plain-Python baseline lives with the tests.
    sys.path.append(str(Path(__file__).resolve().parent.parent / "tests"))
    print(machine())
    for name in args.names or BENCHES:
        bench = importlib.import_module(name)
        print(f"\n## {name}\n\n{bench.__doc__}\n", flush=True)
        print(markdown(list(bench.run(args.quick))), flush=True)


if __name__ == "__main__":
    main()
