"""The expert against `learned`, at each game and each preset. It must win more than its share."""

from collections.abc import Iterator

import dominokit as dk
from matches import match_row
from timing import Row

#: The rules or a preset, and the deals.
TABLES = (
    (dk.MexicanTrain(), 50),
    (dk.ChickenFoot(), 100),
    (dk.Block(teams=True, target=0), 1500),
    (dk.Block(), 150),
    (dk.Draw(), 2000),
    (dk.AllFives(), 150),
    (dk.FivesAndThrees(), 200),
    *((name, 100) for name in dk.Rules.presets()),
)


def run(quick: bool) -> Iterator[Row]:
    for table, deals in TABLES:
        rules = dk.Rules.preset(table) if isinstance(table, str) else table
        seats = rules.usual_seats
        sides = 2 if rules.options().get("teams") else seats
        lineup = ["expert:20" if quick else "expert", *["learned"] * (sides - 1)] * (seats // sides)
        row = match_row(rules, [*lineup], 1 if quick else deals, must=1 / sides)
        yield row | ({"Rules": f"`{table}`"} if isinstance(table, str) else {})
