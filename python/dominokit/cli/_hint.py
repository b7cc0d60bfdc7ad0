"""`domino hint`: the best moves in a save or a transcript, or the best run for a hand."""

from collections.abc import Sequence
from typing import Any

from .. import _core
from .._analyse import analyse
from .._base.checks import check_choice
from .._base.errors import DominoError
from .._base.json_header import json_header
from .._core import View, longest_run
from .._game.display import plain
from .._game.tile_reader import LARGEST_SET
from .._game.tiles import LaidTile, Tile
from .._game.typed import read_tiles, tidy
from .._players.player import player_name
from .._players.search import Advice
from .._render.phrases import in_percent, move_name
from .._saves.finding import as_text, has_a_save
from .._transcripts.lines import has_a_header
from .._transcripts.transcript import Transcript
from ..limits import MOST_PLAYOUTS, MOST_THREADS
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
    players = request.named_players(view.rules) if "seats" in request.flags else None
    effort: dict[str, Any] = {
        "playouts": playouts,
        "seconds": seconds,
        "threads": request.number("threads", 1, MOST_THREADS),
    }
    ranked = analyse(view, seed=seed, players=players, **effort, **assumed._asdict())
    names = [*map(player_name, players)] if players else None
    if "json" in request.flags:
        about = {"seat": view.seat, "expert_revision": _core.EXPERT_REVISION, "players": names}
        request.print_json(json_header() | about | assumed.to_dict() | {"moves": plain(ranked)})
    else:
        table = advice_lines(words, view, ranked, in_full=True)
        why = _reason_lines(words, view, ranked)
        request.print([words.status(view), *table, *why, assumed.line(words, names)])


def _reason_lines(words: Words, view: View, ranked: Sequence[Advice]) -> list[str]:
    reason = _core.hint_reason(view, [each.move for each in ranked])
    if not reason:
        return []
    move = move_name(words, view, ranked[0].move)
    return [words.say("cli.because", move=move, reason=words._told(reason, view))]


def advice_lines(
    words: Words,
    view: View,
    ranked: Sequence[Advice],
    you: int | None = None,
    in_full: bool = False,
) -> list[str]:
    """Unless `in_full`, it has only the chance of the game and the round's score."""
    best = in_percent(ranked[0].win_chance)
    close = [e for e in ranked if e.loss_ci[0] == 0 or in_percent(e.win_chance) == best]
    close *= len(close) > 1

    score = "cli.round_pips" if view.rules.lowest_wins else "cli.round_points"
    columns = {"win_chance": "cli.win_chance", "score": score}
    if in_full:
        columns["score"] = f"{score}_short"
        columns |= {name: f"cli.{name}" for name in ("margin", "round_chance", "block_chance")}
    rows = [[*map(words.say, ("cli.move", *columns.values()))]]
    for advice in ranked:
        name = move_name(words, view, advice.move, you) + " =" * (advice in close)
        rows.append([name, *(_cell(column, getattr(advice, column)) for column in columns)])
    if in_full:
        reaches = (_reach(column, ranked) for column in columns)
        rows.append([words.say("cli.give_or_take"), *reaches])
    return [*aligned(rows), *[words.say("cli.too_close")] * bool(close)]


def _cell(column: str, value: float) -> str:
    if column.endswith("chance"):
        return in_percent(value)
    return f"{value:{'+' * (column == 'margin')}z.{int(abs(value) < 9.95)}f}"


def _reach(column: str, ranked: Sequence[Advice]) -> str:
    """Half of the widest of a column's intervals."""
    reach = max(high - low for low, high in (getattr(each, f"{column}_ci") for each in ranked)) / 2
    return f"{reach:.1%}" if column.endswith("chance") else f"{reach:.1f}"


def _hint_for_hand(request: Request) -> None:
    for flag in ("playouts", "seconds", "player-seed", "model", "no-infer", "seats", "threads"):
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
