"""The engine's columns as NumPy arrays, with who sat where, and each game's save."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import takewhile
from typing import TYPE_CHECKING, Any, TypeAlias

from ..._core import Game, NativePlan
from ..._saves.codec import encode, save_of, to_line
from ..._strings import printable
from ...limits import ENDINGS
from ..job import Job, Schedule
from ..move_rows import ARRAYS
from ..seeds import SecretSeeds
from ..start import game_from
from ..statistics.tally import Batch, Tally

if TYPE_CHECKING:
    from numpy.typing import NDArray as Column
else:
    # NumPy is loaded only when rows are asked for.
    from collections.abc import Sequence as Column

Rows: TypeAlias = dict[str, Column[Any]]
#: As the engine gives them.
Columns: TypeAlias = dict[str, bytes]

#: By a tile's number, and last for none. A spreadsheet would take "6-4" for a date.
_LEADS = (*(f"[{number % 16}|{number // 16}]" for number in range(256)), "")


def is_share(column: str) -> bool:
    return "win" in column.split("_")


def type_of(column: str) -> str:
    return ARRAYS.get(column, "float64" if is_share(column) else "int64")


def numbers(parts: Sequence[Columns], widths: Mapping[str, int] | None = None) -> Rows:
    """The parts end to end."""
    import numpy as np

    def joined(name: str) -> Column[Any]:
        kind = np.dtype(type_of(name)).newbyteorder("<")
        cells = np.concatenate([np.frombuffer(part[name], kind) for part in parts])
        return cells.reshape(-1, widths[name]) if widths and name in widths else cells

    return {name: joined(name) for name in (parts[0] if parts else ())}


def arrays(batches: Sequence[Batch]) -> Rows:
    import numpy as np

    def texts(batch: Batch, name: str) -> Column[Any]:
        return np.array(batch.labels[name], str).take(np.frombuffer(batch.columns[name], "<i8"))

    rows = numbers([batch.columns for batch in batches], batches[0].widths if batches else None)
    for name in batches[0].labels if rows else ():
        rows[name] = np.concatenate([texts(batch, name) for batch in batches])
    return rows


def batch_of(
    job: Job, tally: Tally, columns: Columns, moves: list[str], move_texts: Sequence[str] = ()
) -> Batch:
    names = tuple(map(printable, job.names))
    labels: dict[str, Sequence[str]] = {"rules": ("before", "after")} if job.after else {}
    if job.rows == "moves":
        labels |= {"player": names, "move": move_texts}
        return _with_seeds(job, Batch(tally, columns, labels, moves, job.widths))
    labels["ending"] = ENDINGS
    if "lead" in columns and job.has_round_details:
        labels["lead"] = _LEADS
    elif "lead" in columns:
        columns = {name: columns[name] for name in takewhile(lambda name: name != "lead", columns)}
    if columns and job.names_seats:
        rotation, *seats = _seating(job, numbers([columns]))
        players = {f"player_{seat}": column for seat, column in enumerate(seats)}
        labels |= dict.fromkeys(players, names)
        first = {"seed": columns["seed"]} | ({} if job.after else {"rotation": rotation})
        columns = first | columns | players
    return _with_seeds(job, Batch(tally, columns, labels, moves, {}))


def _with_seeds(job: Job, batch: Batch) -> Batch:
    """In a secret run the engine gives each deal's number, which would deal another game."""
    if not (batch.columns and isinstance(job.seeds, SecretSeeds)):
        return batch
    import numpy as np

    deals, places = np.unique(np.frombuffer(batch.columns["seed"], "<i8"), return_inverse=True)
    return batch._replace(
        columns=batch.columns | {"seed": places.astype("<i8").tobytes()},
        labels={**batch.labels, "seed": [*map(job.seeds.numbered, deals.tolist())]},
    )


def wanted_of(job: Job, decisions: Columns) -> Columns:
    """The engine's columns of decisions, less those that say nothing in this job."""
    rotates = job.names_seats and job.after is None
    unwanted = {*ARRAYS, *["rotation"] * (not rotates)} - {*job.widths}
    return {name: column for name, column in decisions.items() if name not in unwanted}


def _seating(job: Job, rows: Mapping[str, Column[Any]]) -> list[bytes]:
    """For each row, which of its deal's games it belongs to, and then the entrant in each seat."""
    import numpy as np

    games = np.cumsum(rows["round"] == 0) - 1 if "round" in rows else np.arange(len(rows["seed"]))
    rotation = games % len(job.schedule[0])
    lineups = _as_array(job.schedule)[(rows["seed"] - job.seed) % len(job.schedule), rotation]
    return [column.astype("<i8").tobytes() for column in (rotation, *lineups.T)]


@lru_cache(1)
def _as_array(schedule: Schedule) -> Column[Any]:
    import numpy as np

    return np.array(schedule)


def saves(job: Job, first_deal: int, moves: Iterable[str]) -> list[str]:
    """The saves that `domino play` would print for the games from `first_deal` on."""
    if job.start:
        plan, deals = NativePlan(job), enumerate(moves, first_deal)
        return [
            encode(game_from(plan.beginning(job.seed + at), job.seeds[at], m)) for at, m in deals
        ]
    table = save_of(Game(job.rules, job.seats, seed=job.seeds[0], computers=[True] * job.seats))
    numbered = zip(job.seeds[first_deal:], moves, strict=False)
    return [to_line(table | {"seed": seed, "moves": played}) for seed, played in numbered]
