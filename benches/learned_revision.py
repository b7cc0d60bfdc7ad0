"""`learned` against its first revision, which is the model of the playouts, on the same deals."""

from collections.abc import Iterator

import numpy as np

import dominokit as dk
from dominokit._players.player import Player
from matches import FIRST_SEED, against, first_revision, match_row, sides_of
from timing import Row, ratio_row

PARTNERS = dk.Block(teams=True, target=0)
#: The rules or a preset, the seats, the deals, and the win rates that it must reach and aims at.
#: Where there is no must, it is the fair share.
TABLES = (
    (PARTNERS, 4, 100_000, 0.545, 0.58),
    ("dominican", 4, 5000, 0.58, 0.68),
    (dk.MexicanTrain(), 4, 4000, 0.28, 0.33),
    *((rules, seats, 50_000, None, None) for rules, seats in ((dk.Draw(), 2), (dk.Draw(), 4))),
    *(
        (table, seats, deals, None, None)
        for table, seats, deals in (
            (dk.Block(), 2, 5000),
            (dk.Block(), 3, 2000),
            (dk.Block(set=9, pass_points=5), 6, 1000),
            (dk.Draw(drawing="one"), 2, 20_000),
            (dk.AllFives(), 2, 4000),
            (dk.AllFives(finish="round", rounding="up"), 4, 1000),
            (dk.FivesAndThrees(), 2, 4000),
            (dk.FivesAndThrees(teams=True), 4, 3000),
            (dk.ChickenFoot(), 4, 3000),
            (dk.ChickenFoot(), 2, 3000),
            (dk.MexicanTrain(), 2, 3000),
            (dk.MexicanTrain(), 8, 1000),
            ("jamaican", 4, 500),
            *((name, 2, 3000) for name in ("dominican-draw", "muggins")),
            *((name, 4, 3000) for name in ("venezuelan", "puerto-rican", "cuban", "brazilian")),
        )
    ),
)


def run(quick: bool) -> Iterator[Row]:
    for table, seats, deals, must, aim in TABLES:
        rules = dk.Rules.preset(table) if isinstance(table, str) else table
        lineup = against(rules, seats, "learned", first_revision(rules))
        floor = must or 1 / sides_of(rules, seats)
        row = match_row(rules, lineup, 10 if quick else deals, must=floor, aim=aim)
        yield row | ({"Rules": f"`{table}`"} if isinstance(table, str) else {})
    for partner in "classic", "heaviest":
        yield as_a_partner(partner, 100 if quick else 100_000)
    yield pace(100 if quick else 20_000)


def as_a_partner(partner: str, games: int) -> Row:
    """Beside `partner`, against two `classic` players."""

    def wins(player: Player) -> np.ndarray:
        seats = [player, "classic", partner, "classic"]
        run = dk.simulate(PARTNERS, seats, games=games, first_seed=FIRST_SEED, rows="games")
        return run.rows["win_0"]

    gains = wins("learned") - wins(first_revision(PARTNERS))
    gain, reach = gains.mean(), 1.96 * gains.std() / games**0.5
    return {
        "Rules": f"`{PARTNERS!r}`, beside `{partner}`",
        "Wins": f"{100 * gain:+.1f} ± {100 * reach:.1f} points",
        "Must": "0 points" + " (missed)" * bool(gain < 0),
        "Aim": "2 points" + " (missed)" * bool(gain < 0.02),
    }


def pace(deals: int) -> Row:
    seats = ["learned", first_revision(PARTNERS)] * 2
    turns = [
        dk.match(PARTNERS, seats, deals=deals, first_seed=FIRST_SEED, threads=1) for _ in range(5)
    ]
    rates = [max(1000 / turn.entrants[at].ms_per_decision for turn in turns) for at in (0, 1)]
    return ratio_row("A decision", "decisions", rates, "the first revision", must=0.333, aim=1)
