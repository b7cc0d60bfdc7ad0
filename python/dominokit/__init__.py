"""A fast domino engine: Mexican Train, Draw, Block, All Fives and Chicken Foot."""

from . import _connect, _moved  # noqa: F401
from ._base.errors import (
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
from ._game.records import Deal, Event, RoundResult
from ._game.rules import AllFives, Block, ChickenFoot, Draw, MexicanTrain, Rules
from ._game.tiles import LaidTile, Tile
from ._players.batched import batched
from ._players.player import computer_move
from ._players.search import Advice, Solution, analyse, solve
from ._runs.compare import Comparison, Effect, compare
from ._runs.match import Match, match
from ._runs.ratings import Rating
from ._runs.simulate import Simulation, simulate
from ._runs.sprt import Sprt
from ._runs.standing import Standing
from ._runs.tournament import Pairing, Tournament, tournament
from ._saves.codec import decode, encode

_moved.keep_old_names()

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
