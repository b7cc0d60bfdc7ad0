"""A sheet that is written as SVG."""

import re
import unicodedata
from html import escape

from ..._game.tiles import LaidTile
from ..._strings import printable
from .pips import PIPS, Point, pip_width
from .sheet import PALETTE, RIGHT, Sheet

#: Pixels to a cell.
CELL = 40


class Canvas(Sheet):
    def __init__(self) -> None:
        super().__init__()
        self._under: list[str] = []
        self._over: list[str] = []

    def tile(self, laid: LaidTile, x: float, y: float, towards: int) -> None:
        self.hold(x, y, *((1, 0.5) if towards % 180 == RIGHT else (0.5, 1)))
        self._over.append(
            f'<g data-tile="{laid.tile}" transform="translate({_px(x, y)}) rotate({towards})">'
            f'<rect x="-38.5" y="-19" width="77" height="38" rx="6" {_paint("tile", "rim")}/>'
            f'<path d="M0-14V14" stroke-width="1.5" {_paint(None, "edge")}/>'
            f"{_pips(laid.touching, -0.48)}{_pips(laid.open, 0.48)}</g>"
        )

    def end(self, place: int, number: int, x: float, y: float, *, owed: bool) -> None:
        self._over.append(
            f'<g data-place="{place}" transform="translate({_px(x, y)})">'
            f'<circle class="ring" r="19" stroke-width="{4 if owed else 2}" '
            f"{_paint('end', 'marker' if owed else 'cord')}/>"
            '<text y="7.5" font-size="21" font-weight="700" text-anchor="middle" '
            f"{_paint('chalk')}>{number}</text></g>"
        )

    def marker(self, x: float, y: float) -> None:
        self.hold(x, y, 0.5, 0.4)
        self._over.append(
            f'<g class="marker" transform="translate({_px(x, y)})" {_paint("marker")}>'
            '<path d="M-18-13h16v8H7v-8h7v8h3V3l4 5h-37V-9h-2z"/>'
            '<circle cx="-9" cy="9" r="5.5"/><circle cx="3" cy="10" r="4"/>'
            '<circle cx="12" cy="10" r="4"/></g>'
        )

    def label(self, text: str, x: float, y: float, most: float, colour: str = "chalk") -> None:
        if _width(text) > most:
            while text and _width(f"{text}…") > most:
                text = text[:-1]
            text += "…"
        self.hold(x + _width(text) / 2, y, _width(text) / 2, 0.4)
        self._over.append(
            f'<text transform="translate({_px(x, y + 0.2)})" font-size="20" font-weight="600" '
            f"{_paint(colour)}>{_text(text)}</text>"
        )

    def cord(self, *points: Point) -> None:
        for point in points:
            self.hold(*point)
        path = "L".join(_px(*point) for point in points)
        self._under.append(f'<path d="M{path}" stroke-width="3" {_paint(None, "cord")}/>')

    def svg(self, title: str, *, margin: float = 0.4, felt: bool = True) -> str:
        left, top, right, bottom = self.bounds()
        x, y = _px(left - margin), _px(top - margin)
        width, height = _px(right - left + 2 * margin), _px(bottom - top + 2 * margin)
        size = f'width="{width}" height="{height}"'
        cloth = f'<rect x="{x}" y="{y}" {size} rx="14" {_paint("felt")}/>' if felt else ""
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{x} {y} {width} {height}" {size} '
            f'role="img" aria-label="{_text(title)}" font-family="system-ui,sans-serif" '
            'stroke-linecap="round" stroke-linejoin="round">'
            f"{cloth}{''.join(self._under + self._over)}</svg>"
        )


def _px(*lengths: float) -> str:
    return " ".join(f"{round(length * CELL, 1):g}" for length in lengths)


def _paint(fill: str | None, stroke: str | None = None) -> str:
    # The attributes serve viewers that know no CSS variables.
    parts = {part: name for part, name in (("fill", fill), ("stroke", stroke)) if name}
    plain = {"fill": "none"} | {part: PALETTE[name] for part, name in parts.items()}
    style = ";".join(f"{part}:var(--dk-{name},{plain[part]})" for part, name in parts.items())
    return " ".join(f'{key}="{value}"' for key, value in (plain | {"style": style}).items())


def _pips(number: int, middle: float) -> str:
    # A stroke of no length with round caps is a dot, so one path holds a whole half.
    dots = "".join(f"M{_px(middle + x, y)}h0" for x, y in PIPS[number])
    width = _px(pip_width(number))
    return f'<path class="pips" d="{dots}" stroke-width="{width}" {_paint(None, f"pip-{number}")}/>'


def _width(text: str) -> float:
    """An estimate, since the font is the viewer's."""
    return 0.87 * sum(
        0.58 if unicodedata.east_asian_width(each) in "WF" or each in "MWmw@" else
        0.42 if each.isupper() else 0.2 if each in " 'iljtfr" else 0.38
        for each in text
    )  # fmt: skip


def _text(text: str) -> str:
    return escape(re.sub("[\ufffe\uffff]", "\ufffd", printable(text)))
