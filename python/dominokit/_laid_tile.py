"""A tile as it lies on the table. It is apart from `Tile`, so a short command need not load it."""

from dataclasses import dataclass

from . import _core
from ._public import public
from ._tile import Tile
from .limits import PIP_BASE


@public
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
