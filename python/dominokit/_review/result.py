"""A review as data, as a plot and in a notebook."""

from dataclasses import fields
from os import PathLike
from typing import Any

from .. import _core
from .._base.json_header import json_header
from .._game.display import plain
from .._runs.plots import Plot
from ..words import Words
from .findings import VERDICTS, Findings, Judgement
from .notebook import as_html


class Review(Findings):
    """A seat's choices and its luck. All are in the chance of winning the game, from 0 to 1."""

    def to_dict(self) -> dict[str, Any]:
        keys = [each.name for each in fields(Judgement) if each.name != "view"]
        summary = "seat playouts mean_loss luck luck_ci deal_luck draw_luck chances"
        return {
            **json_header(),
            "expert_revision": _core.EXPERT_REVISION,
            **{name: plain(getattr(self, name)) for name in summary.split()},
            "judgements": [
                {key: plain(getattr(each, key)) for key in keys} for each in self.judgements
            ],
        }

    def plot(self, path: str | PathLike[str]) -> None:
        """Draw the chance through the game to a .png, .svg or .pdf. It needs the extra `plot`."""
        self._draw(Plot(path))

    def _draw(self, plot: Plot) -> None:
        marks: dict[str, list[tuple[int, float]]] = {
            verdict: [(e.number, e.win_chance) for e in self.judgements if e.verdict == verdict]
            for verdict in VERDICTS
        }
        name = Words().seat_name(self._last, self.seat)
        plot.review(self._last.rules, name, self.chances, self._deals, marks)

    def _repr_html_(self) -> str:
        return as_html(self)
