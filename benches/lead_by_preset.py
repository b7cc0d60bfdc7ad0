"""What the lead is worth under each preset, as docs/regional.md gives it."""

from collections.abc import Iterator

import numpy as np

import dominokit as dk
from questions import with_margin
from timing import Row


def run(quick: bool) -> Iterator[Row]:
    for name in dk.Rules.presets():
        # With a rotating lead the leader holds an ordinary hand, and is not chosen for a double.
        rules = dk.Rules.preset(name, lead="rotate", target=0)
        seats = ["learned"] * rules.usual_seats
        rows = dk.simulate(
            rules, seats, games=500 if quick else 200_000, first_seed=0, rows="games"
        ).rows
        assert np.all(rows["leader"] == 0)
        margin = rows["score_0"].astype(int) - rows["score_1"]
        error = 1.96 * margin.std(ddof=1) / len(margin) ** 0.5
        yield {
            "Preset": f"`{name}`",
            "The leader's side wins the round": with_margin(rows["win_0"]),
            "Its mean margin, in points": f"{margin.mean():+.2f} ± {error:.2g}",
        }
