"""Where a job is played. The results are the same everywhere."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from ... import _core
from ..._base.checks import check_type, checked_threads
from ...limits import SEEDS
from .local import Deliver, Executor, JobPart, play_here

#: Called with the deals done and the deals in all.
Progress: TypeAlias = Callable[[int, int], None]


class Runner:
    """This process's threads, or an executor's workers with `threads` each."""

    def __init__(
        self,
        threads: int | None,
        executor: Executor | None,
        chunk: int | None,
        progress: Progress | None,
    ) -> None:
        if executor is not None and not hasattr(executor, "submit"):
            raise TypeError(f"executor must be an Executor, not {type(executor).__name__}")
        check_type("progress", progress, Callable | None, "callable")
        self.threads = checked_threads(1 if threads is None and executor is not None else threads)
        self._chunk = None if chunk is None else _core.whole_number("chunk", chunk, 1, SEEDS)
        self._executor, self._progress = executor, progress

    def play(self, parts: Sequence[JobPart], deliver: Deliver) -> None:
        """Hand the results to `deliver` in order. No batch reaches across two parts."""
        if self._executor is None:
            for job, deals in parts:
                play_here(job, deals, self.threads, deliver)
            return
        # Imported late, since `concurrent.futures` is slow to load.
        from .dask import as_executor
        from .executors import play_on_executor

        with as_executor(self._executor, parts) as executor:
            play_on_executor(executor, parts, self.threads, self._chunk, deliver)

    def report(self, done: int, total: int) -> None:
        if self._progress is not None:
            self._progress(done, total)
