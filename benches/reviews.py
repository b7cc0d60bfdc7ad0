"""Each built-in player's mean loss in a review, and how long a review takes on every core.

The player has seat 0, and `classic` has the others. The losses must rank the players by strength,
and under 2% of the expert's choices may be called a mistake or worse.
"""

from collections.abc import Iterator
from statistics import fmean, stdev
from time import perf_counter

import dominokit as dk
from matches import FIRST_SEED
from timing import Row

PLAYERS = ("expert", "learned", "classic", "random")
#: The rules, the games for the expert, whose mistakes are rare, and those for each other player.
TABLES = (
    (dk.Block(teams=True, target=0), 400, 100),
    (dk.Draw(), 400, 60),
    (dk.MexicanTrain(set=9, length="short"), 24, 24),
)
EXPERT_ALONE = ((dk.AllFives(), 5), (dk.FivesAndThrees(), 8), (dk.ChickenFoot(), 2))


def run(quick: bool) -> Iterator[Row]:
    for rules, of_expert, of_others in TABLES:
        for player in PLAYERS:
            games = of_expert if player == "expert" else of_others
            yield row(rules, player, 2 if quick else games, 20 if quick else None)
    for rules, games in EXPERT_ALONE:
        yield row(rules, "expert", 1 if quick else games, 4 if quick else None)


def row(rules: dk.Rules, player: str, games: int, playouts: int | None) -> Row:
    seats = [player, *["classic"] * (rules.usual_seats - 1)]
    saves = dk.simulate(rules, seats, games=games, first_seed=FIRST_SEED, saves=True).saves
    started = perf_counter()
    reviews = [dk.review(dk.decode(save), 0, playouts=playouts) for save in saves]
    seconds = (perf_counter() - started) / games
    judged = [each for review in reviews for each in review.judgements]
    losses = [100 * each.loss for each in judged]
    reach = 1.96 * stdev(losses) / len(losses) ** 0.5
    grave = fmean(each.verdict in ("mistake", "blunder") for each in judged)
    return {
        "Rules": f"`{rules!r}`",
        "Player": f"`{player}`",
        "Deals": str(games),
        "Choices": f"{len(judged):,}",
        "Mean loss, in points": f"{fmean(losses):.2f} ± {reach:.2f}",
        "Mistakes or worse": f"{grave:.1%}",
        "Seconds a review": f"{seconds:.1f}",
    }
