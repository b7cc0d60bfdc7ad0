"""Importing this registers a round of each game with OpenSpiel, as `dominokit_block` and so on."""

from .._base.extras import require
from .._base.public_paths import publish

require("pyspiel", "openspiel")

from ._openspiel.game import _unpickled_game, _unpickled_state  # noqa: E402
from ._openspiel.seat import player  # noqa: E402

__all__ = ["player"]

publish(__name__, [player, _unpickled_game, _unpickled_state])
