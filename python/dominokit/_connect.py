"""All that the native module needs from Python, handed to it once."""

from types import SimpleNamespace

from . import _core, layouts
from ._base.cancelling import stop_if_cancelled
from ._base.errors import BadModel, BadRules, BadValue, IllegalMove
from ._core import Game, View
from ._game import display, names, records, typed, view_data
from ._game.tiles import Tile
from ._players.player import blame, for_engine


def _picture(value: Tile | Game | View) -> str:
    # Imported late, since only a notebook asks.
    from ._render.svg import picture

    return picture(value)


_core.connect(
    SimpleNamespace(
        tile=Tile,
        read_tile=lambda text: typed.read_tile(text).tile,
        read_tiles=typed.read_tiles,
        deal=records.Deal,
        event=records.Event,
        round_result=records.RoundResult,
        layout=layouts._from_engine,
        seating=names.seating,
        describe=display.describe,
        view_dict=view_data.to_dict,
        view_from_dict=view_data.from_dict,
        picture=_picture,
        for_engine=for_engine,
        blame=blame,
        stop_if_cancelled=stop_if_cancelled,
        bad_value=BadValue,
        bad_model=BadModel,
        bad_rules=BadRules,
        illegal_move=IllegalMove,
    )
)
