"""Importing this registers each game with Gymnasium, as `dominokit/Block-v0` and so on."""

from .._base.extras import require
from .._game.rules import GAMES

__all__: list[str] = []

_gymnasium = require("gymnasium", "rl")

for _game, _rules in GAMES.items():
    _gymnasium.register(
        f"dominokit/{_rules.__name__}-v0",
        entry_point="dominokit.env._gymnasium:OneAgent",
        vector_entry_point="dominokit.env._gymnasium:ManyGames",
        kwargs={"game": _game},
    )
