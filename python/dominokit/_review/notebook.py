"""A review as a notebook shows it."""

from html import escape

from .._render.svg import view_svg
from .._runs.plots import VERDICT_COLOURS
from .._runs.tabular import NO_FORMULAS, html_table
from ..words import Words
from .findings import Findings
from .telling import Teller

_WIDTH, _HEIGHT, _LEFT, _MARGIN = 640, 180, 44, 12


def as_html(review: Findings) -> str:
    teller = Teller(review, Words())
    table = html_table(teller.rows(review.judgements))
    worst = (
        f"<h4>{escape(teller.heading(each))}</h4>{view_svg(teller.words, each.view)}"
        f"<p>{escape(teller.instead(each))}</p>"
        for each in review.worst()
    )
    return (
        f'<div class="{NO_FORMULAS}"><h3>{escape(teller.title())}</h3>'
        f"<p>{'<br>'.join(map(escape, teller.summary()))}</p>"
        f"{_curve(review, teller)}{''.join(worst)}"
        f"<details><summary>Every choice</summary>{table}</details></div>"
    )


def _curve(review: Findings, teller: Teller) -> str:
    """Drawn here, so that a notebook needs no matplotlib."""
    first, last = review.chances[0][0], review.chances[-1][0]

    def x(move: int) -> float:
        return round(_LEFT + (_WIDTH - _LEFT - _MARGIN) * (move - first) / max(last - first, 1), 1)

    def y(chance: float) -> float:
        return round(_MARGIN + (_HEIGHT - 2 * _MARGIN) * (1 - chance), 1)

    grid = (
        f'<path d="M{_LEFT} {y(level)}H{_WIDTH - _MARGIN}" stroke="grey" opacity=".4"/>'
        f'<text x="{_LEFT - 6}" y="{y(level) + 4}" text-anchor="end">{level:.0%}</text>'
        for level in (0, 0.5, 1)
    )
    marks = (
        f'<circle cx="{x(each.number)}" cy="{y(each.win_chance)}" r="5" '
        f'fill="{VERDICT_COLOURS[each.verdict]}">'
        f"<title>{escape(teller.heading(each))}</title></circle>"
        for each in review.judgements
        if each.verdict
    )
    points = " ".join(f"{x(move)},{y(chance)}" for move, chance in review.chances)
    return (
        f'<svg viewBox="0 0 {_WIDTH} {_HEIGHT}" width="{_WIDTH}" style="max-width:100%" role="img" '
        'aria-label="The chance of winning through the game" font-size="12" fill="currentColor">'
        f'{"".join(grid)}<polyline points="{points}" fill="none" stroke="steelblue" '
        f'stroke-width="2"/>{"".join(marks)}</svg>'
    )
