"""Hypothesis strategies for tables and deals."""

from hypothesis import strategies as st

import dominokit as dk
from tables import Table

seeds = st.integers(0, 2**32 - 1)


def dealable(rules, round=0):
    """The tiles of a round: the set, less any that is taken out."""
    options, tiles = rules.options(), dk.tile_set(rules.set)
    if options.get("engine") == "set_out":
        return [tile for tile in tiles if tile != dk.Tile(rules.set - round, rules.set - round)]
    return tiles[1:] if options.get("without_blank") else tiles


@st.composite
def tables_of(draw, game):
    """Any options that go together, but for targets low enough to keep a game short."""
    options = {
        name: draw(st.sampled_from([0, 2, 25, 100] if values == range(501) else values))
        for name, values in game().choices().items()
        if name not in ("hand", "target")
    }
    if "target" in game().choices():
        is_slow = options.get("love") or options.get("count") == "round"
        options["target"] = draw(st.sampled_from([0, 2, 3] if is_slow else [0, 5, 61, 100]))
    if not options.get("teams"):
        options.pop("opening_pass", None)
    if options.get("lead") != "winner":
        options.pop("after_block", None)
    rules = game(**options)
    seats = draw(st.sampled_from(rules.seat_counts))
    most = min(len(dealable(rules)) // seats, 20)
    return Table(game(**options, hand=draw(st.none() | st.integers(1, most))), seats)


@st.composite
def starts_for(draw, table):
    """A round, totals and a leader, as `Deal` takes them."""
    (rules, seats), start = table, {}
    if draw(st.booleans()):
        start["round"] = draw(st.integers(0, min(rules.rounds or 6, 3) - 1))
    if draw(st.booleans()):
        total = st.integers(0, (rules.options(seats).get("target") or 300) - 1)
        sides = 2 if rules.options().get("teams") else seats
        start["totals"] = [draw(total) for _ in range(sides)] * (seats // sides)
    if draw(st.booleans()):
        start["leader"] = draw(st.integers(0, seats - 1))
    if rules.options().get("tie") == "carry" and draw(st.booleans()):
        start["carried"] = draw(st.integers(1, 50))
    return start


@st.composite
def deals_for(draw, table):
    """Uneven hands with tiles left out. Keeping few numbers makes doubles and blocks common."""
    start = draw(starts_for(table))
    lowest = draw(st.sampled_from([0, table.rules.set - 5, table.rules.set - 4]))
    kept = [tile for tile in dealable(table.rules, start.get("round", 0)) if tile.low >= lowest]
    # One is kept back for a hand that holds nothing but a hub that is to be found.
    spare, *left = dk.Stream(draw(seeds)).shuffled(kept)
    if len(left) < table.seats:
        left.append(spare)
    most = min(len(left) // table.seats, 12)
    hands = [[left.pop() for _ in range(draw(st.integers(1, most)))] for _ in range(table.seats)]
    boneyard = left[: draw(st.integers(0, len(left)))]
    is_found = table.rules.options().get("engine") == "found"
    return dk.Deal(hands, boneyard + [spare] * is_found, **start)
