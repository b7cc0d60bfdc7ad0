"""The public names that are loaded on first use, since they would slow every start."""

from ._base.public_paths import publish
from ._review.findings import Judgement
from ._review.judging import review
from ._review.result import Review
from ._runs.kinds.compare import Comparison, Effect, compare
from ._runs.kinds.match import Match, match
from ._runs.kinds.ratings import Ratings, ratings
from ._runs.kinds.simulate import Simulation, simulate
from ._runs.kinds.tournament import Pairing, Tournament, tournament
from ._runs.kinds.train import Training, train
from ._runs.move_rows import MoveRows
from ._runs.seeds import SecretSeeds
from ._runs.statistics.ratings import Rating
from ._runs.statistics.sprt import Sprt
from ._runs.statistics.standing import Standing
from ._transcripts.transcript import Transcript

__all__ = [
    "Comparison",
    "Effect",
    "Judgement",
    "Match",
    "MoveRows",
    "Pairing",
    "Rating",
    "Ratings",
    "Review",
    "Simulation",
    "Sprt",
    "Standing",
    "Tournament",
    "Training",
    "Transcript",
    "compare",
    "match",
    "ratings",
    "review",
    "simulate",
    "tournament",
    "train",
]

# A result may hold `SecretSeeds`, so its pickle names them too.
publish("dominokit", [*map(globals().get, __all__), SecretSeeds])
