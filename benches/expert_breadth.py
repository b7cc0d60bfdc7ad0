"""The expert beside `classic` against other players, and against itself at less effort.

It plays with 300 playouts here, a small part of its usual effort.
"""

from collections.abc import Iterator

import dominokit as dk
from matches import against, match_row
from timing import Row

#: The rules, the number of seats, and the deals that tell the players apart.
TABLES = (
    (dk.MexicanTrain(), 4, 50),
    (dk.Block(teams=True, target=0), 4, 2000),
    (dk.Draw(), 2, 2000),
    (dk.AllFives(target=0), 2, 2000),
    (dk.ChickenFoot(length="short"), 4, 200),
)


def run(quick: bool) -> Iterator[Row]:
    for rules, seats, deals in TABLES:
        pairs = [
            (one, other) for other in ("random", "heaviest") for one in ("expert:300", "classic")
        ]
        for player, opponent in [*pairs, ("expert:300", "expert:30")]:
            lineup = against(rules, seats, player, opponent)
            yield match_row(rules, lineup, 2 if quick else deals)
