"""The same deals under two sets of rules, as sums and as one set of rows."""

from collections.abc import Mapping

from ... import _core
from .rows import Columns, Rows, is_share, numbers


def measures(seats: int) -> list[str]:
    by_seat = (f"{name}_{seat}" for name in ("score", "win") for seat in range(seats))
    return ["moves", "rounds", "blocked_rounds", *by_seat]


def unit_of(measure: str) -> int:
    """Shares of a win are counted in whole units, so that the sums are exact."""
    return _core.WIN if is_share(measure) else 1


def sums_of(before: Rows, after: Rows, seats: int) -> dict[str, int]:
    sums: dict[str, int] = {}
    for measure in measures(seats):
        old, new = (
            (games[measure] * unit_of(measure)).round().astype("i8") for games in (before, after)
        )
        parts = {"before": old, "after": new, "differences_squared": (new - old) ** 2}
        sums |= {f"{measure}.{name}": int(part.sum()) for name, part in parts.items()}
    return sums


def interleaved(before: list[Columns], after: list[Columns], widths: Mapping[str, int]) -> Columns:
    """Seed by seed, so that no way of splitting the run changes the order."""
    import numpy as np

    rows, first = numbers([*before, *after], widths), sum(len(part["seed"]) for part in before) // 8
    order = np.argsort(rows["seed"], kind="stable")
    ordered = {name: column[order].tobytes() for name, column in rows.items()}
    return {"seed": ordered["seed"], "rules": (order >= first).astype("<i8").tobytes()} | ordered


def with_one_list_of_moves(
    parts: list[tuple[Columns, list[str]]],
) -> tuple[list[Columns], list[str]]:
    """Each part numbers its moves by a list of its own. Here they share one."""
    import numpy as np

    texts = sorted({text for _, own in parts for text in own})

    def renumbered(columns: Columns, own: list[str]) -> Columns:
        places = np.array([texts.index(text) for text in own], "<i8")
        return columns | {"move": places[np.frombuffer(columns["move"], "<i8")].tobytes()}

    return [renumbered(*part) for part in parts], texts
