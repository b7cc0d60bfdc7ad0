"""A game as an array of pixels, for videos of an agent's play."""

from cmath import phase, rect
from itertools import pairwise
from math import radians
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from .._core import Game
from .._game.tiles import LaidTile
from ..words import Words
from .svg.drawing import draw_with_hands
from .svg.pips import PIPS, Point, pip_width
from .svg.sheet import PALETTE, Sheet

Frame: TypeAlias = NDArray[np.uint8]
_Places: TypeAlias = NDArray[np.floating]

#: Every frame of a video must have one size.
WIDTH, HEIGHT = 960, 720
_MOST_PIXELS_A_CELL, _MARGIN = 40, 0.4

# Five rows of three dots, an octal digit a row.
_GLYPHS = dict(
    zip(
        "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ -.:?",
        (
            "75557", "26227", "71747", "71317", "55711", "74717", "74757", "71122", "75757",
            "75717", "25755", "65656", "34443", "65556", "74647", "74644", "34553", "55755",
            "72227", "11152", "55655", "44447", "57755", "65555", "25552", "65644", "25573",
            "65655", "34216", "72222", "55557", "55552", "55775", "55255", "55222", "71247",
            "00000", "00700", "00002", "02020", "61202",
        ),
        strict=True,
    )
)  # fmt: skip
_DOT = 0.08


def frame(game: Game) -> Frame:
    """The table, every hand and the totals, as rows of red, green and blue."""
    raster, words = _Raster(), Words()
    draw_with_hands(raster, words, game, None, enumerate(game.hands))
    left, _, _, bottom = raster.bounds()
    raster.label(" - ".join(map(str, game.totals)), left, bottom + 0.8, 28)
    return raster.pixels()


class _Box(NamedTuple):
    """Every shape is a box with round corners. Points are complex, so that a product turns them."""

    colour: str
    middle: complex
    #: From the middle to a corner, before it is turned.
    reach: complex
    corner: float = 0
    turn: complex = 1

    @classmethod
    def disc(cls, colour: str, middle: complex, radius: float) -> "_Box":
        return cls(colour, middle, complex(radius, radius), radius)

    def paint(self, image: Frame, xs: _Places, ys: _Places) -> None:
        """`xs` and `ys` say where the image's columns and rows lie."""
        pixel = xs[1] - xs[0]
        around = np.array([-1, 1]) * (abs(self.reach) + pixel)
        columns = slice(*xs.searchsorted(self.middle.real + around))
        rows = slice(*ys.searchsorted(self.middle.imag + around))
        points = (xs[columns] + 1j * ys[rows, None] - self.middle) / self.turn
        across = abs(points.real) - self.reach.real + self.corner
        down = abs(points.imag) - self.reach.imag + self.corner
        outside = np.hypot(across.clip(0), down.clip(0)) + np.maximum(across, down).clip(max=0)
        covered = (0.5 - (outside - self.corner) / pixel).clip(0, 1)[..., None]
        mixed = image[rows, columns] * (1 - covered) + _rgb(self.colour) * covered
        image[rows, columns] = mixed.round()


class _Raster(Sheet):
    def __init__(self) -> None:
        super().__init__()
        self._boxes: list[_Box] = []

    def tile(self, laid: LaidTile, x: float, y: float, towards: int) -> None:
        self.hold(x, y, 1, 1)
        at, turn = complex(x, y), rect(1, radians(towards))
        self._boxes += [
            _Box("rim", at, 0.98 + 0.49j, 0.16, turn),
            _Box("tile", at, 0.95 + 0.46j, 0.14, turn),
            _Box("edge", at, 0.02 + 0.35j, 0, turn),
        ]
        self._boxes += [
            _Box.disc(f"pip-{number}", at + (half + complex(*pip)) * turn, pip_width(number) / 2)
            for number, half in ((laid.touching, -0.48), (laid.open, 0.48))
            for pip in PIPS[number]
        ]

    def end(self, place: int, number: int, x: float, y: float, *, owed: bool) -> None:
        at, ring = complex(x, y), "marker" if owed else "cord"
        self._boxes += [_Box.disc(ring, at, 0.5), _Box.disc("end", at, 0.44)]
        self.label(str(number), x - (2 * len(str(number)) - 0.5) * _DOT, y, 1)

    def marker(self, x: float, y: float) -> None:
        self.hold(x, y, 0.5, 0.4)
        at = complex(x, y)
        self._boxes += [
            _Box("marker", at, 0.45 + 0.12j),
            _Box("marker", at - 0.25 - 0.15j, 0.2 + 0.18j),
            _Box("marker", at + 0.25 - 0.15j, 0.08 + 0.18j),
            *(_Box.disc("marker", at + wheel + 0.22j, 0.14) for wheel in (-0.25, 0.25)),
        ]

    def label(self, text: str, x: float, y: float, most: float, colour: str = "chalk") -> None:
        for at, letter in enumerate(text.upper()[: int(most / (4 * _DOT))]):
            corner = complex(x + (4 * at + 0.5) * _DOT, y - 2 * _DOT)
            self.hold(corner.real, y, 3 * _DOT, 0.4)
            self._boxes += [
                _Box(colour, corner + complex(column, row) * _DOT, (0.6 + 0.6j) * _DOT)
                for row, dots in enumerate(_GLYPHS.get(letter, _GLYPHS["?"]))
                for column in range(3)
                if int(dots) & 4 >> column
            ]

    def cord(self, *points: Point) -> None:
        for start, stop in pairwise(complex(*point) for point in points):
            half = (stop - start) / 2
            reach = abs(half) + 0.04 + 0.04j
            self._boxes.append(_Box("cord", start + half, reach, 0, rect(1, phase(half))))

    def pixels(self) -> Frame:
        left, top, right, bottom = self.bounds()
        wide, tall = right - left + 2 * _MARGIN, bottom - top + 2 * _MARGIN
        scale = min(WIDTH / wide, HEIGHT / tall, _MOST_PIXELS_A_CELL)
        xs = (np.arange(WIDTH) - (WIDTH - 1) / 2) / scale + (left + right) / 2
        ys = (np.arange(HEIGHT) - (HEIGHT - 1) / 2) / scale + (top + bottom) / 2
        image = np.full((HEIGHT, WIDTH, 3), _rgb("felt"))
        for box in self._boxes:
            box.paint(image, xs, ys)
        return image


def _rgb(colour: str) -> Frame:
    return np.frombuffer(bytes.fromhex(PALETTE[colour][1:]), np.uint8)
