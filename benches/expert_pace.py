"""The time that the expert's usual effort takes, on one thread."""

from collections.abc import Iterator

import dominokit as dk
from expert_targets import TABLES
from matches import FIRST_SEED
from timing import Row

OTHER_TABLES = (
    (dk.Block(), ("expert", "classic"), 1200),
    (dk.FivesAndThrees(), ("expert", "classic"), 600),
)


def run(quick: bool) -> Iterator[Row]:
    for rules, seats, deals, *_ in (*TABLES, *OTHER_TABLES):
        count = 1 if quick else deals // (10 if rules.rounds == 1 else 40)
        result = dk.match(rules, seats, deals=count, first_seed=FIRST_SEED, threads=1)
        assert result.games >= count
        yield {
            "Rules": f"`{rules!r}`",
            "Players": str(len(seats)),
            "Games": f"{result.games:,}",
            "ms a decision": f"{result.entrants[0].ms_per_decision:.1f}",
        }
