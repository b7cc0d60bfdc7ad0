"""The expert against the playouts' model and `learned`. It must win more than its share."""

from collections.abc import Iterator

import dominokit as dk
from matches import against, match_row, playout_model, sides_of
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
        lineup = against(rules, seats, "expert:20" if quick else "expert", playout_model(rules))
        row = match_row(rules, lineup, 1 if quick else deals, must=1 / sides_of(rules, seats))
        yield row | ({"Rules": f"`{table}`"} if isinstance(table, str) else {})
    partners = dk.Block(teams=True, target=0)
    yield match_row(partners, ["expert", "learned"] * 2, 1 if quick else 3000)
