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
    end: int


KNOWN = {
    "All of double-nine": (Puzzle(dk.tile_set(9), 9), 51),
    "All of double-twelve": (Puzzle(dk.tile_set(12), 12), 91),
    "All of double-fifteen": (Puzzle(TILES, 15), 129),
    "12-6 and all of double-six": (Puzzle([dk.Tile(12, 6), *dk.tile_set(6)], 12), 29),
}


def run(quick: bool) -> Iterator[Row]:
    for name, (puzzle, length) in KNOWN.items():
        assert len(dk.longest_run(*puzzle)) == length
        yield row(name, puzzle, quick)
    slowest, tried = climb(seconds=1 if quick else 30)
    tiles = " ".join(map(str, slowest.hand))
    yield row(f"The slowest of {tried:,} tried: {tiles}", slowest, quick)


def row(name: str, puzzle: Puzzle, quick: bool) -> Row:
    work = Work(partial(dk.longest_run, *puzzle), partial(check, puzzle))
    (rate,) = best_rates(work, quick=quick)
    return {
        "Hand": name,
        "Tiles": str(len(puzzle.hand)),
        "From": str(puzzle.end),
        "Run": str(len(dk.longest_run(*puzzle))),
        "Time": f"{1000 / rate:.2f} ms",
    }


def check(puzzle: Puzzle, run: Sequence[dk.Tile]) -> int:
    """The run can be laid from the hand, and the bounded search finds none better."""
    assert len(set(run)) == len(run)
    assert set(run) <= set(puzzle.hand)
    end = puzzle.end
    for tile in run:
        end = tile.laid_against(end).open
    assert worth(run) >= worth(dk.longest_run(*puzzle, visits=4000))
    return 1


def worth(run: Sequence[dk.Tile]) -> tuple[int, int]:
    return len(run), sum(tile.pips for tile in run)


def climb(seconds: float) -> tuple[Puzzle, int]:
    """The steps are seeded, but the clock judges them, so two climbs may part ways."""
    rng, deadline = random.Random(0), perf_counter() + seconds
    peaks, tried = [], 0
    while perf_counter() < deadline:
        size = rng.choice((20, 25, 30, 40, 60, 100))
        puzzle = Puzzle(rng.sample(TILES, size), rng.randrange(16))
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
    return Puzzle(hand, rng.randrange(16) if rng.random() < 0.1 else puzzle.end)


def cost(puzzle: Puzzle) -> float:
    started = perf_counter()
    dk.longest_run(*puzzle)
    return perf_counter() - started
