"""Timing two or more pieces of work side by side."""

import gc
from collections.abc import Callable
from time import perf_counter
from typing import Any, NamedTuple

#: A table's row, by column heading.
Row = dict[str, str]


class Work(NamedTuple):
    #: What is timed.
    do: Callable[[], Any]
    #: Checks what `do` returned, off the clock, and says how many units of work it was.
    check: Callable[[Any], float]


def best_rates(*works: Work, quick: bool, repeats: int = 5) -> list[float]:
    """Each work's best rate, in units a second. They take turns, so that all meet the same load."""
    turns = [[_rate(work) for work in works] for _ in range(1 if quick else repeats)]
    return [max(rates) for rates in zip(*turns, strict=True)]


def _rate(work: Work) -> float:
    # As in timeit: a collection would charge one side for the other's garbage.
    gc.disable()
    try:
        started = perf_counter()
        answer = work.do()
        seconds = perf_counter() - started
    finally:
        gc.enable()
    return work.check(answer) / seconds


def ratio_row(
    work: str,
    unit: str,
    rates: list[float],
    baseline: str,
    *,
    must: float | None = None,
    aim: float | None = None,
) -> Row:
    """A row for our rate and the baseline's, with the ratios that are wanted of them."""
    ours, theirs = rates
    row = {
        "Work": work,
        "Ours": f"{_figure(ours)} {unit}/s",
        "Baseline": baseline,
        "Its speed": f"{_figure(theirs)} {unit}/s",
        "Ratio": f"{_figure(ours / theirs)}×",
    }
    for heading, wanted in ("Must", must), ("Aim", aim):
        if wanted is not None:
            row[heading] = f"{wanted:,}×" + ("" if ours / theirs >= wanted else " (missed)")
    return row


def _figure(number: float) -> str:
    """Three significant digits."""
    rounded = float(f"{number:.3g}")
    return f"{rounded:,.0f}" if rounded >= 100 else f"{rounded:#.3g}"
