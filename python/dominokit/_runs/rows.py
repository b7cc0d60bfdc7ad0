"""The engine's columns as NumPy arrays, and each game's save."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, TypeAlias

from .._core import Game
from .._saves.codec import save_of, to_line
from ..limits import ENDINGS
from .job import Job
from .tally import Batch

if TYPE_CHECKING:
    from numpy.typing import NDArray as Column
else:
    # NumPy is loaded only when rows are asked for.
    from collections.abc import Sequence as Column

Rows: TypeAlias = dict[str, Column[Any]]


def is_share(column: str) -> bool:
    return column.startswith("win_")


def arrays(batches: Iterable[Batch]) -> Rows:
    import numpy as np

    parts = [batch.columns for batch in batches]
    rows: Rows = {}
    for name in parts[0] if parts else ():
        cells = bytearray().join(part[name] for part in parts)
        rows[name] = np.frombuffer(cells, "<f8" if is_share(name) else "<i8")
    if rows:
        rows["ending"] = np.array(ENDINGS)[rows["ending"]]
    return rows


def saves(job: Job, first_deal: int, moves: Iterable[str]) -> list[str]:
    """The saves that `domino play` would print for the games from `first_deal` on."""
    table = save_of(Game(job.rules, job.seats, seed=0, computers=[True] * job.seats))
    numbered = enumerate(moves, job.seed + first_deal)
    return [to_line(table | {"seed": seed, "moves": played}) for seed, played in numbered]
