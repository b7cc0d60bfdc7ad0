"""The commands that play many games."""

import os
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from operator import attrgetter
from pathlib import Path
from typing import Any

from .._base.errors import DominoError, Interrupted
from .._base.seeds import seed_that_picks
from .._core import ENCODING_VERSION
from .._game.rules import Rules
from .._game.typed import option_value
from .._runs.kinds import compare as comparing
from .._runs.kinds import match as matching
from .._runs.kinds import simulate as simulating
from .._runs.kinds import tournament as round_robin
from .._runs.move_rows import MoveRows
from .._runs.output.checkpoint import Checkpoint
from .._runs.statistics.sprt import Sprt
from .._strings import printable
from ..limits import MOST_THREADS, SEEDS
from ..words import Words
from . import _summaries as summaries
from ._arguments import UsageError
from ._entrants import Entrants
from ._progress import progress_bar
from ._request import Request
from ._seats import load_model_player, names_a_model
from ._start import asked_start

_Lines = Callable[[Words, Any], list[str]]


def simulate(request: Request) -> None:
    start = asked_start(request)
    rules = start.rules if start else request.rules()
    if start:
        request = request._replace(flags={"players": str(len(start.players)), **request.flags})
    entrants = Entrants(request, rules)
    play = partial(simulating.simulate, rules, entrants.seats())
    options = {
        "saves": "saves" in request.flags,
        "start": start,
        "infer": "no-infer" not in request.flags,
    }
    _run(request, play, summaries.simulation_lines, options, entrants)


def match(request: Request) -> None:
    rules, margin = request.rules(), request.fraction("sprt")
    request.require("seats")
    sprt, entrants = None if margin is None else Sprt(margin), Entrants(request, rules)
    play = partial(matching.match, rules, entrants.seats())
    _run(request, play, partial(summaries.match_lines, sprt=sprt), {"sprt": sprt}, entrants)


def tournament(request: Request) -> None:
    request.require("seats")
    entrants = Entrants(request, rules := request.rules())
    play = partial(round_robin.tournament, rules, entrants.sides())
    options = {"seats": request.number("players", 2, 8)}
    _run(request, play, summaries.tournament_lines, options, entrants)


def compare(request: Request) -> None:
    before = request.rules()
    changes = (change.partition("=") for change in request.require("change").split(","))
    changed = {name: option_value(value if equals else "yes") for name, equals, value in changes}
    after = Rules.named(before.game, **before.options() | changed)
    entrants = Entrants(request, max(before, after, key=attrgetter("usual_seats")))
    play = partial(comparing.compare, before, after, entrants.seats())
    _run(request, play, summaries.comparison_lines, {}, entrants)


def _run(
    request: Request,
    play: "partial[Any]",
    lines: _Lines,
    options: dict[str, Any],
    entrants: Entrants,
) -> None:
    options |= _shared_options(request)
    out = options.get("out")
    was_complete = options["resume"] and os.path.exists(options["out"]) and not _is_unfinished(out)
    result = None
    with ExitStack() as stack:
        if "scheduler" in request.flags:
            from ._cluster import dask_client

            options["executor"] = stack.enter_context(dask_client(request))
        try:
            with progress_bar(request.streams) as bar:
                result = play(progress=bar.update, **options)
        except (Interrupted, DominoError, OSError) as error:
            so_far = result or _result_of(error)
            if so_far and so_far.games:
                with suppress(OSError):
                    _show(request, so_far, lines, entrants)
                if _is_unfinished(out):
                    request.note(request.words.say("cli.how_to_resume"))
            raise
        if was_complete:
            request.note(request.words.say("cli.already_complete", path=printable(options["out"])))
        _show(request, result, lines, entrants)


def _shared_options(request: Request) -> dict[str, Any]:
    flags = request.flags
    for flag in ("rows", "saves", "resume"):
        if flag in flags and "out" not in flags:
            raise UsageError("needs_out", name=f"--{flag}")
    counts = {"games": SEEDS, "deals": SEEDS, "chunk": SEEDS, "threads": MOST_THREADS}
    given: dict[str, Any] = {flag: request.number(flag, 1, most) for flag, most in counts.items()}
    given |= {flag: request.path(flag) for flag in ("out", "plot")}
    given |= {"rows": _rows(request)} | {flag: flag in flags for flag in ("resume", "overwrite")}
    given |= {"seed": request.given_seed(), "player_seed": request.player_seed()}
    given |= {"first_seed": request.number("first-seed", 0, SEEDS - 1)}
    return {name: value for name, value in given.items() if value is not None}


def _rows(request: Request) -> str | MoveRows | None:
    flags = request.flags
    if flags.get("rows") == "moves":
        version = request.number("observations", 1, ENCODING_VERSION)
        values = flags.get("values")
        if values and names_a_model(values):
            return MoveRows(version, load_model_player(values, request.rules(), request.words))
        return MoveRows(version, values)
    for flag in {"observations", "values"} & set(flags):
        raise UsageError("flag_needs_flag", flag=f"--{flag}", needs="--rows moves")
    return flags.get("rows")


def _result_of(error: BaseException | None) -> Any:
    """What was finished. After a hang-up, the bar's own failure covers the run's."""
    return error and (getattr(error, "result", None) or _result_of(error.__context__))


def _show(request: Request, result: Any, lines: _Lines, entrants: Entrants) -> None:
    seeds = result.seeds
    request.name_drawn_seed(
        seed_that_picks(seeds.start) if isinstance(seeds, range) else printable(seeds.secret)
    )
    if "json" in request.flags:
        request.print_json(result.to_dict())
    else:
        request.print([*lines(request.words, result), *entrants.legend()])
    request.streams.out.flush()


def _is_unfinished(out: str | None) -> bool:
    return out is not None and os.path.exists(Checkpoint.path_for(Path(out)))
