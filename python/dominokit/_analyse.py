"""`analyse`: ranking a seat's moves, by the search or by games between given players."""

from collections.abc import Iterable
from math import ceil

from . import _core
from ._base.checks import checked_fraction, checked_threads
from ._base.errors import BadValue
from ._core import Move, Stream, View
from ._players.model import Model
from ._players.player import Player
from ._players.search import Advice, assumed
from .limits import MOST_PLAYOUTS, MOST_SECONDS


def analyse(
    view: View,
    *,
    playouts: int | None = None,
    seconds: float | None = None,
    seed: int = 0,
    model: Model | None = None,
    players: Iterable[Player] | None = None,
    infer: bool = True,
    threads: int | None = None,
) -> tuple[Advice, ...]:
    """The seat's legal moves, the best first. They share `playouts`, or else `seconds`.

    Every seat plays on as `model`, or else as `learned`; or with `players`, each as its own. Unless
    `infer` is false, the others are taken to have played much as the model does until now.
    """
    if not isinstance(view, View):
        raise TypeError(f"view must be a View, such as game.view(0), not {type(view).__name__}")
    if playouts is not None and seconds is not None:
        raise BadValue("one_effort")
    count = 0 if playouts is None else _core.whole_number("playouts", playouts, 1, MOST_PLAYOUTS)
    time = 0.0 if seconds is None else checked_fraction("seconds", seconds, MOST_SECONDS)
    taken, stream, threads = assumed(model, infer), Stream(seed), checked_threads(threads)
    if players is not None:
        # Imported late, since runs are slow to load.
        from ._runs.kinds.playing_on import rank_by_games
        from ._runs.start import Start

        return rank_by_games(
            view, Start(view, taken[1], model), players, (count, time), stream, threads
        )
    ranked = _core.hint(view, taken, count, ceil(1000 * time), stream, threads)
    return tuple(Advice(Move.parse(each.pop("move")), **each) for each in ranked)
