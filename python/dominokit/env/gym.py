"""Importing this registers each game with Gymnasium, as `dominokit/Block-v0` and so on."""

from .._base.extras import require
from .._base.public_paths import publish
from .._game.rules import GAMES

__all__: list[str] = []

_gymnasium = require("gymnasium", "rl")

from ._gymnasium import ManyGames, OneAgent  # noqa: E402

publish(__name__, [ManyGames, OneAgent])

for _game, _rules in GAMES.items():
    _gymnasium.register(
        f"dominokit/{_rules.__name__}-v0",
        entry_point="dominokit.env.gym:OneAgent",
        vector_entry_point="dominokit.env.gym:ManyGames",
        kwargs={"game": _game},
    )
