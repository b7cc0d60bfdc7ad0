"""A minute of `dk.train` from nothing, by self-play on every core, then a match with `classic`."""

from collections.abc import Iterator

import dominokit as dk
from matches import match_row
from timing import Row


def run(quick: bool) -> Iterator[Row]:
    rules, reports = dk.MexicanTrain(), list[dk.Training]()
    model = dk.train(rules, 4, seconds=1 if quick else 60, report=reports.append)
    row = match_row(rules, [model, *["classic"] * 3], 10 if quick else 2500, must=0.58, aim=0.66)
    yield row | {"Player": f"{reports[-1].games:,} games of training"}
