"""Players: the built-in ones by name, models, other programs and Python callables."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple, TypeAlias

from .. import _core
from .._base.errors import DominoError, PlayerError
from .._core import Game, Move, Stream, View
from .._saves.codec import encode
from .._strings import phrase, printable
from .batched import batched
from .expert import Expert, ModelPlayer
from .model import Model
from .program import Program, ProgramFault, command_in

MOST_PLAYER_SEED = (1 << 64) - 1

Player: TypeAlias = str | Model | Expert | Callable[[View, Stream], Move]


class OwnPlayer(NamedTuple):
    """A Python player, as the native module seats it."""

    name: str
    choose: Callable[..., Any]
    is_batched: bool = False
    #: Unless this is 0, it gets observations of this version and masks, and gives actions.
    version: int = 0


Seated: TypeAlias = str | _core.NativeModel | tuple[_core.NativeModel, int | None] | OwnPlayer


def for_engine(player: Player, name: str | None = None, player_seed: int = 0) -> Seated:
    if isinstance(player, str):
        return player
    if isinstance(player, Model):
        return player._native
    if isinstance(player, Expert):
        return player.model._native, player.playouts
    name = name or player_name(player)
    if not isinstance(player, batched):
        return OwnPlayer(name, _seeded(player, player_seed))
    # What `array_player` makes.
    if from_arrays := getattr(player.choose, "_dominokit_actions", None):
        return OwnPlayer(name, from_arrays, version=from_arrays.__self__.version)
    return OwnPlayer(name, player.choose, is_batched=True)


def _seeded(choose: Callable[[View, Stream], Move], seed: int) -> Callable[[View, Stream], Move]:
    return partial(choose._choose, seed) if isinstance(choose, Program) else choose


def in_a_seat(player: Player) -> Player:
    """The player that a list of seats means: only there may a name start a program."""
    command = command_in(player)
    return player if command is None else Program(command)


def player_name(player: Player) -> str:
    """The name by which results list a player."""
    if isinstance(player, str):
        return _core.builtin_name(player)
    if isinstance(player, ModelPlayer):
        return player.name
    if not callable(player):
        kind = type(player).__name__
        raise TypeError(f"a player must be a name, a Model, an Expert or a callable, not {kind}")
    named = player.choose if isinstance(player, batched) else player
    return str(getattr(named, "__name__", type(named).__name__))


def kind_of(name: str) -> str:
    """A player's name without its effort, its model or its number."""
    return name.partition(":")[0].partition("@")[0].partition("#")[0]


def checked_player_seed(player_seed: int) -> int:
    return _core.whole_number("player_seed", player_seed, 0, MOST_PLAYER_SEED)


def computer_move(game: Game | View, player: Player = "classic", *, player_seed: int = 0) -> Move:
    """The move that `player` makes next in `game`, seeing only the view of the seat to play.

    If a Python player raises or answers with no legal move, `PlayerError` says so. Given a view,
    which has no save to show, the player's own exception or `IllegalMove` is raised instead.
    """
    player_seed = checked_player_seed(player_seed)
    if isinstance(player, str):
        return _core.native_move(game, player, player_seed)
    if isinstance(player, ModelPlayer):
        return _core.native_move(game, for_engine(player), player_seed)
    name = player_name(player)
    if forced := _core.forced_move(game):
        return forced
    rng = _core.player_stream(game, player_seed)
    if isinstance(game, View):
        return _core.checked_move(game, _seeded(player, player_seed)(game, rng))
    view = game.view(game.to_play or 0)
    try:
        answer = _seeded(player, player_seed)(view, rng)
    except (Exception, SystemExit) as error:
        raise blame(name, game, "player_raised", error) from error
    try:
        return _core.checked_move(view, answer)
    except (DominoError, TypeError) as error:
        raise blame(name, game, "player_moved_illegally", error) from error


def blame(name: str, game: Game, reason: str, error: BaseException) -> PlayerError:
    cause = f"{type(error).__name__}: {error}" if reason == "player_raised" else str(error)
    where = {"seed": game.seed, "move": game.move_count + 1, "save": encode(game)}
    if not isinstance(error, ProgramFault):
        return PlayerError(reason, player=name, cause=cause, **where)
    cause_in_words = phrase(f"error.{error.reason}", **error.details)
    stderr = error.details["stderr"]
    blamed = PlayerError("player_raised", player=name, cause=cause_in_words, stderr=stderr, **where)
    if stderr:
        blamed.add_note("\n".join(map(printable, stderr.splitlines())))
    return blamed
