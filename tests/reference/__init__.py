"""A slow, plain model of the rules: the engine's oracle and its speed baseline.

It shares no code with the engine, so that a mistake in one is unlikely to be in the other.
"""

from . import players
from .chicken_foot import ChickenFoot
from .line_scoring import LINE_GAMES
from .mexican_train import MexicanTrain
from .saves import fingerprint, move_text, parse_move, save_text
from .tiles import mulberry32

__all__ = [
    "fingerprint",
    "move_text",
    "mulberry32",
    "new_game",
    "parse_move",
    "players",
    "save_text",
]


def new_game(game, options, seats, seed, deal=None):
    """Start a game. Options are taken to be valid; one that is missing or None is the default."""
    chosen = {name: value for name, value in options.items() if value is not None}
    if game == "mexican-train":
        return MexicanTrain(chosen, seats, seed, deal)
    if game == "chicken-foot":
        return ChickenFoot(chosen, seats, seed, deal)
    if game in LINE_GAMES:
        return LINE_GAMES[game](game, chosen, seats, seed, deal)
    raise ValueError(f"unknown game: {game!r}")
