"""`domino bot`: a player behind the protocol that `exec:` speaks."""

import json
from functools import cache, partial

from .._base.errors import DominoError
from .._core import Move, View
from .._players.player import MOST_PLAYER_SEED, Player, computer_move, player_name
from ._request import Request
from ._seats import load_player, names_a_model

#: The view of the longest game is far shorter.
_LONGEST_REQUEST = 16 << 20


def bot(request: Request) -> None:
    name = request.flags.get("player", "classic").strip()
    player_for = cache(partial(load_player, name, words=request.words))
    if not names_a_model(name):
        player_for(None)
    lines = iter(partial(request.streams.stdin.readline, _LONGEST_REQUEST), b"")
    for number, line in enumerate(lines, 1):
        try:
            if line.strip():
                view, seed = _read(line)
                request.print([str(_move(view, player_for(view.rules), seed))])
                request.streams.out.flush()
        except DominoError as error:
            raise DominoError(error.reason, **error.details | {"line": number}) from error


def _read(line: bytes) -> tuple[View, int]:
    try:
        asked = json.loads(line)
        data, seed = asked["view"], asked.get("seed", 0)
    except (ValueError, TypeError, LookupError, RecursionError):
        raise DominoError("not_a_request") from None
    if not isinstance(data, dict) or type(seed) is not int:
        raise DominoError("not_a_request")
    return View.from_dict(data), seed & MOST_PLAYER_SEED


def _move(view: View, player: Player, seed: int) -> Move:
    try:
        return computer_move(view, player, player_seed=seed)
    except (Exception, SystemExit) as error:
        if isinstance(error, DominoError):
            raise
        cause = f"{type(error).__name__}: {error}"
        raise DominoError("own_player_failed", player=player_name(player), cause=cause) from error
