"""All that a model reads at a turn, as arrays."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from .. import _core
from .._base.checks import checked_flag
from .._game.rules import Rules
from .model import checked_names

if TYPE_CHECKING:
    from numpy.typing import NDArray as Array
else:
    # NumPy is loaded only when arrays are asked for.
    from collections.abc import Sequence as Array


class Candidates(NamedTuple):
    """For each game, a row for each move that a model would weigh, and then blank rows."""

    #: Its number, or -1 in a blank row.
    action: Array[Any]
    #: The number that a lay covers and that which it opens, or else -1.
    numbers: Array[Any]
    features: Array[Any]
    #: The trunk's inputs: for each number, for each pair of numbers, and for the table.
    nodes: Array[Any]
    edges: Array[Any]
    table: Array[Any]


TYPES: dict[str, str] = dict(
    zip(Candidates._fields, ("int16", "int8", *["float32"] * 4), strict=True)
)


class WantedArrays(NamedTuple):
    """As the engine takes it."""

    features: list[str]
    trunk: bool

    @classmethod
    def checked(cls, rules: Rules, features: Iterable[str] | None, trunk: bool) -> Self:
        names = _core.feature_names(rules) if features is None else checked_names(features)
        return cls(names, checked_flag("trunk", trunk))

    def shapes(self, rules: Rules, seats: int) -> dict[str, list[int]]:
        """Those of one game's arrays."""
        return dict(zip(TYPES, _core.move_array_shapes(rules, seats, self), strict=True))
