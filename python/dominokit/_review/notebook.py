"""A review as a notebook shows it."""

from html import escape

from .. import _core
from .._render.svg import view_svg
from .._runs.output.plots import VERDICT_COLOURS
from .._runs.output.tabular import NO_FORMULAS, html_table
from ..words import Words
from .findings import Findings
from .telling import ReviewText

_WIDTH, _HEIGHT = 640, 180


def as_html(review: Findings) -> str:
    text = ReviewText(review, Words())
    table = html_table(text.rows(review.judgements))
    worst = (
        f"<h4>{escape(text.heading(each))}</h4>{view_svg(text.words, each.view)}"
        f"<p>{escape(text.instead(each))}</p>"
        for each in review.worst()
    )
    return (
        f'<div class="{NO_FORMULAS}"><h3>{escape(text.title())}</h3>'
        f"<p>{'<br>'.join(map(escape, text.summary()))}</p>"
        f"{_curve(review, text)}{''.join(worst)}"
        f"<details><summary>Every choice</summary>{table}</details></div>"
    )


def _curve(review: Findings, text: ReviewText) -> str:
    """Drawn here, so that a notebook needs no matplotlib."""
    curve = _core.review_curve(review._for_engine(), _WIDTH, _HEIGHT)
    grid = (
        f'<path d="M{curve["left"]:g} {y:g}H{curve["right"]:g}" stroke="grey" opacity=".4"/>'
        f'<text x="{curve["left"] - 6:g}" y="{y + 4:g}" text-anchor="end">{percent}%</text>'
        for percent, y in curve["levels"]
    )
    marks = (
        f'<circle cx="{mark["at"][0]:.1f}" cy="{mark["at"][1]:.1f}" r="5" '
        f'fill="{VERDICT_COLOURS[mark["verdict"]]}">'
        f"<title>{escape(text.heading(review.judgements[mark['judgement']]))}</title></circle>"
        for mark in curve["marks"]
    )
    points = " ".join(f"{x:.1f},{y:.1f}" for x, y in curve["points"])
    return (
        f'<svg viewBox="0 0 {_WIDTH} {_HEIGHT}" width="{_WIDTH}" style="max-width:100%" role="img" '
        'aria-label="The chance of winning through the game" font-size="12" fill="currentColor">'
        f'{"".join(grid)}<polyline points="{points}" fill="none" stroke="steelblue" '
        f'stroke-width="2"/>{"".join(marks)}</svg>'
    )
