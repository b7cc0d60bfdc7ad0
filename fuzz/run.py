"""Fuzz one target with atheris: `python fuzz/run.py saves --seconds 600`."""

import argparse
import importlib
import os
import random
import sys
from pathlib import Path

from instrument import BUILD, instrumented_environment

HERE = Path(__file__).resolve().parent
TARGETS = sorted(path.stem for path in (HERE / "targets").glob("*.py"))
LONGEST_INPUT = 1024
FIRST_INPUTS = 64


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("--seconds", type=int, default=600)
    parser.add_argument("--replay", metavar="FILE", help="run one input from fuzz/artifacts")
    asked = parser.parse_args()

    import atheris  # type: ignore[import-untyped]

    if not os.environ.get("PYTHONPATH", "").startswith(str(BUILD)):
        os.execve(
            sys.executable, [sys.executable, *sys.argv], instrumented_environment(atheris.path())
        )

    with atheris.instrument_imports(include=["dominokit"]):
        target = importlib.import_module(f"targets.{asked.target}")
        # The package loads its parts on first use, which would be too late to instrument them.
        exec("from dominokit import *", {})
    from source import Source

    artifacts = HERE / "artifacts"
    artifacts.mkdir(exist_ok=True)
    flags = [
        f"-max_total_time={asked.seconds}",
        f"-max_len={LONGEST_INPUT}",
        f"-artifact_prefix={artifacts / asked.target}-",
        "-len_control=0",
        "-timeout=60",
        "-rss_limit_mb=1024",
        "-print_final_stats=1",
    ]
    inputs = asked.replay or str(corpus(asked.target))
    atheris.Setup([sys.argv[0], *flags, inputs], lambda data: target.check(Source(data)))
    atheris.Fuzz()


def corpus(target: str) -> Path:
    """Any bytes spell a plausible input, so a new corpus starts from random ones."""
    folder = HERE / "corpus" / target
    folder.mkdir(parents=True, exist_ok=True)
    for seed in range(FIRST_INPUTS):
        (folder / f"first-{seed}").write_bytes(random.Random(seed).randbytes(LONGEST_INPUT // 2))
    return folder


if __name__ == "__main__":
    main()
