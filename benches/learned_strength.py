"""`learned` against `classic`, at each game's usual table, at two more, and at each preset."""

from collections.abc import Iterator

import dominokit as dk
from matches import match_row
from timing import Row

ONE_OF_FOUR = ("learned", "classic", "classic", "classic")
ONE_OF_TWO = ("learned", "classic")
#: The rules, the seats, the deals, and the win rates that it must reach and aims at. Where the must
#: is the fair share, the aim is half way from there to the expert's rate.
TABLES = (
    (dk.MexicanTrain(), ONE_OF_FOUR, 2500, 0.66, 0.75),
    (dk.MexicanTrain(), ONE_OF_TWO, 2500, 0.5, 0.671),
    (dk.Block(teams=True, target=0), ONE_OF_TWO * 2, 200_000, 0.555, 0.6),
    (dk.Block(), ONE_OF_TWO, 20_000, 0.5, None),
    (dk.Draw(), ONE_OF_TWO, 100_000, 0.5, 0.558),
    (dk.AllFives(), ONE_OF_TWO, 10_000, 0.5, 0.634),
    (dk.ChickenFoot(), ONE_OF_FOUR, 5000, 0.25, 0.341),
    (dk.FivesAndThrees(), ONE_OF_TWO, 10_000, 0.5, None),
)


def run(quick: bool) -> Iterator[Row]:
    for rules, seats, deals, must, aim in TABLES:
        yield match_row(rules, list(seats), 10 if quick else deals, must=must, aim=aim)
    for name in dk.Rules.presets():
        rules = dk.Rules.preset(name)
        seats = list(ONE_OF_TWO * (rules.usual_seats // 2))
        row = match_row(rules, seats, 10 if quick else 5000, must=0.5)
        yield row | {"Rules": f"`{name}`"}
