"""All that the native module needs from Python, handed to it once."""

from types import SimpleNamespace

from . import _core, layouts
from ._base.errors import BadRules, BadValue, IllegalMove
from ._core import Game, View
from ._game import display, names, records
from ._game.tiles import Tile
from ._players.player import blame


def _picture(value: Tile | Game | View) -> str:
    # Imported late, since only a notebook asks.
    from ._render.svg import picture

    return picture(value)


_core.connect(
    SimpleNamespace(
        tile=Tile,
        deal=records.Deal,
        event=records.Event,
        round_result=records.RoundResult,
        layout=layouts._from_engine,
        seating=names.seating,
        describe=display.describe,
        view_dict=display.view_dict,
        picture=_picture,
        blame=blame,
        bad_value=BadValue,
        bad_rules=BadRules,
        illegal_move=IllegalMove,
    )
)
