"""`domino hint`: the best moves in a save or a transcript, or the best run for a hand."""

from collections.abc import Sequence

from .. import _core
from .._base.checks import check_choice
from .._base.errors import DominoError
from .._base.json_header import json_header
from .._core import View, longest_run
from .._game.display import plain
from .._game.tile_reader import LARGEST_SET
from .._game.tiles import LaidTile, Tile
from .._game.typed import read_tiles, tidy
from .._players.search import Advice, analyse
from .._render.phrases import in_percent, move_name
from .._saves.finding import as_text, has_a_save
from .._transcripts.lines import has_a_header
from .._transcripts.transcript import Transcript
from ..limits import MOST_PLAYOUTS
from ..words import Words
from ._arguments import UsageError
from ._assumed import Assumed
from ._columns import aligned
from ._reading import read_game_or_transcript, words_for
from ._request import Request


def hint(request: Request) -> None:
    if {"tiles", "end", "by", "set"} & set(request.flags):
        _hint_for_hand(request)
        return
    playouts, seconds = request.number("playouts", 1, MOST_PLAYOUTS), request.fraction("seconds")
    game = read_game_or_transcript(request)
    if game.to_play is None:
        is_finished = isinstance(game, _core.Game) and game.phase == "finished"
        raise DominoError("game_over" if is_finished else "round_over")
    if isinstance(game, Transcript) and not game.hands[game.to_play]:
        raise DominoError("hint_out_of_turn", name=game._phrase_for_seat(game.to_play))
    view, words = game.view(game.to_play), words_for(request, game)
    assumed, seed = Assumed.asked(request, view.rules), request.player_seed()
    ranked = analyse(view, playouts=playouts, seconds=seconds, seed=seed, **assumed._asdict())
    if "json" in request.flags:
        about = {"seat": view.seat, "expert_revision": _core.EXPERT_REVISION}
        request.print_json(json_header() | about | assumed.to_dict() | {"moves": plain(ranked)})
    else:
        request.print([words.status(view), *advice_lines(words, view, ranked), assumed.line(words)])


def advice_lines(
    words: Words, view: View, ranked: Sequence[Advice], you: int | None = None
) -> list[str]:
    best = in_percent(ranked[0].win_chance)
    close = [e for e in ranked if e.loss_ci[0] == 0 or in_percent(e.win_chance) == best]
    close *= len(close) > 1

    def cells(advice: Advice) -> list[str]:
        name = move_name(words, view, advice.move, you) + " =" * (advice in close)
        return [
            name,
            in_percent(advice.win_chance),
            f"{advice.score:.{int(advice.score < 9.95)}f}",
        ]

    score = "cli.round_pips" if view.rules.lowest_wins else "cli.round_points"
    headings = list(map(words.say, ("cli.move", "cli.win_chance", score)))
    return [*aligned([headings, *map(cells, ranked)]), *[words.say("cli.too_close")] * bool(close)]


def _hint_for_hand(request: Request) -> None:
    for flag in ("playouts", "seconds", "player-seed", "model", "no-infer"):
        if flag in request.flags:
            raise UsageError("flag_not_for_command", flag=f"--{flag}", command="hint --tiles")
    by = tidy(request.flags.get("by", "tiles")).lower()
    check_choice("--by", by, ("tiles", "pips"))
    is_free = tidy(request.flags.get("end", "any")).lower() == "any"
    end = None if is_free else request.number("end", 0, LARGEST_SET)
    hand = _hand(request)
    tiles = longest_run(hand, end, by=by)
    laid = _laid(tiles, end)
    start = laid[0].touching if laid else end
    run = [f"{each.touching}-{each.open}" for each in laid]
    spare = [tile for tile in hand if tile not in tiles]
    pips, spare_pips = sum(tile.pips for tile in tiles), sum(tile.pips for tile in spare)
    if "json" in request.flags:
        request.print_json(
            json_header() | {"end": start, "run": run, "pips": pips, "spare": plain(spare)}
        )
        return
    words, key = request.words, "cli.run" if by == "tiles" else "cli.heaviest_run"
    lines = [words.say(key, end=start, count=len(run), pips=pips, tiles=" ".join(run))]
    left = [words.say("cli.spare", pips=spare_pips, tiles=" ".join(map(str, spare)))]
    request.print((lines if run else [words.say("cli.no_run", end=start)]) + left * bool(spare))


def _hand(request: Request) -> tuple[Tile, ...]:
    if "tiles" in request.flags:
        # Without quotes, the tiles after the first arrive as arguments.
        request = request._replace(save=f"{request.require('tiles')} {request.save or ''}")
    text = as_text(request.read_input(missing="no_hand", twice="two_hands"))
    if has_a_save(text) or has_a_header(text):
        raise UsageError("tiles_or_save")
    hand = read_tiles(text, request.number("set", 1, LARGEST_SET) or LARGEST_SET)
    if not hand:
        raise UsageError("no_hand")
    return hand


def _laid(run: Sequence[Tile], end: int | None) -> list[LaidTile]:
    """The run with each tile turned, from `end` or else from an end of its first tile."""
    for start in [end] if end is not None else reversed(run[0].ends) if run else []:
        laid: list[LaidTile] = []
        for tile in run:
            if tile.fits(needed := laid[-1].open if laid else start):
                laid.append(tile.laid_against(needed))
        if len(laid) == len(run):
            return laid
    return []
