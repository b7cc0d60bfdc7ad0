"""A result as a table: in a notebook, in pandas and in Polars."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import fields
from html import escape
from math import isfinite
from typing import Any, TypeAlias

from ..._base.checks import check_choice
from ..._base.errors import BadValue
from ..._base.extras import require
from ..._game.rules import Rules
from ..._strings import printable
from ..seeds import Seeds, ends_of

#: Columns by name.
Table: TypeAlias = Mapping[str, Any]
#: The classes that keep a notebook from reading `$` as the start of a formula.
NO_FORMULAS = "tex2jax_ignore mathjax_ignore"


class Tabular(ABC):
    @abstractmethod
    def _title(self) -> str: ...

    @abstractmethod
    def _tables(self) -> dict[str, Table]:
        """The summary first."""

    def to_pandas(self, table: str = "summary") -> Any:
        """The "summary", the "rows" or a tournament's "pairs", as a pandas DataFrame."""
        columns = self._table(table).items()
        # A cell of pandas can hold an array, but a column cannot have two dimensions.
        flat = {
            name: list(cells) if getattr(cells, "ndim", 1) > 1 else cells for name, cells in columns
        }
        return require("pandas", "pandas").DataFrame(flat)

    def to_polars(self, table: str = "summary") -> Any:
        """The same as a Polars DataFrame."""
        return require("polars", "polars").DataFrame(self._table(table))

    def _table(self, name: str) -> Table:
        tables = self._tables()
        check_choice("table", name, (*tables, *["rows"] * hasattr(self, "rows")))
        if (table := tables.get(name, getattr(self, "rows", None))) is None:
            raise BadValue("no_rows")
        return table

    def _repr_html_(self) -> str:
        tables = "".join(html_table(_for_reading(each)) for each in self._tables().values())
        return f'<div class="{NO_FORMULAS}"><p><b>{escape(self._title())}</b></p>{tables}</div>'


def title_of(rules: Rules, games: int, seeds: Seeds, complete: bool) -> str:
    first, last = ends_of(seeds)
    played = f"{games:,} games, seeds {first} to {last}"
    return f"{rules!r}: {played}" + " (stopped early)" * (not complete)


def columns_of(records: Iterable[Any], kind: Any) -> dict[str, list[Any]]:
    """A column for each field of the dataclass `kind`, and two for an interval."""
    records = list(records)
    columns: dict[str, list[Any]] = {}
    for name in (each.name for each in fields(kind) if each.repr):
        cells = [getattr(record, name) for record in records]
        if name.endswith("_ci"):
            columns |= {
                f"{name[:-3]}_{end}": [c[at] for c in cells]
                for at, end in enumerate(("low", "high"))
            }
        else:
            columns[name] = cells
    return columns


def html_table(rows: Sequence[Sequence[str]]) -> str:
    """The first row holds the headings."""

    def line(tag: str, cells: Sequence[str]) -> str:
        return "<tr>" + "".join(f"<{tag}>{escape(printable(c))}</{tag}>" for c in cells) + "</tr>"

    body = "".join(line("td", row) for row in rows[1:])
    return f"<table><thead>{line('th', rows[0])}</thead><tbody>{body}</tbody></table>"


def _for_reading(table: Table) -> list[Sequence[str]]:
    columns = []
    for name, cells in table.items():
        measure, _, end = name.rpartition("_")
        if end == "low":
            ends = zip(cells, table[f"{measure}_high"], strict=True)
            shown = (f"{_shown(measure, low)} to {_shown(measure, high)}" for low, high in ends)
            columns.append(["95% interval", *shown])
        elif end != "high" and any(cell is not None for cell in cells):
            heading = name.replace("_", " ").capitalize().replace("Ms", "Milliseconds")
            columns.append([heading, *(_shown(name, cell) for cell in cells)])
    return list(zip(*columns, strict=True)) or [[]]


def _shown(name: str, cell: object) -> str:
    if not isinstance(cell, float):
        return "" if cell is None else str(cell)
    styles = {"win_rate": ".2%", "rating": "+.0f", "mean_score": ".2f"}
    return format(cell, styles.get(name, ".4g")) if isfinite(cell) else "?"
