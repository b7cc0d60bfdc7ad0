"""A fast domino engine: Mexican Train, Draw, Block, All Fives and Chicken Foot."""

import importlib as _importlib
import typing as _typing

from ._codec import decode, encode
from ._core import (
    DRAW,
    NEXT,
    PASS,
    STOP,
    Game,
    Lay,
    Move,
    Stream,
    View,
    longest_run,
    tile_set,
)
from ._core import VERSION as __version__
from ._errors import (
    BadRules,
    BadSave,
    BadValue,
    DominoError,
    IllegalMove,
    Interrupted,
    MissingExtra,
    PlayerError,
    RunError,
)
from ._facts import Deal, Event, RoundResult
from ._players import batched, computer_move
from ._rules import AllFives, Block, ChickenFoot, Draw, MexicanTrain, Rules
from ._tile import LaidTile, Tile

# Bulk play is loaded on first use, so that a short command starts at once.
_LAZY = {
    "compare": ("Comparison", "Effect", "compare"),
    "match": ("Match", "match"),
    "simulate": ("Simulation", "simulate"),
    "sprt": ("Sprt",),
    "standing": ("Standing",),
    "tournament": ("Pairing", "Rating", "Tournament", "tournament"),
}

if _typing.TYPE_CHECKING:
    from ._simulation.compare import Comparison, Effect, compare
    from ._simulation.match import Match, match
    from ._simulation.simulate import Simulation, simulate
    from ._simulation.sprt import Sprt
    from ._simulation.standing import Standing
    from ._simulation.tournament import Pairing, Rating, Tournament, tournament
else:

    def __getattr__(name: str) -> object:
        for module, names in _LAZY.items():
            if name in names:
                return getattr(_importlib.import_module(f"._simulation.{module}", __name__), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


__all__ = [
    "DRAW",
    "NEXT",
    "PASS",
    "STOP",
    "AllFives",
    "BadRules",
    "BadSave",
    "BadValue",
    "Block",
    "ChickenFoot",
    "Comparison",
    "Deal",
    "DominoError",
    "Draw",
    "Effect",
    "Event",
    "Game",
    "IllegalMove",
    "Interrupted",
    "LaidTile",
    "Lay",
    "Match",
    "MexicanTrain",
    "MissingExtra",
    "Move",
    "Pairing",
    "PlayerError",
    "Rating",
    "RoundResult",
    "Rules",
    "RunError",
    "Simulation",
    "Sprt",
    "Standing",
    "Stream",
    "Tile",
    "Tournament",
    "View",
    "__version__",
    "batched",
    "compare",
    "computer_move",
    "decode",
    "encode",
    "longest_run",
    "match",
    "simulate",
    "tile_set",
    "tournament",
]
