"""Carrying a run out, so that whatever stops it loses nothing."""

from contextlib import suppress
from os import PathLike
from pathlib import Path
from time import perf_counter
from typing import Any, NamedTuple, Self

from .._base.checks import check_choice, checked_flag
from .._base.errors import BadValue, DominoError, Interrupted
from .._base.files import writable_path
from .checkpoint import Checkpoint
from .formats import format_of
from .job import RowKind
from .move_rows import MoveRows
from .output import Output
from .plots import Plot
from .run import Reached, Result, Run
from .runner import Runner
from .tally import Batch, Tally


class Destination(NamedTuple):
    """Which rows are kept, and where."""

    rows: RowKind | None
    path: Path | None
    resume: bool

    @classmethod
    def checked(cls, rows: RowKind | None, out: str | PathLike[str] | None, resume: bool) -> Self:
        if not isinstance(rows, MoveRows | None):
            check_choice("rows", rows, ("games", "rounds", "moves"))
        rows = MoveRows() if rows == "moves" else rows
        if checked_flag("resume", resume) and out is None:
            raise BadValue("needs_out", name="resume")
        if out is None:
            return cls(rows, None, False)
        path, has_arrays = writable_path(out), isinstance(rows, MoveRows) and rows != MoveRows()
        if has_arrays and path.suffix.lower() != ".parquet":
            raise BadValue("arrays_need_parquet")
        return cls(rows or "games", path, bool(resume))

    def seed(self, given: int | None) -> int | None:
        """The seed that was given, or else that of the run to resume."""
        if given is not None or not (self.path and self.resume):
            return given
        earlier = Checkpoint.read(self.path) or Checkpoint.at_end(format_of(self.path), self.path)
        return earlier.seed if earlier else None


class _Over(Exception):
    """The run has its answer."""


def carry_out(run: Run[Result], to: Destination, runner: Runner, picture: Plot | None) -> Result:
    store = Output(to.path, run, to.resume) if to.path else _Memory(run)

    def deliver(batch: Batch) -> None:
        store.add(batch)
        runner.report(store.tally.deals, run.deals)
        if run.is_over(store.tally):
            raise _Over

    result = None
    try:
        with store:
            if not run.is_over(store.tally):
                with suppress(_Over):
                    runner.play(list(run.stretches(store.tally.deals)), deliver)
            result = run.result(store.reached(complete=True))
            store.finish()
        if picture:
            run.draw(picture, result, store.tally)
    except KeyboardInterrupt:
        raise Interrupted(result or run.result(store.reached(complete=False))) from None
    except (DominoError, OSError) as error:
        vars(error)["result"] = result or run.result(store.reached(complete=False))
        raise
    return result


class _Memory:
    """Keeps what `Output` would write."""

    def __init__(self, run: Run[Any]) -> None:
        self._batches: list[Batch] = []
        self._reached = run.empty_tally(), 0
        self._started = perf_counter()

    @property
    def tally(self) -> Tally:
        return self._reached[0]

    def reached(self, complete: bool) -> Reached:
        tally, count = self._reached
        return Reached(tally, complete, perf_counter() - self._started, self._batches[:count])

    def add(self, batch: Batch) -> None:
        if batch.columns or batch.moves:
            self._batches.append(batch)
        # One assignment, so that Ctrl-C cannot part the tally from its rows.
        self._reached = self.tally.plus(batch.tally), len(self._batches)

    def finish(self) -> None:
        pass

    def __enter__(self) -> None:
        pass

    def __exit__(self, *_: object) -> None:
        pass
