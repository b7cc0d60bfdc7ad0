"""The commands that play many games."""

import os
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any

from .._base.errors import Interrupted, RunError
from .._game.rules import Rules
from .._players.model import Model
from .._players.player import Player
from .._runs import compare as comparing
from .._runs import match as matching
from .._runs import simulate as simulating
from .._runs import tournament as round_robin
from .._runs.checkpoint import Checkpoint
from .._runs.sprt import Sprt
from .._strings import printable
from ..limits import MOST_THREADS, SEEDS
from ..words import Words
from . import _summaries as summaries
from ._arguments import UsageError
from ._progress import progress_bar
from ._request import Request, option_value


def simulate(request: Request) -> None:
    rules, flags = request.rules(), request.flags
    for flag in ("rows", "saves", "resume"):
        if flag in flags and "out" not in flags:
            raise UsageError("needs_out", name=f"--{flag}")
    options = {"rows": flags.get("rows"), "saves": "saves" in flags, "resume": "resume" in flags}
    play = partial(simulating.simulate, rules, request.seats(rules))
    _run(request, play, summaries.simulation_lines, options)


def match(request: Request) -> None:
    rules, margin = request.rules(), request.fraction("sprt")
    request.require("seats")
    sprt = None if margin is None else Sprt(margin)
    play = partial(matching.match, rules, request.seats(rules))
    _run(request, play, partial(summaries.match_lines, sprt=sprt), {"sprt": sprt})


def tournament(request: Request) -> None:
    request.require("seats")
    rules = request.rules()
    play = partial(round_robin.tournament, rules, request.named_players(rules))
    _run(request, play, summaries.tournament_lines, {"seats": request.number("players", 2, 8)})


def compare(request: Request) -> None:
    before = request.rules()
    changes = (change.partition("=") for change in request.require("change").split(","))
    changed = {name: option_value(value if equals else "yes") for name, equals, value in changes}
    after = Rules.named(before.game, **before.options() | changed)
    play = partial(
        comparing.compare, before, after, request.seats(max(before, after, key=_usual_seats))
    )
    _run(request, play, summaries.comparison_lines, {})


def _usual_seats(rules: Rules) -> int:
    return rules.usual_seats


def _run(
    request: Request,
    play: "partial[Any]",
    lines: Callable[[Words, Any], list[str]],
    options: dict[str, Any],
) -> None:
    counts = {"games": SEEDS, "deals": SEEDS, "chunk": SEEDS, "threads": MOST_THREADS}
    given = {flag: request.number(flag, 1, most) for flag, most in counts.items()}
    given_paths = {flag: request.path(flag) for flag in ("out", "plot")}
    options |= {name: value for name, value in (given | given_paths).items() if value is not None}
    options |= {"seed": request.given_seed(), "player_seed": request.player_seed()}

    def show(result: Any) -> None:
        request.name_drawn_seed(result.seeds.start)
        if "json" in request.flags:
            request.print_json(result.to_dict())
        else:
            request.print([*lines(request.words, result), *_legend(request, play.args[-1])])

    with ExitStack() as stack:
        if "scheduler" in request.flags:
            from ._cluster import dask_executor

            cluster = dask_executor(request.require("scheduler"), request.flags.get("seats", ""))
            options["executor"] = stack.enter_context(cluster)
        try:
            with progress_bar(request) as bar:
                result = play(progress=bar.update, **options)
        except Interrupted as interrupted:
            if interrupted.result.games:
                show(interrupted.result)
            _offer_to_resume(request)
            raise
        except (OSError, RunError) as error:
            if not isinstance(error, RunError) or error.reason.startswith("executor_"):
                _offer_to_resume(request)
            raise
        show(result)


def _legend(request: Request, players: list[Player]) -> list[str]:
    """Which file each model came from, since results name it by its weights."""
    files = {
        e.name: path
        for e, path in zip(players, request.seat_names(), strict=False)
        if isinstance(e, Model)
    }
    return [
        request.words.say("cli.model_is", name=name, path=printable(path))
        for name, path in files.items()
    ]


def _offer_to_resume(request: Request) -> None:
    out = request.path("out")
    if out and os.path.exists(Checkpoint.path_for(Path(out))):
        request.note(request.words.say("cli.how_to_resume"))
