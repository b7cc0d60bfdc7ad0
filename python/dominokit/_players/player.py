"""Players: the built-in ones by name, and Python callables."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

from .. import _core
from .._base.errors import DominoError, IllegalMove, PlayerError
from .._core import NEXT, Game, Move, Stream, View
from .._saves.codec import encode
from .batched import batched

MOST_PLAYER_SEED = (1 << 64) - 1

Player: TypeAlias = str | Callable[[View, Stream], Move]


class OwnPlayer(NamedTuple):
    """A Python player, as the native module seats it."""

    name: str
    choose: Callable[..., Any]
    is_batched: bool


def for_engine(player: Player, name: str) -> str | OwnPlayer:
    if isinstance(player, batched):
        return OwnPlayer(name, player.choose, is_batched=True)
    return player if isinstance(player, str) else OwnPlayer(name, player, is_batched=False)


def player_name(player: Player) -> str:
    """The name by which results list a player."""
    if isinstance(player, str):
        return _core.builtin_name(player)
    if not callable(player):
        raise TypeError(f"a player must be a name or a callable, not {type(player).__name__}")
    named = player.choose if isinstance(player, batched) else player
    return str(getattr(named, "__name__", type(named).__name__))


def checked_player_seed(player_seed: int) -> int:
    return _core.whole_number("player_seed", player_seed, 0, MOST_PLAYER_SEED)


def computer_move(game: Game, player: Player = "classic", *, player_seed: int = 0) -> Move:
    """The move that `player` makes next in `game`, seeing only the view of the seat to play.

    If a Python player raises or answers with no legal move, `PlayerError` says so.
    """
    if not isinstance(game, Game):
        raise TypeError(f"game must be a Game, not {type(game).__name__}")
    player_seed = checked_player_seed(player_seed)
    if isinstance(player, str):
        return _core.builtin_move(game, player, player_seed)
    name = player_name(player)
    if game.phase == "finished":
        raise IllegalMove("game_over")
    if game.to_play is None:
        return NEXT
    if forced := _core.forced_move(game):
        return forced
    try:
        answer = player(game.view(game.to_play), _core.player_stream(game, player_seed))
    except Exception as error:
        raise blame(name, game, "player_raised", error) from error
    try:
        return game.play(answer).last_move or answer
    except (DominoError, TypeError) as error:
        raise blame(name, game, "player_moved_illegally", error) from error


def blame(name: str, game: Game, reason: str, error: Exception) -> PlayerError:
    cause = f"{type(error).__name__}: {error}" if reason == "player_raised" else str(error)
    where = {"seed": game.seed, "move": game.move_count + 1, "save": encode(game)}
    return PlayerError(reason, player=name, cause=cause, **where)
