"""The public names that are loaded on first use, since they would slow every start."""

from ._review.findings import Judgement
from ._review.judging import review
from ._review.result import Review
from ._runs.compare import Comparison, Effect, compare
from ._runs.match import Match, match
from ._runs.move_rows import MoveRows
from ._runs.ratings import Rating
from ._runs.simulate import Simulation, simulate
from ._runs.sprt import Sprt
from ._runs.standing import Standing
from ._runs.tournament import Pairing, Tournament, tournament
from ._runs.train import Training, train
from ._transcripts.transcript import Transcript

__all__ = [
    "Comparison",
    "Effect",
    "Judgement",
    "Match",
    "MoveRows",
    "Pairing",
    "Rating",
    "Review",
    "Simulation",
    "Sprt",
    "Standing",
    "Tournament",
    "Training",
    "Transcript",
    "compare",
    "match",
    "review",
    "simulate",
    "tournament",
    "train",
]
