"""A fast domino engine: Mexican Train, Chicken Foot, and the line games in their national forms."""

import sys as _sys
import typing as _typing

from . import _connect, _old_pickles  # noqa: F401
from ._analyse import analyse
from ._base.errors import (
    BadModel,
    BadRules,
    BadSave,
    BadTranscript,
    BadValue,
    DominoError,
    IllegalMove,
    Interrupted,
    MissingExtra,
    PlayerError,
    RunError,
)
from ._base.public_paths import publish as _publish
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
from ._game.rules import AllFives, Block, ChickenFoot, Draw, FivesAndThrees, MexicanTrain, Rules
from ._game.tiles import LaidTile, Tile
from ._game.typed import read_tiles
from ._players.batched import batched
from ._players.expert import Expert
from ._players.model import Evaluation, Model
from ._players.player import computer_move
from ._players.program import Program
from ._players.search import Advice, Solution, solve
from ._saves.codec import decode, encode

if _typing.TYPE_CHECKING:
    from ._lazy import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        if name not in (*__all__, "SecretSeeds"):
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from . import _lazy

        return getattr(_lazy, name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


__all__ = [
    "DRAW",
    "NEXT",
    "PASS",
    "STOP",
    "Advice",
    "AllFives",
    "BadModel",
    "BadRules",
    "BadSave",
    "BadTranscript",
    "BadValue",
    "Block",
    "ChickenFoot",
    "Comparison",
    "Deal",
    "DominoError",
    "Draw",
    "Effect",
    "Evaluation",
    "Event",
    "Expert",
    "FivesAndThrees",
    "Game",
    "IllegalMove",
    "Interrupted",
    "Judgement",
    "LaidTile",
    "Lay",
    "Match",
    "MexicanTrain",
    "MissingExtra",
    "Model",
    "Move",
    "MoveRows",
    "Pairing",
    "PlayerError",
    "Position",
    "Program",
    "Rating",
    "Ratings",
    "Review",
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
    "Training",
    "Transcript",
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
    "ratings",
    "read_tiles",
    "review",
    "simulate",
    "solve",
    "tile_set",
    "tournament",
    "train",
]

_publish(__name__, map(globals().get, __all__))
_old_pickles.keep_old_names(_sys.modules[__name__])
