"""Where a job is played. The results are the same everywhere."""

from collections.abc import Callable
from typing import TypeAlias

from .. import _core
from ..limits import MOST_THREADS, SEEDS
from .job import Job
from .local import Deliver, Executor, every_core, play_here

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
        if progress is not None and not callable(progress):
            raise TypeError(f"progress must be callable, not {type(progress).__name__}")
        if threads is None:
            threads = min(every_core(), MOST_THREADS) if executor is None else 1
        self.threads = _core.whole_number("threads", threads, 1, MOST_THREADS)
        self._chunk = None if chunk is None else _core.whole_number("chunk", chunk, 1, SEEDS)
        self._executor, self._progress = executor, progress

    def play(self, job: Job, deals: range, deliver: Deliver) -> None:
        if self._executor is None:
            play_here(job, deals, self.threads, deliver)
        else:
            # Imported late, since `concurrent.futures` is slow to load.
            from .executors import play_on

            play_on(self._executor, job, deals, self.threads, self._chunk, deliver)

    def report(self, done: int, total: int) -> None:
        if self._progress is not None:
            self._progress(done, total)
