"""A fast domino engine: Mexican Train, Draw, Block, All Fives and Chicken Foot."""

import importlib as _importlib
import typing as _typing

from ._core import (
    DRAW,
    NEXT,
    PASS,
    STOP,
    Game,
    Lay,
    Move,
    Position,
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

# These are loaded on first use, so that a short command starts at once.
_LAZY = {
    "_batched": ("batched",),
    "_codec": ("decode", "encode"),
    "_facts": ("Deal", "Event", "RoundResult"),
    "_laid_tile": ("LaidTile",),
    "_players": ("computer_move",),
    "_rules": ("AllFives", "Block", "ChickenFoot", "Draw", "MexicanTrain", "Rules"),
    "_search": ("Advice", "Solution", "analyse", "solve"),
    "_simulation.compare": ("Comparison", "Effect", "compare"),
    "_simulation.match": ("Match", "match"),
    "_simulation.simulate": ("Simulation", "simulate"),
    "_simulation.sprt": ("Sprt",),
    "_simulation.standing": ("Standing",),
    "_simulation.tournament": ("Pairing", "Rating", "Tournament", "tournament"),
    "_tile": ("Tile",),
}

if _typing.TYPE_CHECKING:
    from ._batched import batched
    from ._codec import decode, encode
    from ._facts import Deal, Event, RoundResult
    from ._laid_tile import LaidTile
    from ._players import computer_move
    from ._rules import AllFives, Block, ChickenFoot, Draw, MexicanTrain, Rules
    from ._search import Advice, Solution, analyse, solve
    from ._simulation.compare import Comparison, Effect, compare
    from ._simulation.match import Match, match
    from ._simulation.simulate import Simulation, simulate
    from ._simulation.sprt import Sprt
    from ._simulation.standing import Standing
    from ._simulation.tournament import Pairing, Rating, Tournament, tournament
    from ._tile import Tile
else:

    def __getattr__(name: str) -> object:
        for module, names in _LAZY.items():
            if name in names:
                globals()[name] = getattr(_importlib.import_module(f".{module}", __name__), name)
                return globals()[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


__all__ = [
    "DRAW",
    "NEXT",
    "PASS",
    "STOP",
    "Advice",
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
    "Position",
    "Rating",
    "RoundResult",
    "Rules",
    "RunError",
    "Simulation",
    "Solution",
    "Sprt",
    "Standing",
    "Stream",
    "Tile",
    "Tournament",
    "View",
    "__version__",
    "analyse",
    "batched",
    "compare",
    "computer_move",
    "decode",
    "encode",
    "longest_run",
    "match",
    "simulate",
    "solve",
    "tile_set",
    "tournament",
]
