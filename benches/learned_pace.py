"""The time of a decision by `learned`, beside the expert's in the same games, on one thread."""

from collections.abc import Iterator

import dominokit as dk
from expert_targets import TABLES
from matches import FIRST_SEED
from timing import Row, ratio_row


def run(quick: bool) -> Iterator[Row]:
    for rules, seats, deals, _, _ in TABLES:
        count = 1 if quick else max(deals // (20 if rules.rounds == 1 else 100), 1)
        turns = [
            [
                rate(rules, seats, player, times * count)
                for player, times in (("learned", 1000), ("expert", 1))
            ]
            for _ in range(1 if quick else 3)
        ]
        best = [max(rates) for rates in zip(*turns, strict=True)]
        yield ratio_row(
            f"`{rules!r}`, {len(seats)} players", "decisions", best, "`expert`", must=500, aim=3000
        )


def rate(rules: dk.Rules, seats: tuple[str, ...], player: str, deals: int) -> float:
    seated = [player if seat == "expert" else seat for seat in seats]
    taken = (
        dk.match(rules, seated, deals=deals, first_seed=FIRST_SEED, threads=1)
        .entrants[0]
        .ms_per_decision
    )
    assert taken
    return 1000 / taken
