"""The expert against the search player of `dominoes`, in that package's game."""

from collections.abc import Iterator

from dominoes_peer import RULES, search_player
from matches import match_row
from timing import Row


def run(quick: bool) -> Iterator[Row]:
    deals = 2 if quick else 250
    yield match_row(RULES, [search_player, "heaviest"] * 2, deals)
    yield match_row(RULES, ["expert", search_player] * 2, deals)
