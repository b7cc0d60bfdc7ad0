"""Hints' chances beside how often those games were won, when all play as `learned`.

A game gives one decision at most, taken at random. Its hint has far fewer playouts than usual,
which can only make it look worse. The picture goes to `calibration.png`.
"""

import random
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np
from matplotlib.figure import Figure

import dominokit as dk
from matches import FIRST_SEED
from timing import Row

#: The rules, the games, and the playouts for each move.
TABLES = (
    (dk.Block(teams=True, target=0), 20_000, 60),
    (dk.Draw(), 20_000, 60),
    (dk.Block(), 20_000, 20),
    (dk.AllFives(), 20_000, 15),
    (dk.FivesAndThrees(), 20_000, 15),
    (dk.MexicanTrain(), 8000, 60),
    (dk.ChickenFoot(), 8000, 20),
    ("dominican", 20_000, 20),
    ("jamaican", 20_000, 20),
)
#: With so many cases, chance alone seldom moves a share by the 3 points that are allowed.
ENOUGH, MOST_MISS = 1000, 0.03


def run(quick: bool) -> Iterator[Row]:
    figure = Figure(figsize=(6.5, 6), layout="constrained")
    axes = figure.subplots()
    axes.plot([0, 100], [0, 100], color="0.8")
    for table, games, playouts in TABLES:
        rules = dk.Rules.preset(table) if isinstance(table, str) else table
        name = table if isinstance(table, str) else repr(rules)
        shown, won = cases(rules, 10 if quick else games, playouts).T
        tenths = [np.minimum(shown * 10, 9).astype(int) == tenth for tenth in range(10)]
        tenths = [each for each in tenths if each.sum() >= (1 if quick else ENOUGH)]
        means = np.array([(shown[each].mean(), won[each].mean()) for each in tenths])
        worst = np.abs(means[:, 0] - means[:, 1]).argmax()
        miss = abs(means[worst, 0] - means[worst, 1])
        axes.plot(*(100 * means).T, "o-", markersize=3, linewidth=1, label=name)
        yield {
            "Rules": f"`{name}`",
            "Deals": f"{games:,}",
            "Decisions": f"{len(shown):,}",
            "Tenths with enough": str(len(tenths)),
            "Worst: shown": f"{means[worst, 0]:.1%}",
            "Won": f"{means[worst, 1]:.1%}",
            "Of": f"{tenths[worst].sum():,}",
            "Must": "3 points" + " (missed)" * int(miss > MOST_MISS),
        }
    axes.set(xlabel="Chance shown (%)", ylabel="Games won (%)")
    axes.legend()
    if not quick:
        figure.savefig("calibration.png", dpi=100)


def cases(rules: dk.Rules, games: int, playouts: int) -> np.ndarray:
    seats = ["learned"] * rules.usual_seats
    played = dk.simulate(rules, seats, games=games, first_seed=FIRST_SEED, saves=True)
    length = sum(len(dk.decode(save).moves) for save in played.saves[:100]) // min(games, 100)
    with ThreadPoolExecutor() as pool:
        found = pool.map(partial(case, playouts, length), played.saves)
        return np.array(list(filter(None, found)))


def case(playouts: int, usual_length: int, save: str) -> tuple[float, float] | None:
    """The chance shown for a move that was made, and its seat's share of the win."""
    end = dk.decode(save)
    # A draw among the game's own moves would favour the positions that ended soon after.
    start, moves = random.Random(end.seed).randrange(usual_length), end.moves
    game = dk.Game(end.rules, len(end.totals), seed=end.seed, moves=moves[:start])
    for made in moves[start:]:
        if (count := len(game.legal_moves())) > 1:
            hints = dk.analyse(game.view(game.to_play), playouts=playouts * count, seed=end.seed)
            seats_a_side = 2 if end.rules.options().get("teams") else 1
            won = (game.to_play in end.winners) * seats_a_side / len(end.winners)
            return next(hint.win_chance for hint in hints if hint.move == made), won
        game = game.play(made)
    return None
