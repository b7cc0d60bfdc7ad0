"""`dk.train` from nothing, by self-play on two cores, and then a match."""

from collections.abc import Iterator

import dominokit as dk
from matches import first_revision, match_row
from timing import Row


def run(quick: bool) -> Iterator[Row]:
    rules, reports = dk.MexicanTrain(), list[dk.Training]()
    model = dk.train(rules, 4, seconds=1 if quick else 60, threads=2, report=reports.append)
    row = match_row(rules, [model, *["classic"] * 3], 10 if quick else 2500, must=0.58, aim=0.66)
    yield row | {"Player": f"{reports[-1].games:,} games of training"}
    rules = dk.Block(teams=True, target=0)
    model = dk.train(rules, 4, seconds=1 if quick else 300, threads=2)
    seats = [model, first_revision(rules)] * 2
    row = match_row(rules, seats, 10 if quick else 100_000, must=0.53, aim=0.55)
    yield row | {"Player": f"{model.made['decisions']:,} decisions of training"}
