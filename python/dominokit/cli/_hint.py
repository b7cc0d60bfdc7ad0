"""`domino hint`: the best moves in a saved game, or the longest run for a hand."""

import re
import unicodedata
from collections.abc import Sequence

from .. import _core
from .._base.errors import DominoError
from .._base.json_header import json_header
from .._core import View, longest_run
from .._game.display import plain
from .._game.tiles import LaidTile, Tile
from .._players.search import Advice, analyse
from .._render.phrases import move_name
from .._saves.codec import decode
from ..limits import MOST_PLAYOUTS, PIP_BASE
from ..words import Words
from ._arguments import UsageError
from ._columns import aligned
from ._request import Request


def hint(request: Request) -> None:
    if "tiles" in request.flags or "end" in request.flags:
        _hint_for_hand(request)
        return
    playouts, seconds = request.number("playouts", 1, MOST_PLAYOUTS), request.fraction("seconds")
    game = decode(request.read_save())
    if game.to_play is None:
        raise DominoError("game_over" if game.phase == "finished" else "round_over")
    view = game.view(game.to_play)
    ranked = analyse(view, playouts=playouts, seconds=seconds, seed=request.player_seed())
    if "json" in request.flags:
        about = {"seat": view.seat, "expert_revision": _core.EXPERT_REVISION}
        request.print_json(json_header() | about | {"moves": plain(ranked)})
    else:
        request.print([request.words.status(view), *advice_lines(request.words, view, ranked)])


def advice_lines(
    words: Words, view: View, ranked: Sequence[Advice], you: int | None = None
) -> list[str]:
    close = [advice for advice in ranked if advice.loss_ci[0] == 0]
    close *= len(close) > 1

    def cells(advice: Advice) -> list[str]:
        name = move_name(words, view, advice.move, you) + " =" * (advice in close)
        return [
            name,
            _in_percent(advice.win_chance),
            f"{advice.score:.{int(advice.score < 9.95)}f}",
        ]

    score = "cli.round_pips" if view.rules.lowest_wins else "cli.round_points"
    headings = list(map(words.say, ("cli.move", "cli.win_chance", score)))
    notes = [*["cli.too_close"] * bool(close), "cli.chance_assumes"]
    return [*aligned([headings, *map(cells, ranked)]), *map(words.say, notes)]


def _in_percent(chance: float) -> str:
    """Playouts cannot show that a game is surely won or lost."""
    return "<1%" if chance < 0.01 else ">99%" if chance > 0.99 else f"{chance:.0%}"


def _hint_for_hand(request: Request) -> None:
    if request.save is not None or {"file", "stdin"} & set(request.flags):
        raise UsageError("tiles_or_save")
    for flag in ("playouts", "seconds", "player-seed"):
        if flag in request.flags:
            raise UsageError("flag_not_for_command", flag=f"--{flag}", command="hint --tiles")
    text = unicodedata.normalize("NFKC", request.require("tiles"))
    request.require("end")
    end = start = request.number("end", 0, PIP_BASE - 1) or 0
    hand = [
        Tile(word) for word in re.findall(r"[^\s,;、\[\]]+", re.sub(r"\s*([-–|:])\s*", r"\1", text))
    ]
    laid: list[LaidTile] = []
    for tile in longest_run(hand, end):
        laid.append(tile.laid_against(end))
        end = laid[-1].open
    run = [f"{each.touching}-{each.open}" for each in laid]
    spare = [tile for tile in hand if tile not in {each.tile for each in laid}]
    pips, spare_pips = sum(each.tile.pips for each in laid), sum(tile.pips for tile in spare)
    if "json" in request.flags:
        request.print_json(
            json_header() | {"end": start, "run": run, "pips": pips, "spare": plain(spare)}
        )
        return
    words = request.words
    lines = [words.say("cli.run", end=start, count=len(run), pips=pips, tiles=" ".join(run))]
    left = [words.say("cli.spare", pips=spare_pips, tiles=" ".join(map(str, spare)))]
    request.print((lines if run else [words.say("cli.no_run", end=start)]) + left * bool(spare))
