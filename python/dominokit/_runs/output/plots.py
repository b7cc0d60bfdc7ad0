"""Pictures of results. They are in English, since matplotlib ships no Japanese font."""

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Any, Self

from ..._base.errors import BadValue
from ..._base.extras import require
from ..._base.files import check_unused, replacing, writable_path
from ..._base.intervals import Interval
from ..._game.rules import Rules
from ..._strings import printable
from ...words import Words
from ..job import Job, fair_share
from ..statistics.ratings import Rating
from ..statistics.standing import Standing, standings
from ..statistics.tally import Tally

_KINDS = (".png", ".svg", ".pdf")
_MOST_BINS = 40

#: The games of training, and how the model then did.
Point = tuple[int, Standing]
Estimate = tuple[float, Interval]
VERDICT_COLOURS = {"inaccuracy": "goldenrod", "mistake": "darkorange", "blunder": "crimson"}


class Plot:
    """A picture to come. Its file, if any, and matplotlib are checked before the run, not after."""

    def __init__(self, path: str | PathLike[str] | None = None, overwrite: bool = False) -> None:
        self._path = None if path is None else writable_path(path)
        if self._path and self._path.suffix.lower() not in _KINDS:
            raise BadValue("file_kind", path=str(path), allowed=", ".join(_KINDS))
        if self._path:
            check_unused(self._path, overwrite)
        require("matplotlib.figure", "plot")
        from .figure import NotebookFigure

        self._figure: Any = NotebookFigure(layout="constrained")

    @classmethod
    def to(cls, path: str | PathLike[str] | None, overwrite: bool) -> Self | None:
        return None if path is None else cls(path, overwrite)

    def simulation(self, job: Job, tally: Tally) -> None:
        scores, wins = self._figure.subplots(1, 2, width_ratios=(3, 2))
        labels = [f"seat {seat}: {_label(name)}" for seat, name in enumerate(job.names)]
        counts = [each.score_counts for each in tally.entrants]
        _draw_distributions(scores, labels, counts, job.rules)
        _draw_win_rates(wins, labels, standings(job, tally), fair_share(job.rules, job.seats))
        self._save(job.rules, f"{job.seats} players, {tally.games:,} games", 11, 4.2)

    def seats(self, rules: Rules, games: int, seats: Sequence[Standing]) -> Any:
        scores, wins = self._figure.subplots(1, 2, sharey=True)
        labels = [f"seat {seat}: {_label(each.player)}" for seat, each in enumerate(seats)]
        _draw_intervals(scores, labels, [(e.mean_score, e.mean_score_ci) for e in seats], "{:.1f}")
        scores.set_xlabel(f"Mean score, with its 95% interval\n({_better(rules)} is better)")
        _draw_win_rates(wins, labels, seats, fair_share(rules, len(seats)))
        return self._save(rules, f"{len(seats)} players, {games:,} games", 10, 1.6 + len(seats) / 2)

    def match(self, rules: Rules, seats: int, deals: int, entrants: Sequence[Standing]) -> Any:
        labels = [_label(each.player) for each in entrants]
        _draw_win_rates(self._figure.subplots(), labels, entrants, fair_share(rules, seats))
        return self._save(rules, f"{seats} players, {deals:,} deals", 7, 1.6 + len(labels) / 2)

    def comparison(self, rules: Rules, games: int, changes: Mapping[str, Estimate]) -> Any:
        """A panel for each kind of measure, since each has its own scale."""
        kinds: dict[str, dict[str, Estimate]] = {}
        for measure, change in changes.items():
            kinds.setdefault(measure.rstrip("_01234567"), {})[measure] = change
        heights = [len(each) + 0.5 for each in kinds.values()] or [1]
        panels = self._figure.subplots(len(heights), height_ratios=heights, squeeze=False)[:, 0]
        for axes, each in zip(panels, kinds.values(), strict=False):
            _draw_intervals(axes, list(each), list(each.values()), "{:+.3g}")
            axes.axvline(0, color="grey", linestyle=":", zorder=0)
        panels[-1].set_xlabel("After less before, for a game, with the 95% interval")
        return self._save(rules, f"{games:,} games", 7, 1.6 + sum(heights) / 2)

    def tournament(self, rules: Rules, seats: int, games: int, ratings: Sequence[Rating]) -> Any:
        axes, labels = self._figure.subplots(), [_label(each.player) for each in ratings]
        _draw_intervals(axes, labels, [(e.rating, e.rating_ci) for e in ratings], "{:+.0f}")
        axes.set_xlabel("Rating (Elo scale), with its 95% interval")
        return self._save(rules, f"{seats} players, {games:,} games", 7, 1.6 + len(labels) / 2)

    def training(self, rules: Rules, seats: int, curve: Sequence[Point], opponent: str) -> None:
        axes, games = self._figure.subplots(), [played for played, _ in curve]
        axes.fill_between(games, *zip(*(e.win_rate_ci for _, e in curve), strict=True), alpha=0.2)
        axes.plot(games, [each.win_rate for _, each in curve], "o-", markersize=4)
        axes.axhline(fair_share(rules, seats), color="grey", linestyle=":", zorder=0)
        axes.set_xlabel("Games of training (dotted: the fair share)")
        axes.set_ylabel(f"Wins against {_label(opponent)}, with the 95% interval")
        axes.xaxis.set_major_formatter("{x:,.0f}")
        axes.locator_params(axis="x", nbins=6)
        axes.yaxis.set_major_formatter(_percent)
        self._save(rules, f"{seats} players", 7, 4.2)

    def review(
        self,
        rules: Rules,
        name: str,
        chances: Sequence[tuple[int, float]],
        deals: Sequence[int],
        marks: Mapping[str, Sequence[tuple[int, float]]],
    ) -> Any:
        axes = self._figure.subplots()
        axes.plot(*zip(*chances, strict=True), linewidth=1.6)
        for move in deals:
            axes.axvline(move, color="grey", linestyle=":", linewidth=0.8, zorder=0)
        for (label, points), marker in zip(marks.items(), "osX", strict=True):
            if points:
                axes.plot(
                    *zip(*points, strict=True), marker, color=VERDICT_COLOURS[label], label=label
                )
        if any(marks.values()):
            axes.legend(frameon=False)
        axes.set_xlabel("Moves made" + " (dotted: a new deal)" * bool(deals))
        axes.set_ylabel("Chance of winning the game")
        axes.set_ylim(-0.02, 1.02)
        axes.locator_params(axis="x", integer=True)
        axes.yaxis.set_major_formatter(_percent)
        return self._save(rules, f"as {_label(name)} saw it", 8, 4.2)

    def _save(self, rules: Rules, size: str, width: float, height: float) -> Any:
        words = Words()
        self._figure.suptitle(f"{words.game_name(rules)}, {words.set_name(rules).lower()}, {size}")
        self._figure.set_size_inches(width, height)
        for axes in self._figure.axes:
            axes.spines[["top", "right"]].set_visible(False)
        if self._path:
            with replacing(self._path) as file:
                self._figure.write(file, self._path.suffix[1:].lower())
        return self._figure


