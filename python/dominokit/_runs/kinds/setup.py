"""The options that every kind of run takes, and running it so that no stop loses anything."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext, suppress
from functools import wraps
from inspect import Parameter, signature
from os import PathLike
from typing import Any, ParamSpec, TypedDict

from ..._base.errors import DominoError, Interrupted
from ..._game.rules import Rules
from ..._players.player import checked_player_seed
from ..entrants import Entrant, given_names
from ..execution.local import Executor
from ..execution.runner import Progress, Runner
from ..job import Job, RowKind
from ..move_rows import MoveRows
from ..output.destination import Destination
from ..output.memory import RowsInMemory
from ..output.plots import Plot
from ..output.row_file import RowFile
from ..run import Result, Run
from ..statistics.tally import Batch, Tally

_Arguments = ParamSpec("_Arguments")


class RunOptions(TypedDict, total=False):
    seed: int | str | None
    first_seed: int | None
    player_seed: int
    rows: RowKind | MoveRows | None
    out: str | PathLike[str] | None
    resume: bool
    overwrite: bool
    threads: int | None
    executor: Executor | None
    chunk: int | None
    progress: Progress | None


_DEFAULTS: dict[str, Any] = dict.fromkeys(RunOptions.__annotations__)
_DEFAULTS |= {"player_seed": 0, "resume": False, "overwrite": False}


def takes_run_options(function: Callable[_Arguments, Result]) -> Callable[_Arguments, Result]:
    """Fills in its `**options`, and spells them out for `help` and `inspect.signature`."""
    declared = signature(function)
    *own, _ = declared.parameters.values()
    shared = (
        Parameter(name, Parameter.KEYWORD_ONLY, default=_DEFAULTS[name], annotation=kind)
        for name, kind in RunOptions.__annotations__.items()
    )
    whole = declared.replace(parameters=[*own, *shared])

    @wraps(function)
    def run(*args: _Arguments.args, **given: _Arguments.kwargs) -> Result:
        for name in given.keys() - whole.parameters:
            raise TypeError(f"{function.__name__}() got an unexpected keyword argument {name!r}")
        given.update(_DEFAULTS | given)
        return function(*args, **given)

    vars(run)["__signature__"] = whole
    hints = {name: each.annotation for name, each in whole.parameters.items()}
    run.__annotations__ = hints | {"return": whole.return_annotation}
    return run


class _Over(Exception):
    """The run has its answer."""


class Setup:
    """The shared options of a run of so many deals, checked."""

    def __init__(
        self,
        entrants: Sequence[Entrant],
        deals: int,
        options: RunOptions,
        plot: str | PathLike[str] | None = None,
    ) -> None:
        players, self._given_names = [each.player for each in entrants], given_names(entrants)
        self.to = Destination.checked(
            options["rows"], options["out"], options["resume"], options["overwrite"], plot
        )
        self._runner = Runner(
            options["threads"], options["executor"], options["chunk"], options["progress"]
        )
        self.seeds = self.to.seeds(options["seed"], options["first_seed"], deals, players)
        self._player_seed = checked_player_seed(options["player_seed"])

    def job(self, rules: Rules, entrants: Sequence[Entrant], **own: Any) -> Job:
        """Unless `own` says otherwise, it plays every deal, and each player keeps its seat."""
        usual: dict[str, Any] = {
            "players": [each.player for each in entrants],
            "names": [each.name for each in entrants],
            "given_names": self._given_names,
            "has_round_details": self.to.has_round_details(),
            "seeds": self.seeds,
            "player_seed": self._player_seed,
            "rows": self.to.rows,
            "move_rows": self.to.move_rows,
        }
        return Job.in_their_seats(rules, **usual | own)

    def execute(
        self, run: Run[Result], draw: Callable[[Plot, Result, Tally], object] | None = None
    ) -> Result:
        file = RowFile(self.to.path, run, self.to) if self.to.path else None
        store, result = file or RowsInMemory(run), None

        def deliver(batch: Batch) -> None:
            store.add(batch)
            self._runner.report(store.tally.deals, run.deals)
            if run.is_over(store.tally):
                raise _Over

        try:
            with file or nullcontext():
                if not run.is_over(store.tally):
                    with suppress(_Over):
                        self._runner.play(list(run.parts(store.tally.deals)), deliver)
                result = run.result(store.snapshot(complete=True))
                if file:
                    file.finish()
            if draw and self.to.plot:
                draw(self.to.plot, result, store.tally)
        except KeyboardInterrupt:
            raise Interrupted(result or run.result(store.snapshot(complete=False))) from None
        except (DominoError, OSError) as error:
            vars(error)["result"] = result or run.result(store.snapshot(complete=False))
            raise
        return result
