"""The commands that tell of a save or a transcript: check and replay."""

from typing import Any

from .._base.json_header import json_header
from .._core import Game
from .._game.display import plain
from .._game.rules import set_of
from .._game.saved_options import saved_options
from .._render.phrases import boneyard_line, round_line
from .._transcripts.transcript import Transcript
from ..words import Words
from . import _report as report
from ._arguments import UsageError
from ._columns import aligned
from ._reading import asked_round, asked_seat, read_game_or_transcript, words_for
from ._request import Request


def check(request: Request) -> None:
    game = read_game_or_transcript(request)
    words = words_for(request, game)
    if "json" in request.flags:
        request.print_json(_standing(words, game))
    elif isinstance(game, Transcript):
        request.print([*_all_that_is_known(words, game), "", *_status(words, game)])
    else:
        phase = words.say(f"cli.{game.phase}")
        request.print([report.played_heading(words, game)])
        request.print([words.say("cli.phase", round=round_line(words, game), phase=phase)])
        request.print([*report.score_lines(words, game), "", words.status(game)])


def replay(request: Request) -> None:
    if "transcript" in request.flags:
        _write_transcript(request)
        return
    for flag in {"round", "seat"} & set(request.flags):
        raise UsageError("flag_needs_flag", flag=f"--{flag}", needs="--transcript")
    game = read_game_or_transcript(request)
    words = words_for(request, game)
    if isinstance(game, Game):
        news = report.news_of(words, game)
    else:
        news = [words.news(game._public(count + 1)) for count in range(len(game.moves))]
    if "json" in request.flags:
        request.print_json(_standing(words, game) | {"news": news})
    else:
        request.print([*report.numbered(news), *_status(words, game)])


def _write_transcript(request: Request) -> None:
    game = read_game_or_transcript(request)
    round, seat = asked_round(request, game), asked_seat(request, game)
    if isinstance(game, Game):
        written = Transcript.of(game, round=round, seat=seat)
    else:
        written = game if seat is None else game._seen_by(seat)
    if "json" in request.flags:
        request.print_json(json_header() | {"transcript": str(written)})
    else:
        request.print(str(written).splitlines())


def _status(words: Words, game: Game | Transcript) -> list[str]:
    if isinstance(game, Game):
        return [words.status(game)]
    view = game._public()
    if not game._is_unscored:
        return [words.status(view)]
    out = game._resolved["result"]["out"]
    name = "" if out is None else words.seat_name(view, out)
    over = words.say("status.domino" if name else "status.blocked", round=game.round + 1, name=name)
    return [over, words.say("transcript.unscored")]


def _all_that_is_known(words: Words, told: Transcript) -> list[str]:
    # Imported late, since a save needs none of it.
    from .._render.text import table_lines

    view, known = told._public(), _standing(words, told)
    table = report.table_name(words, told.rules, len(told.players))
    phase = words.say(f"cli.{known['phase']}")

    def holding(seat: int) -> str:
        if (hand := known["hands"][seat]) is not None:
            return " ".join(hand)
        numbers = words.say("list.comma").join(map(str, known["lacks"][seat]))
        return words.say("transcript.lacks" if numbers else "transcript.unknown", numbers=numbers)

    columns = {
        "cli.player": known["players"],
        "transcript.hand": list(map(holding, range(len(told.players)))),
        "transcript.tiles": view.hand_sizes,
        **({"terminal.this_round": view.results[-1].scores} if known["results"] else {}),
        "cli.total": known["totals"],
    }
    rows = zip(*([words.say(key), *map(str, cells)] for key, cells in columns.items()), strict=True)
    return [
        words.say("transcript.heading", table=table, moves=view.move_count),
        words.say("cli.phase", round=round_line(words, view), phase=phase),
        *table_lines(words, view),
        "",
        *aligned(list(rows), left=2),
        *[boneyard_line(words, view)] * bool(view.boneyard_size),
    ]


def _standing(words: Words, game: Game | Transcript) -> dict[str, Any]:
    if isinstance(game, Game):
        return report.standing_json(words, game)
    view, seats = game._public(), range(len(game.players))
    hands = [game._hand_now(seat) for seat in seats]
    is_scored = not game._is_unscored
    keys = ("hub", "pips", "ending", "out", "scores")
    return json_header() | {
        "game": game.rules.game,
        "set": set_of(game.rules),
        "players": report.seat_names(words, view),
        "options": saved_options(game.rules, len(seats)),
        "round": game.round + 1,
        "moves": view.move_count,
        "phase": view.phase if is_scored else "roundOver",
        "toPlay": game.to_play,
        "results": [{key: getattr(each, key) for key in keys} for each in view.results * is_scored],
        "totals": game._totals,
        "winners": view.winners * is_scored,
        "hands": [hand and report.sorted_tiles(hand) for hand in hands],
        "handSizes": view.hand_sizes,
        "lacks": [game._lacks(seat) if hands[seat] is None else [] for seat in seats],
        "boneyard": view.boneyard_size,
        "openEnds": plain(list(view.open_ends.values())),
    }
