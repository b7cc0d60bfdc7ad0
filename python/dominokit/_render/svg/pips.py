"""Where each number's pips go, and their colour."""

Point = tuple[float, float]

# As in boxed sets, each number has its own colour: a 13 is hard to tell from a 14 by counting.
COLOURS = (
    "#222222", "#0f7f9c", "#2b8032", "#cf2b2b", "#7d4a1e", "#1f4bb8", "#a87400", "#8a35b5",
    "#0b6b57", "#30344a", "#d9590b", "#8c1538", "#5c6873", "#d02a86", "#64780d", "#4d3fd1",
)  # fmt: skip


def _rows(*counts: int) -> list[Point]:
    """Three rows along the tile, of so many pips each."""
    spans = {1: 0.0, 2: 0.2, 3: 0.54, 4: 0.62}
    return [
        (spans[count] * (index / max(count - 1, 1) - 0.5), y)
        for count, y in zip(counts, (-0.27, 0, 0.27), strict=True)
        for index in range(count)
    ]


_CENTRE: list[Point] = [(0, 0)]
_TWO: list[Point] = [(-0.25, 0.25), (0.25, -0.25)]
_FOUR: list[Point] = [*_TWO, (-0.25, -0.25), (0.25, 0.25)]
_STEPS = (-0.315, -0.105, 0.105, 0.315)
_RING: list[Point] = [(x, y) for x in _STEPS for y in _STEPS if max(abs(x), abs(y)) > 0.3]

PIPS: tuple[list[Point], ...] = (
    [],
    _CENTRE,
    _TWO,
    _TWO + _CENTRE,
    _FOUR,
    _FOUR + _CENTRE,
    _rows(3, 0, 3),
    _rows(3, 1, 3),
    [*_rows(3, 0, 3), (-0.27, 0), (0.27, 0)],
    _rows(3, 3, 3),
    [*_rows(4, 0, 4), (-0.31, 0), (0.31, 0)],
    [*_rows(4, 1, 4), (-0.31, 0), (0.31, 0)],
    _rows(4, 4, 4),
    _RING + _CENTRE,
    [*_RING, (-0.09, 0.09), (0.09, -0.09)],
    [*_RING, (-0.1, 0), (0.085, -0.105), (0.085, 0.105)],
)


def pip_width(number: int) -> float:
    return 0.2 if number <= 9 else 0.17 if number <= 12 else 0.16