def _better(rules: Rules) -> str:
    return "lower" if rules.lowest_wins else "higher"


def _label(name: str) -> str:
    # A dollar sign would start a formula.
    return printable(name[:40]).replace("$", r"\$")


def _draw_distributions(
    axes: Any, labels: Sequence[str], score_counts: Sequence[Mapping[int, int]], rules: Rules
) -> None:
    import numpy as np

    scores = np.array(sorted({score for counts in score_counts for score in counts}))
    # Bins are a whole number of scoring steps wide, or All Fives would look like a comb.
    step = int(np.gcd.reduce(scores)) or 1
    width = step * ((scores[-1] - scores[0]) // (step * _MOST_BINS) + 1)
    edges = np.arange(scores[0], scores[-1] + width + 1, width) - step / 2
    for label, counts in zip(labels, score_counts, strict=True):
        heights, _ = np.histogram(list(counts), edges, weights=list(counts.values()))
        axes.stairs(heights / heights.sum(), edges, label=label, linewidth=1.6)
    axes.set_xlabel(f"Final score ({_better(rules)} is better)")
    axes.set_ylabel("Share of games")
    axes.yaxis.set_major_formatter("{x:.0%}")
    axes.yaxis.get_major_locator().set_params(steps=[1, 2, 5, 10])
    axes.legend(frameon=False)


def _draw_win_rates(
    axes: Any, labels: Sequence[str], rows: Sequence[Standing], fair: float
) -> None:
    _draw_intervals(axes, labels, [(each.win_rate, each.win_rate_ci) for each in rows], "{:.1%}")
    axes.axvline(fair, color="grey", linestyle=":", zorder=0)
    axes.set_xlabel("Win rate, with its 95% interval\n(dotted: the fair share)")
    axes.xaxis.set_major_formatter(_percent)
    axes.locator_params(axis="x", nbins=5)


def _percent(share: float, _: object) -> str:
    # As many decimals as the ticks need: a long run's differ by less than a tenth of a point.
    return f"{round(100 * share, 6) + 0:g}%"


def _draw_intervals(
    axes: Any, labels: Sequence[str], values: Sequence[Estimate], style: str
) -> None:
    for row, (value, interval) in enumerate(values):
        axes.plot(interval, (row, row), "|-", color=f"C{row}", linewidth=2, markersize=9)
        axes.plot(value, row, "o", color=f"C{row}", markersize=5)
        above = {"xytext": (0, 8), "textcoords": "offset points", "ha": "center"}
        axes.annotate(style.format(value), (value, row), **above)
    axes.set_yticks(range(len(labels)), labels)
    axes.set_ylim(len(labels) - 0.5, -0.7)
    axes.margins(x=0.1)
