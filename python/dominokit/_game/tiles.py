"""A tile, and a tile as it lies on the table."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self, SupportsIndex, TypeAlias

from .. import _core
from .._base.errors import BadValue
from ..limits import PIP_BASE

TileLike: TypeAlias = SupportsIndex | str | Sequence[int]


class Tile(int):
    """A tile, as the number `low * 16 + high`: `Tile(6, 4)`, `Tile("6-4")` or `Tile(70)`."""

    __slots__ = ()

    def __new__(cls, tile: TileLike, other_end: int | None = None, /) -> Self:
        given = tile if other_end is None else (tile, other_end)
        return super().__new__(cls, _core.tile_number(given))

    @property
    def low(self) -> int:
        return self // PIP_BASE

    @property
    def high(self) -> int:
        return self % PIP_BASE

    @property
    def ends(self) -> tuple[int, int]:
        """The low end and the high end."""
        return divmod(self, PIP_BASE)

    @property
    def pips(self) -> int:
        return self // PIP_BASE + self % PIP_BASE

    @property
    def is_double(self) -> bool:
        return self // PIP_BASE == self % PIP_BASE

    def fits(self, end: int) -> bool:
        """Whether the tile shows the number `end`."""
        if getattr(end, "ndim", 0):
            raise TypeError("end must be one number, not an array")
        return end in self.ends

    def laid_against(self, end: int) -> "LaidTile":
        """The tile turned so that the number `end` touches."""
        end = _core.whole_number("end", end, 0, PIP_BASE - 1)
        if not self.fits(end):
            raise BadValue("does_not_show", tile=self, needs=end)
        return LaidTile(end, self.pips - end)

    def __bool__(self) -> bool:
        # The 0-0 is a tile like any other, and `if move.tile:` must not lose it.
        return True

    def __str__(self) -> str:
        return f"{self.high}-{self.low}"

    def __format__(self, spec: str) -> str:
        # Left to `int`, a width alone would turn "6-4" into "70". A type such as `d` still does.
        is_number = spec.endswith(tuple("bcdeEfFgGnoxX%"))
        return format(int(self) if is_number else str(self), spec)

    def __repr__(self) -> str:
        return f"Tile('{self}')"

    def _repr_svg_(self) -> str:
        return _core.picture(self)

    def __reduce__(self) -> tuple[type[Self], tuple[int]]:
        return type(self), (int(self),)


@dataclass(frozen=True)
class LaidTile:
    """A tile on the table. `int()` gives `touching * 16 + open`."""

    touching: int
    open: int

    def __post_init__(self) -> None:
        _core.tile_number((self.touching, self.open))

    @property
    def tile(self) -> Tile:
        return Tile(self.touching, self.open)

    def __int__(self) -> int:
        return self.touching * PIP_BASE + self.open

    def __str__(self) -> str:
        return f"{self.touching}|{self.open}"
