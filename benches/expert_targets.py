"""The expert at its usual effort, at each game's usual table."""

from collections.abc import Iterator

import dominokit as dk
from matches import match_row
from timing import Row

ONE_OF_FOUR = ("expert", "classic", "classic", "classic")
ONE_OF_TWO = ("expert", "classic")
#: The rules, the seats, the deals, and the win rates that it must reach and aims at.
TABLES = (
    (dk.MexicanTrain(), ONE_OF_FOUR, 150, 0.72, 0.85),
    (dk.MexicanTrain(), ONE_OF_TWO, 100, 0.78, 0.9),
    (dk.Block(teams=True, target=0), ("expert", "heaviest") * 2, 2000, 0.65, 0.73),
    (dk.Draw(), ONE_OF_TWO, 1000, None, None),
    (dk.AllFives(), ONE_OF_TWO, 300, None, None),
    (dk.ChickenFoot(), ONE_OF_FOUR, 100, None, None),
)


def run(quick: bool) -> Iterator[Row]:
    for rules, seats, deals, must, aim in TABLES:
        yield match_row(rules, list(seats), 1 if quick else deals, must=must, aim=aim)
