"""`ratings`: those of players whose results already exist."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field
from numbers import Real
from os import PathLike
from typing import Any

from ..._base.checks import check_type, checked_flag, checked_items
from ..._base.errors import BadValue, DominoError
from ..._base.files import checked_path
from ..._base.json_header import json_header
from ..._strings import STRINGS, fill, phrase
from ..output.results import ResultsReader
from ..output.tabular import Table, Tabular, columns_of
from ..statistics import strengths
from ..statistics.ratings import Rating

_MOST_FILES = 10_000
_HIGHEST_ANCHOR = 1_000_000


@dataclass(frozen=True)
class Ratings(Tabular):
    """What `ratings` found."""

    #: The best first. Partners who were never apart have one, as `Ann+Cy`.
    ratings: tuple[Rating, ...]
    #: The games that they rest on.
    games: int
    #: For each player that has none, a word that says why, such as "never_lost".
    unrated: dict[str, str] = field(hash=False)

    def to_dict(self) -> dict[str, Any]:
        """The ratings as plain data."""
        return json_header() | asdict(self)

    def _title(self) -> str:
        reasons = (fill(STRINGS["en"][f"unrated.{why}"], name=n) for n, why in self.unrated.items())
        return " ".join([f"Ratings from {self.games:,} games.", *reasons])

    def _tables(self) -> dict[str, Table]:
        return {"summary": columns_of(self.ratings, Rating)}


def ratings(
    files: str | PathLike[str] | Iterable[str | PathLike[str]],
    *,
    anchor: Mapping[str, float] | None = None,
    lowest_wins: bool = False,
) -> Ratings:
    """Ratings on the Elo scale, from the rows of runs or from a club's CSV files.

    `anchor` holds one player at a rating. Where a file has scores and names no winner, the higher
    wins, unless `lowest_wins`.
    """
    paths = [files] if isinstance(files, str | PathLike) else files
    fixed, reader = _checked_anchor(anchor), ResultsReader(checked_flag("lowest_wins", lowest_wins))
    for path in checked_items("files", paths, "paths", _MOST_FILES):
        reader.read(checked_path(path))
    joined = strengths.with_fixed_pairs_joined(reader.results)
    results, unrated = strengths.without_the_endless(joined)
    if not results:
        causes = (
            phrase(f"unrated.{why}", name=name)
            for name, why in unrated.items()
            if why.startswith("never")
        )
        raise DominoError("nobody_rated", cause=next(causes, phrase("unrated.no_games")))
    if fixed and fixed[0] not in (rated := strengths.players_of(results)):
        name = "+".join(sorted(map(reader.name_like, fixed[0].split("+"))))
        if name in unrated:
            raise DominoError("anchor_unrated", cause=phrase(f"unrated.{unrated[name]}", name=name))
        if name not in rated:
            raise BadValue("no_such_player", value=fixed[0][:40], known=", ".join(rated))
        fixed = name, fixed[1]
    fitted = sorted(strengths.fit(results, fixed), key=lambda each: (-each.rating, each.player))
    return Ratings(tuple(fitted), results.total(), unrated)


def _checked_anchor(anchor: Mapping[str, float] | None) -> tuple[str, float] | None:
    check_type("anchor", anchor, Mapping | None, 'a mapping such as {"Ann": 1500}')
    if anchor is None:
        return None
    name, rating = next(iter(anchor.items()), ("", 0))
    check_type("anchor's name", name, str, "text")
    check_type("anchor's rating", rating, Real, "a number")
    if len(anchor) != 1 or not abs(rating) <= _HIGHEST_ANCHOR:
        raise BadValue("not_an_anchor", most=_HIGHEST_ANCHOR)
    return name, float(rating)
