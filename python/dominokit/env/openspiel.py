"""Importing this registers a round of each game with OpenSpiel, as `dominokit_block` and so on."""

from .._base.extras import require

require("pyspiel", "openspiel")

from ._openspiel.game import register_all  # noqa: E402
from ._openspiel.seat import player  # noqa: E402

__all__ = ["player"]

register_all()
