"""`review`: the engine's review of a seat's record, as the package's values."""

from collections.abc import Callable
from typing import Any

from .. import _core
from .._base.checks import checked_threads
from .._base.errors import BadTranscript
from .._core import Game, Move, Stream, View
from .._players.model import Model
from .._players.search import assumed
from .._transcripts.transcript import Transcript
from ..limits import MOST_PLAYOUTS
from .findings import Judgement
from .result import Review


def review(
    game: Game | Transcript,
    seat: int,
    *,
    round: int | None = None,
    playouts: int | None = None,
    seed: int = 0,
    model: Model | None = None,
    infer: bool = True,
    threads: int | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> Review:
    """Judge each of a seat's choices, or those of one round, from what it knew at the time.

    `model` and `infer` are as in `analyse`.
    """
    if not isinstance(game, Game | Transcript):
        raise TypeError(f"game must be a Game or a Transcript, not {type(game).__name__}")
    if not (progress is None or callable(progress)):
        raise TypeError(f"progress must be a function, not {type(progress).__name__}")
    record = game._record(seat)
    if round is not None:
        first = _core.dealings(record)[0][0]["round"]
        round = _core.whole_number("round", round, first, record.round)
    if playouts is not None:
        playouts = _core.whole_number("playouts", playouts, 1, MOST_PLAYOUTS)
    threads = checked_threads(threads)
    reviewed = _core.review(
        record, assumed(model, infer), round, playouts, Stream(seed), threads, progress
    )
    if reviewed is None:
        raise BadTranscript("score_unknown")
    found, (*views, last), playouts, deals = reviewed
    return Review(
        record.seat,
        tuple(map(_judgement, found.pop("judgements"), views)),
        tuple(found.pop("chances")),
        **found,
        playouts=playouts,
        model="learned" if model is None else model.name,
        infer=infer,
        _last=last,
        _deals=tuple(deals),
        _is_mirrored=isinstance(game, Transcript) and game._is_mirrored,
    )


def _judgement(found: dict[str, Any], view: View) -> Judgement:
    move, best = Move.parse(found.pop("move")), Move.parse(found.pop("best"))
    return Judgement(**found, round=view.round, move=move, best=best, view=view)
