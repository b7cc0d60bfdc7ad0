"""The chances that `learned` gives in self-play, beside what came to pass.

A game gives a few positions, at fixed steps from a random start, each seen from a random seat. The
error of the hidden tiles is the squared error a tile, summed over the seats. Of the tenths of the
range that have enough games, the worst is shown.
"""

import random
from collections.abc import Iterator

import numpy as np

import dominokit as dk
from matches import FIRST_SEED
from timing import Row

#: The rules, and the games.
TABLES = (
    (dk.Block(teams=True, target=0), 20_000),
    (dk.Block(), 12_000),
    ("dominican", 12_000),
    (dk.Draw(), 20_000),
    (dk.AllFives(), 12_000),
    (dk.FivesAndThrees(), 12_000),
    (dk.MexicanTrain(), 6000),
    (dk.ChickenFoot(), 6000),
)
POSITIONS_A_GAME, SAMPLED_POSITIONS, SAMPLES = 4, 600, 1000
ENOUGH, MOST_MISS, AIM = 1500, 0.03, 0.01


def run(quick: bool) -> Iterator[Row]:
    for table, games in TABLES:
        rules = dk.Rules.preset(table) if isinstance(table, str) else table
        name = table if isinstance(table, str) else repr(rules)
        yield {"Rules": f"`{name}`"} | measured(
            rules, dk.Model.learned(rules), 40 if quick else games
        )


def measured(rules: dk.Rules, model: dk.Model, games: int) -> Row:
    cases, errors = [], []
    for game, seat, end in positions(rules, model, games):
        view = game.view(seat)
        seen, side = model.evaluate(view), 2 if rules.options().get("teams") else 1
        cases.append((seen.win_chances[seat], (seat in end.winners) * side / len(end.winners)))
        if len(errors) < SAMPLED_POSITIONS:
            guesses = seen.chances, view.chances(SAMPLES), view.chances(SAMPLES, infer=True)
            errors.append([squared_error(chances, game) for chances in guesses])
    shown, won = np.array(cases).T
    tenths = [np.minimum(shown * 10, 9).astype(int) == tenth for tenth in range(10)]
    enough = [each for each in tenths if each.sum() >= min(ENOUGH, games / 10)]
    miss = max(abs(shown[each].mean() - won[each].mean()) for each in enough)
    own, by_rules, by_infer = np.mean(errors, axis=0)
    return {
        "Positions": f"{len(cases):,}",
        "Tenths with enough": str(len(enough)),
        "Worst tenth": f"{100 * miss:.1f} points",
        "Error of its `chances`": f"{own:.4f}",
        "Of the rules alone": f"{by_rules:.4f}",
        "With `infer`": f"{by_infer:.4f}",
        "Must": "3 points; below the rules"
        + " (missed)" * bool(miss > MOST_MISS or own >= by_rules),
        "Aim": "1 point" + " (missed)" * bool(miss > AIM),
    }


def positions(
    rules: dk.Rules, model: dk.Model, games: int
) -> Iterator[tuple[dk.Game, int, dk.Game]]:
    seats, chance = rules.usual_seats, random.Random(0)
    played = dk.simulate(rules, [model] * seats, games=games, first_seed=FIRST_SEED, saves=True)
    # Steps that did not depend on the game's own length favour no outcome.
    step = played.moves // games // POSITIONS_A_GAME
    for end in map(dk.decode, played.saves):
        moves = end.moves
        for count in range(chance.randrange(step), len(moves), step):
            game = dk.Game(rules, seats, seed=end.seed, moves=moves[:count])
            if game.phase == "playing":
                yield game, chance.randrange(seats), end


def squared_error(chances: dict[dk.Tile, tuple[float, ...]], game: dk.Game) -> float:
    hands = game.hands
    missed = (
        (chance - (tile in hand)) ** 2
        for tile, by_seat in chances.items()
        for chance, hand in zip(by_seat, hands, strict=True)
    )
    return sum(missed) / len(chances)
