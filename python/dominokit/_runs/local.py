"""Playing a range of a job's deals in this process."""

import os
from collections.abc import Callable
from time import perf_counter
from typing import Any, Protocol

from .. import _core
from .._players.batched import batched
from .job import Job
from .tally import Batch, Tally

Deliver = Callable[[Batch], None]

#: The most games under way at once, and so the most views in one call of a batched player.
MOST_GAMES_AT_ONCE = 1024
_SECONDS_A_GROUP = 0.2


class Executor(Protocol):
    """A `concurrent.futures.Executor`, which is too slow to import for an annotation's sake."""

    def submit(self, task: Callable[[], Any], /) -> Any: ...


def every_core() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play_here(job: Job, deals: range, threads: int, deliver: Deliver) -> None:
    """Play `deals`, and hand their results to `deliver` in order."""

    def from_engine(sums: dict[str, Any], columns: dict[str, bytes], moves: list[str]) -> None:
        deliver(Batch(Tally.from_plain(sums, len(job.players)), columns, moves))

    plan = _core.NativePlan(job)
    if job.is_native:
        plan.play(deals.start, deals.stop, threads, from_engine)
        return
    size, most = fewest_deals_at_once(job), _most_deals_at_once(job)
    while deals:
        started, now, deals = perf_counter(), deals[:size], deals[size:]
        from_engine(*plan.play_together(now.start, now.stop, threads))
        if perf_counter() - started < _SECONDS_A_GROUP:
            size = min(2 * size, most)


def fewest_deals_at_once(job: Job) -> int:
    """A batched player wants a full group. Others start small, so that results keep coming."""
    wants_many = any(isinstance(player, batched) for player in job.players)
    return _most_deals_at_once(job) if wants_many else 1


def _most_deals_at_once(job: Job) -> int:
    return max(MOST_GAMES_AT_ONCE // len(job.schedule[0]), 1)
