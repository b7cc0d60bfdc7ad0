"""What a row for each decision holds beside its numbers."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import prod
from typing import Any

from .. import _core
from .._base.checks import checked_flag
from .._base.errors import BadValue
from .._game.rules import Rules
from .._players.candidates import TYPES, WantedArrays
from .._players.expert import Expert
from .._players.model import Model, checked_names
from .._players.player import player_name

#: The columns whose cells are arrays, with the type of their numbers.
ARRAYS = {"observation": "float32", "action_mask": "int8", "values": "float32"}
ARRAYS |= {f"candidate_{name}": kind for name, kind in TYPES.items()}


@dataclass(frozen=True)
class MoveRows:
    """A value for `rows`: as "moves", with arrays too.

    `observations` is their version. `values` says who values each legal move: "expert", "learned",
    a model or an `Expert`. `features` and `trunk` ask for the arrays of `VectorEnv.candidates`.
    """

    observations: int | None = None
    values: str | Model | Expert | None = None
    features: Iterable[str] | None = None
    trunk: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "trunk", checked_flag("trunk", self.trunk))
        if self.features is not None:
            object.__setattr__(self, "features", tuple(checked_names(self.features)))
        if self.observations is not None:
            version = _core.whole_number(
                "observations", self.observations, 1, _core.ENCODING_VERSION
            )
            object.__setattr__(self, "observations", version)
        if not isinstance(self.values, str | Model | Expert | None):
            kind = type(self.values).__name__
            raise TypeError(f"values must be a name, a Model or an Expert, not {kind}")
        if isinstance(self.values, str):
            if not self.values.strip().lower().startswith(("expert", "learned")):
                allowed = "expert, learned or a model"
                raise BadValue(
                    "not_one_of", name="values", value=repr(self.values), allowed=allowed
                )
            object.__setattr__(self, "values", _core.builtin_name(self.values, repeatable=True))

    def _widths(self, rules: Rules, seats: int) -> dict[str, int]:
        """The length of each array that a row holds."""
        encoding = _core.NativeEncoding(rules, seats, self.observations or 1)
        seen = {"observation": encoding.observation_size, "action_mask": encoding.action_count}
        valued = {"values": encoding.action_count}
        widths = (seen if self.observations else {}) | (valued if self.values else {})
        shapes = self._move_arrays.shapes(rules, seats) if self._move_arrays else {}
        return widths | {f"candidate_{name}": prod(of) for name, of in shapes.items() if prod(of)}

    @property
    def _move_arrays(self) -> WantedArrays | None:
        is_wanted = self.features is not None or self.trunk
        return WantedArrays(list(self.features or ()), self.trunk) if is_wanted else None

    def _identity(self) -> dict[str, Any]:
        return {
            "observations": self.observations,
            "values": self.values and player_name(self.values),
            # None where they are not wanted, as a run from before they could be has it.
            "features": None if self.features is None else list(self.features),
            "trunk": self.trunk or None,
        }
