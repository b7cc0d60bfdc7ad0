"""The expert against `learned`. It must win more than its share, by an interval."""

from collections.abc import Iterator

import dominokit as dk
from matches import against, match_row, sides_of
from timing import Row

#: The rules or a preset, and the deals.
TABLES = (
    (dk.Block(teams=True, target=0), 500),
    ("dominican", 60),
    (dk.Block(), 250),
    (dk.Draw(), 1000),
    (dk.AllFives(), 80),
    (dk.FivesAndThrees(), 120),
    (dk.ChickenFoot(), 100),
    (dk.MexicanTrain(), 500),
)


def run(quick: bool) -> Iterator[Row]:
    for table, deals in TABLES:
        rules = dk.Rules.preset(table) if isinstance(table, str) else table
        seats = rules.usual_seats
        lineup = against(rules, seats, "expert:20" if quick else "expert", "learned")
        row = match_row(rules, lineup, 1 if quick else deals, must=1 / sides_of(rules, seats))
        yield row | ({"Rules": f"`{table}`"} if isinstance(table, str) else {})
