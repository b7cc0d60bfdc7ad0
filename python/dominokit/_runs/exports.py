"""The names that the package takes from here."""

from .compare import Comparison, Effect, compare
from .match import Match, match
from .ratings import Rating
from .simulate import Simulation, simulate
from .sprt import Sprt
from .standing import Standing
from .tournament import Pairing, Tournament, tournament
from .train import Training, train

__all__ = [
    "Comparison",
    "Effect",
    "Match",
    "Pairing",
    "Rating",
    "Simulation",
    "Sprt",
    "Standing",
    "Tournament",
    "Training",
    "compare",
    "match",
    "simulate",
    "tournament",
    "train",
]
