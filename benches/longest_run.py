"""The exact `longest_run`: hands with known answers, and the slowest that a hill-climb finds."""

import random
from collections.abc import Iterator, Sequence
from functools import partial
from time import perf_counter
from typing import NamedTuple

import dominokit as dk
from timing import Row, Work, best_rates

TILES = dk.tile_set(15)
#: A climb starts afresh after this many steps without a slower hand.
PATIENCE = 400


class Puzzle(NamedTuple):
    hand: Sequence[dk.Tile]
    end: int | None
    by: str = "tiles"

    def run(self) -> tuple[dk.Tile, ...]:
        return dk.longest_run(self.hand, self.end, by=self.by)


KNOWN = {
    "All of double-nine": (Puzzle(dk.tile_set(9), 9), 51),
    "All of double-twelve": (Puzzle(dk.tile_set(12), 12), 91),
    "All of double-fifteen": (Puzzle(TILES, 15), 129),
    "12-6 and all of double-six": (Puzzle([dk.Tile(12, 6), *dk.tile_set(6)], 12), 29),
}


def run(quick: bool) -> Iterator[Row]:
    for name, (puzzle, length) in KNOWN.items():
        assert len(puzzle.run()) == length
        yield row(name, puzzle, quick)
    slowest, tried = climb(seconds=1 if quick else 30)
    yield row(f"The slowest of {tried:,} tried", slowest, quick)


def row(name: str, puzzle: Puzzle, quick: bool) -> Row:
    asked = {
        "Time": puzzle._replace(by="tiles"),
        "By pips": puzzle._replace(by="pips"),
        "From any end": puzzle._replace(end=None, by="tiles"),
        "Both": puzzle._replace(end=None, by="pips"),
    }
    rates = best_rates(*(Work(e.run, partial(check, e)) for e in asked.values()), quick=quick)
    return {
        "Hand": name,
        "Tiles": str(len(puzzle.hand)),
        "From": str(puzzle.end),
        "Run": str(len(asked["Time"].run())),
        **{heading: f"{1000 / rate:.2f} ms" for heading, rate in zip(asked, rates, strict=True)},
    }


def check(puzzle: Puzzle, run: Sequence[dk.Tile]) -> int:
    """The run can be laid from the hand, and the bounded search finds none better."""
    assert len(set(run)) == len(run)
    assert set(run) <= set(puzzle.hand)
    starts = run[0].ends if puzzle.end is None else [puzzle.end]
    assert any(can_be_laid(run, end) for end in starts)
    bounded = dk.longest_run(puzzle.hand, starts[0], visits=4000)
    assert worth(run, puzzle.by) >= worth(bounded, puzzle.by)
    return 1


def can_be_laid(run: Sequence[dk.Tile], end: int) -> bool:
    for tile in run:
        if not tile.fits(end):
            return False
        end = tile.laid_against(end).open
    return True


def worth(run: Sequence[dk.Tile], by: str) -> tuple[int, int]:
    pips = sum(tile.pips for tile in run)
    return (len(run), pips) if by == "tiles" else (pips, len(run))


def climb(seconds: float) -> tuple[Puzzle, int]:
    """The steps are seeded, but the clock judges them, so two climbs may part ways."""
    rng, deadline = random.Random(0), perf_counter() + seconds
    peaks, tried = [], 0
    while perf_counter() < deadline:
        size = rng.choice((20, 25, 30, 40, 60, 100))
        puzzle = Puzzle(rng.sample(TILES, size), rng.randrange(16), rng.choice(("tiles", "pips")))
        height, stalled = cost(puzzle), 0
        while stalled < PATIENCE and perf_counter() < deadline:
            step, tried, stalled = neighbour(puzzle, rng), tried + 1, stalled + 1
            # Timed again before it is believed, since one slow reading may be the machine's.
            if cost(step) > height and (again := min(cost(step), cost(step))) > height:
                puzzle, height, stalled = step, again, 0
        peaks.append((height, puzzle))
    return max(peaks)[1], tried


def neighbour(puzzle: Puzzle, rng: random.Random) -> Puzzle:
    """The puzzle with a tile or two dropped, added or moved, or with another end."""
    hand = list(puzzle.hand)
    for _ in range(rng.randint(0, 2)):
        if hand:
            hand.pop(rng.randrange(len(hand)))
    for tile in rng.sample(TILES, rng.randint(0, 2)):
        if tile not in hand:
            hand.insert(rng.randint(0, len(hand)), tile)
    return Puzzle(hand, rng.randrange(16) if rng.random() < 0.1 else puzzle.end, puzzle.by)


def cost(puzzle: Puzzle) -> float:
    started = perf_counter()
    puzzle.run()
    return perf_counter() - started
