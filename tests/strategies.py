"""Hypothesis strategies for tables and deals."""

from hypothesis import strategies as st

import dominokit as dk
from tables import Table

seeds = st.integers(0, 2**32 - 1)


def dealable(rules):
    """The tiles of a first round: the set, less any hub."""
    has_hub = isinstance(rules, dk.MexicanTrain | dk.ChickenFoot)
    return dk.tile_set(rules.set)[: -1 if has_hub else None]


@st.composite
def tables_of(draw, game):
    """Any options, but for targets low enough to keep a game short."""
    options = {
        name: draw(st.sampled_from(values))
        for name, values in game().choices().items()
        if name not in ("hand", "target")
    }
    if "target" in game().choices():
        options["target"] = draw(st.sampled_from([0, 5, 61, 100]))
    rules = game(**options)
    seats = draw(st.sampled_from(rules.seat_counts))
    most = min(len(dealable(rules)) // seats, 20)
    return Table(game(**options, hand=draw(st.none() | st.integers(1, most))), seats)


@st.composite
def deals_for(draw, table):
    """Uneven hands with tiles left out. Keeping few numbers makes doubles and blocks common."""
    lowest = draw(st.sampled_from([0, table.rules.set - 5, table.rules.set - 4]))
    kept = [tile for tile in dealable(table.rules) if tile.low >= lowest]
    left = dk.Stream(draw(seeds)).shuffled(kept)
    most = min(len(left) // table.seats, 12)
    hands = [[left.pop() for _ in range(draw(st.integers(1, most)))] for _ in range(table.seats)]
    return dk.Deal(hands, left[: draw(st.integers(0, len(left)))])
