"""Playing a range of a job's deals in this process."""

import os
from collections.abc import Callable
from typing import Any

from .job import Job
from .python_players import play_with_python
from .tally import Batch, Tally

Deliver = Callable[[Batch], None]


def every_core() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play_here(job: Job, deals: range, threads: int, deliver: Deliver) -> None:
    """Play `deals`, and hand their results to `deliver` in order."""

    def from_engine(sums: dict[str, Any], columns: dict[str, bytes], moves: list[str]) -> None:
        deliver(Batch(Tally.from_plain(sums, len(job.players)), columns, moves))

    if job.is_native:
        job.contest().play(deals.start, deals.stop, threads, from_engine)
    else:
        play_with_python(job, deals, threads, from_engine)
