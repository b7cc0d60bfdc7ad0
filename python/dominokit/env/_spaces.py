"""What Gymnasium's and PettingZoo's environments share: their spaces, and how they show a game."""

import numpy as np
from gymnasium import spaces

from .. import _core
from .._core import Game
from .._game.rules import set_of
from .._render.raster import Frame, frame
from .._render.text import table_lines
from ..layouts import Feet
from ..words import Words
from ._encoding import Encoding


def box_of(encoding: Encoding, size: int) -> spaces.Box:
    """The space of an observation or of a full state, which has so many cells."""
    high, layout = np.ones(size, np.float32), encoding.layout
    has_feet = isinstance(Game(encoding.rules, encoding.seats, seed=0).table, Feet)
    for name in {"hand_sizes", "opened", *["ends", "toes_owed"] * has_feet} & set(layout):
        high[layout[name]] = len(_core.tile_set(set_of(encoding.rules)))
    high[layout["totals"]] = np.finfo(np.float32).max
    return spaces.Box(np.zeros_like(high), high, dtype=np.float32)


def rendered(game: Game, render_mode: str | None) -> Frame | str:
    return frame(game) if render_mode == "rgb_array" else _spectators_text(game)


def _spectators_text(game: Game) -> str:
    words = Words()
    hands = [
        f"{words.seat_name(game, seat)} ({total}): {' '.join(map(str, hand))}".rstrip()
        for seat, (hand, total) in enumerate(zip(game.hands, game.totals, strict=True))
    ]
    return "\n".join([*table_lines(words, game), *hands, words.status(game)])
