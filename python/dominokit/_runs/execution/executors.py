"""Playing a run's deals in tasks on a `concurrent.futures` executor."""

import sys
from collections import deque
from collections.abc import Sequence
from concurrent.futures import CancelledError, Future
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from queue import Empty, SimpleQueue
from time import perf_counter
from types import FunctionType
from typing import TypeAlias

from ... import _core
from ..._base.errors import DominoError, RunError
from ..._base.public_paths import publish
from ..._players.batched import batched
from ..._players.player import Player
from ..job import Job
from ..statistics.tally import Batch
from .local import Deliver, Executor, JobPart, play_here
from .pacing import Pace, Window

#: The batches and the seconds that they took, or the version of a worker that refused.
Chunk: TypeAlias = tuple[list[Batch], float] | str

# Results wait in memory for those before them.
_MOST_WAITING_BYTES = 256 << 20
_MOST_WAITING_TASKS = 1 << 15


def play_chunk(version: str, job: Job, deals: range, threads: int) -> Chunk:
    """What a worker runs. Other versions call it too, so its path and arguments must stay."""
    if version != _core.VERSION:
        return _core.VERSION
    started = perf_counter()
    batches: list[Batch] = []
    play_here(job, deals, threads, batches.append)
    return batches, perf_counter() - started


publish("dominokit._runs.executors", [play_chunk])


def play_on_executor(
    executor: Executor,
    parts: Sequence[JobPart],
    threads: int,
    chunk: int | None,
    deliver: Deliver,
) -> None:
    """Play `parts`, and hand their results to `deliver` in order."""
    pipeline = _Pipeline(executor, parts, threads, chunk)
    try:
        while pipeline.fill():
            for batch in pipeline.take():
                deliver(batch)
    finally:
        pipeline.cancel()


@dataclass
class _Task:
    part: JobPart
    future: Future[Chunk]
    sent_at: float
    #: The bytes that its rows are expected to take.
    size: int
    #: The unfinished tasks when it was sent, itself included.
    out: int
    is_back: bool = False


class _Pipeline:
    """The tasks of a whole run, so that no worker waits at the end of a part."""

    def __init__(
        self, executor: Executor, parts: Sequence[JobPart], threads: int, chunk: int | None
    ) -> None:
        self._executor, self._threads, self._chunk = executor, threads, chunk
        self._unsent, self._deals_left = deque(parts), sum(len(s.deals) for s in parts)
        self._tasks: deque[_Task] = deque()
        self._back: SimpleQueue[tuple[int, float]] = SimpleQueue()
        self._window, self._pace = Window(), Pace()
        self._taken = self._unfinished = self._bytes = 0

    def fill(self) -> bool:
        """Send what there is room for. False once every result has been taken."""
        while not self._back.empty():
            self._note(*self._back.get())
        while self._unsent and self._has_room():
            self._send()
            # An executor may do the work in `submit`.
            if self._tasks[-1].future.done():
                break
        return bool(self._tasks)

    def take(self) -> list[Batch]:
        """The next task's results, or none after a short wait for any task."""
        if not self._tasks[0].is_back:
            # Short, since on Windows a long wait does not see Ctrl-C.
            with suppress(Empty):
                self._note(*self._back.get(timeout=0.1))
            return []
        task = self._tasks.popleft()
        self._taken += 1
        self._bytes -= task.size
        return _result(task.future)[0]

    def cancel(self) -> None:
        for task in reversed(self._tasks):
            task.future.cancel()

    def _has_room(self) -> bool:
        return (
            self._unfinished < self._window.size
            and self._bytes < _MOST_WAITING_BYTES
            and len(self._tasks) < _MOST_WAITING_TASKS
        )

    def _send(self) -> None:
        job, deals = self._unsent.popleft()
        count = self._chunk or self._pace.deals_for(job, self._deals_left // self._window.size)
        if deals[count:]:
            self._unsent.appendleft(JobPart(job, deals[count:]))
        deals, sent_at = deals[:count], perf_counter()
        for player in job.players:
            _let_pickle_find(player)
        future = _submit(
            self._executor, partial(play_chunk, _core.VERSION, job, deals, self._threads)
        )
        self._unfinished += 1
        size = self._pace.bytes_for(len(deals))
        task = _Task(JobPart(job, deals), future, sent_at, size, self._unfinished)
        self._tasks.append(task)
        self._deals_left -= len(deals)
        self._bytes += task.size
        # By number: a future that held its task would keep the rows until a collection of cycles.
        number, back = self._taken + len(self._tasks) - 1, self._back
        future.add_done_callback(lambda _: back.put((number, perf_counter())))

    def _note(self, number: int, back_at: float) -> None:
        task = self._tasks[number - self._taken]
        task.is_back = True
        try:
            batches, busy = _result(task.future)
        except DominoError:
            # It is raised in its turn, after the results before it.
            self._unsent.clear()
        else:
            job, deals = task.part
            self._pace.note(job, len(deals), busy, sum(batch.size for batch in batches))
            self._window.note(back_at - task.sent_at, busy, task.out)
        self._unfinished -= 1


def _let_pickle_find(player: Player) -> None:
    """Pickle looks a function up by name, but the decorator `batched` has taken that name."""
    if isinstance(player, batched) and isinstance(player.choose, FunctionType):
        module = sys.modules.get(player.choose.__module__)
        if getattr(module, player.choose.__qualname__, None) is player:
            player.choose.__qualname__ += ".choose"


def _submit(executor: Executor, task: "partial[Chunk]") -> Future[Chunk]:
    try:
        future: Future[Chunk] = executor.submit(task)
        return future
    except Exception as error:
        raise failure(error) from error


def _result(future: Future[Chunk]) -> tuple[list[Batch], float]:
    try:
        result = future.result()
    except DominoError:
        raise
    except Exception as error:
        raise failure(error) from error
    if isinstance(result, str):
        raise RunError("worker_version", theirs=result, ours=_core.VERSION)
    return result


def failure(error: Exception) -> RunError:
    if isinstance(error, CancelledError):
        return RunError("executor_cancelled")
    cause = f"{type(error).__name__}: {error}"
    return RunError("executor_failed", cause=" ".join(cause.split()))
