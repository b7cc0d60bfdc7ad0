"""Runs in vector lanes, against the same runs played a game at a time."""

from functools import partial

import numpy as np
import pytest

import dominokit as dk
from dominokit import cli
from tables import refusal

VARIABLE, PLAYERS = "DOMINOKIT_LANES", ["classic", "random", "heaviest", "first"]
DOMINICAN = dk.Rules.preset("dominican")
RUNS = {
    "simulate": partial(dk.simulate, DOMINICAN, PLAYERS, games=700, rows="games"),
    "match": partial(dk.match, dk.AllFives(), PLAYERS[:3], deals=300, rows="games"),
    "tournament": partial(dk.tournament, dk.Draw(), PLAYERS, deals=300, rows="games"),
    "compare": partial(
        dk.compare, DOMINICAN, dk.Block(teams=True), PLAYERS, games=700, rows="games"
    ),
}


@pytest.mark.parametrize("chosen", ["", " Portable"])
@pytest.mark.parametrize("name", RUNS)
def test_lanes_change_no_result(name, chosen, monkeypatch):
    monkeypatch.setenv(VARIABLE, "scalar")
    expected = RUNS[name](first_seed=2**32 - 2000, threads=1)
    monkeypatch.setenv(VARIABLE, chosen)
    assert dk._core.instructions() != "scalar"
    played = RUNS[name](first_seed=2**32 - 2000, threads=2)
    assert played == expected
    assert all(np.array_equal(played.rows[key], expected.rows[key]) for key in ("seed", "moves"))


def test_instructions_that_the_processor_lacks_are_refused(monkeypatch):
    monkeypatch.setenv(VARIABLE, "avx9000")
    told = str(refusal(dk.BadValue, RUNS["simulate"]))
    assert all(word in told for word in (VARIABLE, "avx9000", "portable, scalar"))
    assert cli.run(["simulate", "--seed", "0"], env={}).code == 2
