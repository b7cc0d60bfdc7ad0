"""Playing a job's deals in chunks on a `concurrent.futures` executor."""

import sys
from collections import deque
from concurrent.futures import CancelledError, Future, wait
from functools import partial
from time import perf_counter
from types import FunctionType
from typing import TypeAlias

from .. import _core
from .._base.errors import DominoError, RunError
from .._players.batched import batched
from .._players.player import Player
from .job import Job
from .local import Deliver, Executor, fewest_deals_at_once, play_here
from .tally import Batch

#: The batches and the seconds that they took, or the version of a worker that refused.
Chunk: TypeAlias = tuple[list[Batch], float] | str

_SECONDS_A_CHUNK = 0.2
_FEWEST_IN_FLIGHT = 8
_CHUNKS_A_BUSY_WORKER = 4


def play_chunk(version: str, job: Job, deals: range, threads: int) -> Chunk:
    """What a worker runs. Other versions call it too, so its name and arguments must stay."""
    if version != _core.VERSION:
        return _core.VERSION
    started = perf_counter()
    batches: list[Batch] = []
    play_here(job, deals, threads, batches.append)
    return batches, perf_counter() - started


def play_on(
    executor: Executor, job: Job, deals: range, threads: int, chunk: int | None, deliver: Deliver
) -> None:
    """Play `deals`, and hand their results to `deliver` in order."""
    # Rows wait their turn in memory, so chunks that carry them stay small.
    most = 1 << 8 if job.saves else 1 << 13 if job.rows else 1 << 22
    # A batched player takes as long over one game as over many, so time must not shrink its chunks.
    least = min(fewest_deals_at_once(job), most, max(len(deals) // _FEWEST_IN_FLIGHT, 1))
    size, in_flight, busy, started = chunk or least, _FEWEST_IN_FLIGHT, 0.0, perf_counter()
    for player in job.players:
        _let_pickle_find(player)
    pending: deque[tuple[Future[Chunk], int]] = deque()
    try:
        while deals or pending:
            while deals and len(pending) < in_flight:
                now, deals = deals[:size], deals[size:]
                task = partial(play_chunk, _core.VERSION, job, now, threads)
                pending.append((_submit(executor, task), len(now)))
            batches, seconds = _result(pending[0][0])
            _, count = pending.popleft()
            for batch in batches:
                deliver(batch)
            # An executor does not say how many workers it has, but their busy time shows it.
            busy += seconds
            workers = busy / (perf_counter() - started)
            in_flight = max(in_flight, int(_CHUNKS_A_BUSY_WORKER * workers))
            paced = int(count * _SECONDS_A_CHUNK / max(seconds, 1e-6))
            size = chunk or max(
                min(paced, 256 * count, most, len(deals) // in_flight), size // 2, least
            )
    finally:
        for future, _ in pending:
            future.cancel()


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
    # Short waits, since on Windows a long one does not see Ctrl-C.
    while not future.done():
        wait([future], timeout=0.1)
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
