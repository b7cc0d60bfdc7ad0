"""Each game's `classic` against `heaviest`, every deal played from every seat."""

from collections.abc import Iterator

import dominokit as dk
from timing import Row

ONE_OF_TWO = ["classic", "heaviest"]
ONE_OF_FOUR = ["classic", "heaviest", "heaviest", "heaviest"]
#: The rules, the seats, and what a seat would win between equals.
TABLES = (
    (dk.MexicanTrain(), ONE_OF_FOUR, 1 / 4),
    (dk.Draw(), ONE_OF_TWO, 1 / 2),
    (dk.Block(), ONE_OF_TWO, 1 / 2),
    (dk.Block(teams=True), ONE_OF_TWO * 2, 1 / 2),
    (dk.AllFives(), ONE_OF_TWO, 1 / 2),
    (dk.ChickenFoot(), ONE_OF_FOUR, 1 / 4),
)


def run(quick: bool) -> Iterator[Row]:
    deals = 500 if quick else 20_000
    for rules, seats, even in TABLES:
        result = dk.match(rules, seats, deals=deals, first_seed=0)
        by_name = {entrant.player: entrant for entrant in result.entrants}
        assert abs(sum(by_name[name].win_rate for name in seats) - even * len(seats)) < 1e-9
        low, high = by_name["classic"].win_rate_ci
        yield {
            "Rules": f"`{rules!r}`",
            "Players": str(len(seats)),
            "Deals": f"{deals:,}",
            "`classic` wins": f"{by_name['classic'].win_rate:.1%}",
            "95% interval": f"{low:.1%} to {high:.1%}",
            "Each `heaviest` wins": f"{by_name['heaviest'].win_rate:.1%}",
            "Even share": f"{even:.0%}" + ("" if low > even else " (not beaten)"),
        }
