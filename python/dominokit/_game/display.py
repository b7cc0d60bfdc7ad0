"""Games and views as reprs and as plain data."""

from dataclasses import fields, is_dataclass
from typing import Any

from .. import _core
from .._core import Game, Move, Position, View
from .tiles import LaidTile, Tile

_MOST_MOVES_IN_A_REPR = 12


def describe(value: Game | View | Position) -> str:
    if isinstance(value, Game):
        return _game_repr(value)
    return _view_repr(value) if isinstance(value, View) else _position_repr(value)


def _game_repr(game: Game) -> str:
    """Code that makes the game again, until it has too many moves to read."""
    players = list(game.players) if any(game.players) else len(game.players)
    if game.move_count > _MOST_MOVES_IN_A_REPR:
        return (
            f"<Game of {game.rules!r}, players={players!r}, seed={game.seed!r}: {_standing(game)}>"
        )
    parts = [repr(game.rules), repr(players), f"seed={game.seed!r}"]
    if any(game.computers):
        parts.append(f"computers={list(game.computers)}")
    if game.deal:
        parts.append(f"deal={game.deal!r}")
    if game.move_count:
        parts.append(f"moves={_core.moves_text(game)!r}")
    return f"Game({', '.join(parts)})"


def _view_repr(view: View) -> str:
    hand = " ".join(map(str, view.hand))
    return f"<View of {view.rules!r} from seat {view.seat}: {_standing(view)}, hand [{hand}]>"


def _position_repr(position: Position) -> str:
    hands = [" ".join(map(str, hand)) for hand in position.hands]
    return f"<Position of {position.rules!r}: {_standing(position)}, hands {hands}>"


def _standing(game: Game | View | Position) -> str:
    turn = game.phase if game.to_play is None else f"seat {game.to_play} to play"
    return f"round {game.round}, {game.move_count} moves, {turn}, totals {list(game.totals)}"


def plain(value: Any) -> Any:
    """A value as JSON holds it: a tile as "6-4", a laid tile as a pair, a move as its text."""
    if value is None or type(value) in (int, str, bool, float):
        return value
    if isinstance(value, Tile | Move):
        return str(value)
    if isinstance(value, LaidTile):
        return [value.touching, value.open]
    if isinstance(value, tuple | list):
        return [plain(item) for item in value]
    if is_dataclass(value):
        return {field.name: plain(getattr(value, field.name)) for field in fields(value)}
    return value
