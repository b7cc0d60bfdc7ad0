"""Where the rows of a run with no file are kept."""

from time import perf_counter
from typing import Any

from ..run import Run, Snapshot
from ..statistics.tally import Batch, Tally


class RowsInMemory:
    """Keeps what a `RowFile` would write."""

    def __init__(self, run: Run[Any]) -> None:
        self._batches: list[Batch] = []
        self._state = run.empty_tally(), 0
        self._started = perf_counter()

    @property
    def tally(self) -> Tally:
        return self._state[0]

    def snapshot(self, complete: bool) -> Snapshot:
        tally, count = self._state
        return Snapshot(tally, complete, perf_counter() - self._started, self._batches[:count])

    def add(self, batch: Batch) -> None:
        if batch.columns or batch.moves:
            self._batches.append(batch)
        # One assignment, so that Ctrl-C cannot part the tally from its rows.
        self._state = self.tally.plus(batch.tally), len(self._batches)
