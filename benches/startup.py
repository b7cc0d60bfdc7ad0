"""The time from starting a process to its exit."""

import os
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from tempfile import TemporaryDirectory

from dominokit import cli
from timing import Row, Work, best_rates

MOST_EXTRA_MS = 80
DEAL = ["deal", "--seed", "2026", "--lang", "en"]


def run(quick: bool) -> Iterator[Row]:
    script = shutil.which("domino", path=sysconfig.get_path("scripts"))
    domino = [script] if script else [sys.executable, "-m", "dominokit"]
    with TemporaryDirectory() as cache:
        # An installed package has its bytecode, even where the environment forbids writing any.
        env = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": cache}
        commands = {
            "A bare interpreter": process([sys.executable, "-c", "pass"], env),
            "`import dominokit`": process([sys.executable, "-c", "import dominokit"], env),
            "`domino deal`": process([*domino, *DEAL], env, prints=cli.run(DEAL).out),
        }
        for command in commands.values():
            command.do()
        rates = best_rates(*commands.values(), quick=quick, repeats=30)
    (bare_name, bare), *rest = zip(commands, (1000 / rate for rate in rates), strict=True)
    yield {"Command": bare_name, "Time": f"{bare:.1f} ms"}
    for name, ms in rest:
        yield {
            "Command": name,
            "Time": f"{ms:.1f} ms",
            "Extra": f"{ms - bare:.1f} ms",
            "Must": f"{MOST_EXTRA_MS} ms" + ("" if ms - bare <= MOST_EXTRA_MS else " (missed)"),
        }


def process(command: list[str], env: dict[str, str], prints: str = "") -> Work:
    def check(done: subprocess.CompletedProcess[str]) -> int:
        assert (done.returncode, done.stdout) == (0, prints), done.stderr
        return 1

    return Work(lambda: subprocess.run(command, env=env, capture_output=True, text=True), check)
