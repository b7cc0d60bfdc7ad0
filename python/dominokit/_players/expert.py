"""The expert's search, with any model."""

from dataclasses import dataclass

from .. import _core
from .._base.checks import check_type
from ..limits import MOST_PLAYOUTS
from .model import Model


@dataclass(frozen=True)
class Expert:
    """A player that searches with `model` as `expert` does with `learned`.

    `playouts` is the effort for one move, as in `expert:500`.
    """

    model: Model
    playouts: int | None = None

    def __post_init__(self) -> None:
        check_type("model", self.model, Model, "a Model")
        if self.playouts is not None:
            count = _core.whole_number("playouts", self.playouts, 1, MOST_PLAYOUTS)
            object.__setattr__(self, "playouts", count)

    @property
    def name(self) -> str:
        """What results call it: `expert@` and the model's name, with any effort before the `@`."""
        effort = f":{self.playouts}" if self.playouts else ""
        return f"expert{effort}@{self.model.name}"


#: The players that are data, and that their names tell apart.
ModelPlayer = Model | Expert


def model_of(player: object) -> Model | None:
    model = player.model if isinstance(player, Expert) else player
    return model if isinstance(model, Model) else None


def seated_as(seat: str, model: Model) -> ModelPlayer:
    """The built-in player `seat`, with `model` in place of the shipped one."""
    kind, _, effort = seat.partition(":")
    return Expert(model, int(effort) if effort.isdigit() else None) if kind == "expert" else model
