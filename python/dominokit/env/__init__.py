"""Environments for learning: a native vector of games, and PettingZoo's interface."""

from ._aec import aec
from ._encoding import Encoding, array_player
from ._vector import Step, VectorEnv

__all__ = ["Encoding", "Step", "VectorEnv", "aec", "array_player"]
