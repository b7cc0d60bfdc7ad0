"""A copy of the package whose Rust reports its coverage to the fuzzer, with every check on."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "fuzz" / "build"
_COVERAGE = ("level=4", "inline-8bit-counters", "pc-table")


def instrumented_environment(atheris_folder: str) -> dict[str, str]:
    """Builds the copy, and gives the variables under which Python will import it."""
    host = subprocess.check_output(["rustc", "--print", "host-tuple"], text=True).strip()
    flags = ["-Cpasses=sancov-module", *(f"-Cllvm-args=-sanitizer-coverage-{n}" for n in _COVERAGE)]
    building = {
        "RUSTFLAGS": " ".join(flags),
        "PYO3_PYTHON": sys.executable,
        "PYO3_BUILD_EXTENSION_MODULE": "1",
    }
    # Naming the target keeps the flags off the build scripts, which have no fuzzer to link to.
    command = ["cargo", "build", "--locked", "-p", "dominokit-bindings", "--profile", "soak"]
    command += ["--target", host, "--target-dir", str(BUILD)]
    subprocess.run(command, cwd=ROOT, env=os.environ | building, check=True)

    package = BUILD / "python" / "dominokit"
    shutil.rmtree(package, ignore_errors=True)
    shutil.copytree(ROOT / "python" / "dominokit", package, ignore=shutil.ignore_patterns("*.so"))
    shutil.copy(BUILD / host / "soak" / "lib_core.so", package / "_core.abi3.so")
    # The fuzzer must be loaded before any native code that reports to it.
    fuzzer = Path(atheris_folder) / "ubsan_with_fuzzer.so"
    return os.environ | {"PYTHONPATH": str(package.parent), "LD_PRELOAD": str(fuzzer)}
