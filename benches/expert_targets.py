"""The expert at its usual effort, at each game's usual table."""

from collections.abc import Iterator

import dominokit as dk
from matches import match_row
from timing import Row


def run(quick: bool) -> Iterator[Row]:
    games = 8 if quick else 1000
    of_four, of_two = ["expert", "classic", "classic", "classic"], ["expert", "classic"]
    yield match_row(dk.MexicanTrain(), [*of_four], games // 4, must=0.72, aim=0.85)
    yield match_row(dk.MexicanTrain(), [*of_two], games // 2, must=0.78, aim=0.9)
    partners = dk.Block(teams=True, target=0)
    yield match_row(partners, ["expert", "heaviest"] * 2, games * 2, must=0.65, aim=0.73)
    yield match_row(dk.Draw(), [*of_two], games)
    yield match_row(dk.AllFives(), [*of_two], games // 2)
    yield match_row(dk.ChickenFoot(), [*of_four], games // 4)
