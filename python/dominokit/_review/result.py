"""A review as data, as a plot and in a notebook."""

from dataclasses import dataclass, fields
from typing import Any

from .. import _core
from .._base.json_header import json_header
from .._game.display import plain
from .._runs.output.plots import Plot
from .._runs.output.tabular import Table, Tabular, columns_of
from ..words import Words
from .findings import VERDICTS, Findings, Judgement
from .notebook import as_html
from .telling import ReviewText


@dataclass(frozen=True)
class Review(Findings, Tabular):
    """A seat's choices and its luck. All are in the chance of winning the game, from 0 to 1."""

    def to_dict(self) -> dict[str, Any]:
        keys = [each.name for each in fields(Judgement) if each.name != "view"]
        summary = "seat playouts model infer mean_loss luck luck_ci deal_luck draw_luck chances"
        return {
            **json_header(),
            "expert_revision": _core.EXPERT_REVISION,
            **{name: plain(getattr(self, name)) for name in summary.split()},
            "judgements": [
                {key: plain(getattr(each, key)) for key in keys} for each in self.judgements
            ],
        }

    def plot(self) -> Any:
        """The chance of winning through the game, as a matplotlib figure."""
        return self._draw(Plot())

    def _draw(self, plot: Plot) -> Any:
        marks: dict[str, list[tuple[int, float]]] = {
            verdict: [(e.number, e.win_chance) for e in self.judgements if e.verdict == verdict]
            for verdict in VERDICTS
        }
        name = Words().seat_name(self._last, self.seat)
        return plot.review(self._last.rules, name, self.chances, self._deals, marks)

    def _title(self) -> str:
        return ReviewText(self, Words()).title()

    def _tables(self) -> dict[str, Table]:
        columns = columns_of(self.judgements, Judgement)
        return {
            "summary": columns | {name: [*map(str, columns[name])] for name in ("move", "best")}
        }

    def _repr_html_(self) -> str:
        return as_html(self)
