"""Environments for learning: a native vector of games, and PettingZoo's interface."""

from .._base.public_paths import publish as _publish
from .._players.candidates import Candidates
from ._aec import aec
from ._encoding import Encoding, _ArrayPlayer, array_player
from ._episodes import EpisodeSettings
from ._vector import Step, VectorEnv

__all__ = ["Candidates", "Encoding", "Step", "VectorEnv", "aec", "array_player"]

# What is not in `__all__` is here because pickles hold it.
_publish(__name__, [*map(globals().get, __all__), EpisodeSettings, _ArrayPlayer])


def __getattr__(name: str) -> type:
    if name != "DominoEnv":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from ._pettingzoo import DominoEnv

    return DominoEnv
