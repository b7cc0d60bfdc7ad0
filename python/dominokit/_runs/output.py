"""Streaming rows to a file that takes its name only when it is complete."""

import os
import sys
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from time import monotonic
from typing import Any, Self

from .._base.errors import RunError
from .._base.files import named_after
from .checkpoint import Checkpoint
from .formats import format_of
from .job import Job
from .rows import saves
from .tally import Batch, Tally

_SECONDS_A_CHECKPOINT = 1.0


class Output:
    """Rows go to `NAME.partial`, and `NAME.checkpoint` says how many of them can be trusted."""

    def __init__(self, path: Path, job: Job, resume: bool) -> None:
        self._path, self._job, self._format = path, job, format_of(path)
        self._unfinished = path.with_name(f"{path.name}.partial")
        self._reached = Checkpoint(job.identity(), Tally.empty(len(job.players)), 0, 0.0)
        self._resume, self._finished = resume, False
        self._started = self._saved_at = monotonic()

    @property
    def tally(self) -> Tally:
        return self._reached.tally

    @property
    def seconds(self) -> float:
        return monotonic() - self._started

    def __enter__(self) -> Self:
        with named_after(self._path):
            self._file = self._unfinished.open("ab", buffering=0)
            try:
                # Locked first, since another run's checkpoint is still changing.
                self._lock()
                self._reached = self._starting_point(self._reached)
                self._started -= self._reached.seconds
                self._reached.write(self._path)
                self._file.truncate(self._reached.size)
            except BaseException:
                self._file.close()
                raise
        return self

    def add(self, batch: Batch) -> None:
        run, tally, size, _ = self._reached
        rows = self._format.encode(batch, saves(self._job, tally.deals, batch.moves), size == 0)
        with named_after(self._path):
            unwritten = memoryview(rows)
            while unwritten:
                unwritten = unwritten[self._file.write(unwritten) :]
            # One assignment, so that Ctrl-C cannot part the tally from its rows.
            self._reached = Checkpoint(run, tally.plus(batch.tally), size + len(rows), self.seconds)
            if monotonic() - self._saved_at > _SECONDS_A_CHECKPOINT:
                self._save()

    def finish(self, summary: Mapping[str, Any]) -> None:
        with named_after(self._path):
            self._save()
            if sys.platform == "win32":
                # Windows cannot rename an open file. Elsewhere it stays open, and so locked.
                self._file.close()
            self._format.finish(self._unfinished, self._path, {**self._reached.run, **summary})
            self._finished = True
            Checkpoint.path_for(self._path).unlink()

    def __exit__(self, *_: object) -> None:
        # On a full disk the last checkpoint stands.
        with self._file, suppress(OSError):
            if not self._finished and not self._file.closed:
                self._save()

    def _save(self) -> None:
        os.fsync(self._file.fileno())
        self._reached.write(self._path)
        self._saved_at = monotonic()

    def _starting_point(self, fresh: Checkpoint) -> Checkpoint:
        earlier = Checkpoint.read(self._path)
        if earlier is None or earlier.size == 0:
            return fresh
        changed = [key for key, value in fresh.run.items() if earlier.run.get(key) != value]
        if changed:
            where = {"path": str(self._path), "checkpoint": str(Checkpoint.path_for(self._path))}
            reason = "resume_differs" if self._resume else "unfinished_run"
            raise RunError(reason, key=changed[0], was=earlier.run.get(changed[0]), **where)
        is_whole = self._unfinished.stat().st_size >= earlier.size
        return earlier if self._resume and is_whole else fresh

    def _lock(self) -> None:
        if sys.platform != "win32":
            import fcntl

            # Some network file systems have no locks; that is no reason to refuse the run.
            with suppress(OSError):
                try:
                    fcntl.flock(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    # It fails if its holder has just finished, and given this file its final name.
                    self._unfinished.stat()
                except (BlockingIOError, FileNotFoundError):
                    raise RunError("output_in_use", path=str(self._path)) from None
