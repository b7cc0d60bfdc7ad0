"""`domino train`."""

from collections.abc import Callable
from typing import cast

from .._base.errors import BadValue, Interrupted
from .._base.json_header import json_header
from .._game.rules import Rules
from .._players.model import SUFFIX, Model, TrunkUse
from .._players.player import Player
from .._runs.kinds import train as training
from .._runs.kinds.train import Training
from .._runs.kinds.trainer import PlayFor
from .._strings import printable
from ..limits import MOST_THREADS, SEEDS
from ..words import Words
from ._arguments import UsageError
from ._progress import progress_bar
from ._request import Request, check_seats_agree
from ._seats import load_model, names_a_model
from ._summaries import match_lines

_LEARNER = "self"


def train(request: Request) -> None:
    rules, words, out = request.rules(), request.words, request.require("out")
    if not names_a_model(out):
        raise BadValue("file_kind", path=out, allowed=SUFFIX)
    reports: list[Training] = []
    teacher = request.require("imitate") if "imitate" in request.flags else None

    def saved_line(model: Model) -> str:
        return words.say("cli.model_saved", name=model.name, path=printable(out))

    def tell(note: Callable[[str], None], report: Training) -> None:
        reports.append(report)
        if not report.complete:
            note(_so_far(words, report))

    try:
        with progress_bar(request.streams) as bar:
            model = training.train(
                rules,
                _seats(request, rules),
                seconds=request.fraction("seconds"),
                games=request.number("games", 1, SEEDS),
                decisions=request.number("decisions", 1, 10**15),
                seed=request.number("seed", 0, SEEDS - 1) or 0,
                start=_start(request, rules),
                trunk=cast("TrunkUse | None", request.flags.get("trunk")),
                play_for=cast("PlayFor | None", request.flags.get("play-for")),
                learning_rate=request.fraction("learning-rate"),
                imitate=request.player(teacher, rules) if teacher else None,
                out=request.path("out"),
                resume="resume" in request.flags,
                plot=request.path("plot"),
                overwrite="overwrite" in request.flags,
                threads=request.number("threads", 1, MOST_THREADS),
                progress=bar.update,
                report=lambda report: tell(bar.note, report),
            )
    except Interrupted as interrupted:
        request.note(saved_line(interrupted.result))
        raise
    *curve, last = reports
    if "json" in request.flags:
        points = [point.to_dict() for point in curve]
        request.print_json(json_header() | last.to_dict() | {"curve": points})
    else:
        heading = words.say("cli.trained", **_effort(words, last))
        request.print([heading, *match_lines(words, last.match, None), saved_line(model)])


def _seats(request: Request, rules: Rules) -> int | list[Player | None]:
    count = request.player_count(rules)
    if "seats" not in request.flags:
        return count or rules.usual_seats
    seats = [
        None if name.lower() == _LEARNER else request.player(name, rules)
        for name in request.seat_names()
    ]
    check_seats_agree(len(seats), count)
    if None not in seats:
        raise UsageError("no_learner")
    return seats


def _start(request: Request, rules: Rules) -> Model | None:
    if "start" not in request.flags:
        return None
    name = request.require("start").strip()
    return (
        Model.learned(rules)
        if name.lower() == "learned"
        else load_model(name, rules, request.words)
    )


def _effort(words: Words, report: Training) -> dict[str, str]:
    return {"seconds": f"{report.seconds:.0f}", "games": words._counted("cli.game", report.games)}


def _so_far(words: Words, report: Training) -> str:
    entrants = report.match.entrants
    low, high = entrants[0].win_rate_ci
    wins = f"{entrants[0].win_rate:.1%} ± {50 * (high - low):.1f}"
    standing = {"wins": wins, "opponent": printable(entrants[-1].player)}
    return words.say("cli.trained_so_far", **_effort(words, report), **standing)
