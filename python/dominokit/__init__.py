"""A fast domino engine: Mexican Train, Draw, Block, All Fives and Chicken Foot."""

from ._codec import decode, encode
from ._core import (
    DRAW,
    NEXT,
    PASS,
    STOP,
    VERSION,
    Game,
    Lay,
    Move,
    Stream,
    View,
    longest_run,
    tile_set,
)
from ._errors import BadRules, BadSave, BadValue, DominoError, IllegalMove, PlayerError
from ._facts import Deal, Event, RoundResult
from ._players import batched, computer_move
from ._rules import AllFives, Block, ChickenFoot, Draw, MexicanTrain, Rules
from ._simulation.simulate import Simulation, simulate
from ._simulation.standing import Standing
from ._tile import LaidTile, Tile

__version__ = VERSION
del VERSION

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
    "Deal",
    "DominoError",
    "Draw",
    "Event",
    "Game",
    "IllegalMove",
    "LaidTile",
    "Lay",
    "MexicanTrain",
    "Move",
    "PlayerError",
    "RoundResult",
    "Rules",
    "Simulation",
    "Standing",
    "Stream",
    "Tile",
    "View",
    "batched",
    "computer_move",
    "decode",
    "encode",
    "longest_run",
    "simulate",
    "tile_set",
]
