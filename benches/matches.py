"""A match as a row of a table."""

from pathlib import Path

import dominokit as dk
from dominokit._players.player import Player
from timing import Row

#: The expert was tuned on seeds below this one, and training deals only from 2**31 up.
FIRST_SEED = 1_000_000_000


def first_revision(rules: dk.Rules) -> dk.Model:
    """Revision 1 of `learned`, which has no trunk."""
    folder = Path(__file__).with_name("learned-revision-1")
    return dk.Model.load(folder / f"{rules.game}.safetensors")


def sides_of(rules: dk.Rules, seats: int) -> int:
    return 2 if rules.options().get("teams") else seats


def against(rules: dk.Rules, seats: int, player: Player, opponent: Player) -> list[Player]:
    """`player` holds the first side's seats, and `opponent` the rest."""
    return [opponent if seat % sides_of(rules, seats) else player for seat in range(seats)]


def match_row(
    rules: dk.Rules,
    seats: list[Player],
    deals: int,
    *,
    must: float | None = None,
    aim: float | None = None,
) -> Row:
    """How the first of `seats` does against the other player there."""
    result = dk.match(rules, seats, deals=deals, first_seed=FIRST_SEED)
    player, opponent = result.entrants
    held = seats.count(seats[0])
    shares = player.win_rate * held + opponent.win_rate * (len(seats) - held)
    assert abs(shares - result.fair_share * len(seats)) < 1e-9
    row = {
        "Rules": f"`{rules!r}`",
        "Player": f"`{player.player}`",
        "Against": f"{len(seats) - held} `{opponent.player}`",
        "Deals": f"{deals:,}",
        "Games": f"{result.games:,}",
        "Fair share": f"{result.fair_share:.0%}",
        "Wins": f"{player.win_rate:.1%}",
        "95% interval": " to ".join(f"{end:.1%}" for end in player.win_rate_ci),
    }
    for heading, wanted in ("Must", must), ("Aim", aim):
        if wanted is not None:
            row[heading] = f"{100 * wanted:g}%" + ("" if player.win_rate >= wanted else " (missed)")
    return row
