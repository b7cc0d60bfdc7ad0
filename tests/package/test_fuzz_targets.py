"""The fuzzer's targets still run. Here they get a few seeded inputs, and need no atheris."""

import importlib
import random

import pytest

import installed
from tables import ROOT

FUZZ = ROOT / "fuzz"


@pytest.mark.parametrize("name", sorted(path.stem for path in (FUZZ / "targets").glob("*.py")))
def test_a_target_passes_seeded_inputs(name, monkeypatch):
    if name == "web":
        installed.module("starlette")
    monkeypatch.syspath_prepend(FUZZ)
    target, source = map(importlib.import_module, (f"targets.{name}", "source"))
    for seed in range(60):
        target.check(source.Source(random.Random(seed).randbytes(8 * seed)))
