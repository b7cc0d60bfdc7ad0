"""Streaming rows to a file that takes its name only when it is complete."""

import os
import sys
from contextlib import suppress
from itertools import count
from pathlib import Path
from time import monotonic
from typing import Any, NoReturn, Self

from .._base.errors import RunError
from .._base.files import copy_mode, named_after
from . import lock
from .checkpoint import Checkpoint
from .formats import format_of
from .rows import saves
from .run import Reached, Run
from .tally import Batch, Tally

_SECONDS_A_CHECKPOINT = 1.0


class Output:
    """Rows go to `NAME.partial`, and `NAME.checkpoint` says how many of them can be trusted."""

    def __init__(self, path: Path, run: Run[Any], resume: bool) -> None:
        self._path, self._run, self._format = path, run, format_of(path)
        self._unfinished = path.with_name(f"{path.name}.partial")
        self._note = Checkpoint.path_for(path)
        self._reached = Checkpoint(run.identity(), run.empty_tally(), 0, 0.0)
        self._resume, self._finished = resume, False
        self._started = self._saved_at = monotonic()

    @property
    def tally(self) -> Tally:
        return self._reached.tally

    def reached(self, complete: bool) -> Reached:
        return Reached(self.tally, complete, self._reached.seconds)

    def __enter__(self) -> Self:
        with named_after(self._path):
            # Locked first, since another run's checkpoint is still changing.
            if (file := lock.open_alone(self._unfinished)) is None:
                raise RunError("output_in_use", path=str(self._path))
            self._file = file
            try:
                self._start()
            except BaseException:
                self._close()
                raise
        return self

    def add(self, batch: Batch) -> None:
        run, tally, size, _ = self._reached
        if not self._finished:
            moves = saves(self._run.job, tally.deals, batch.moves) if batch.moves else []
            size += self._write(self._format.encode(batch, moves, size == 0))
        # One assignment, so that Ctrl-C cannot part the tally from its rows.
        self._reached = Checkpoint(run, tally.plus(batch.tally), size, monotonic() - self._started)
        if not self._finished and monotonic() - self._saved_at > _SECONDS_A_CHECKPOINT:
            self._save()

    def finish(self) -> None:
        if not self._finished:
            self._save()
            self._finish_as(self._path, self._reached, complete=True)

    def __exit__(self, *_: object) -> None:
        try:
            # On a full disk the last checkpoint stands.
            with suppress(OSError):
                if not self._finished and not self._file.closed:
                    self._save()
        finally:
            self._close()

    def _start(self) -> None:
        earlier, run = self._unfinished_run(), self._reached.run
        is_whole = earlier is not None and self._unfinished.stat().st_size >= earlier.size
        if earlier and is_whole and self._resume:
            if earlier.size and (player := earlier.revised_player(run)):
                self._set_aside(earlier, player)
            self._reached = earlier._replace(run=run)
        elif self._resume and self._path.exists() and (finished := self._finished_run(earlier)):
            self._reached, self._finished = finished, True
            self._note.unlink(missing_ok=True)
            self._file.truncate(0)
            return
        self._started -= self._reached.seconds
        self._reached.write(self._path)
        copy_mode(self._path, self._unfinished, adding=0o600)
        self._file.truncate(self._reached.size)

    def _unfinished_run(self) -> Checkpoint | None:
        """This run's checkpoint. Another's is refused, unless it has no rows to lose."""
        earlier = Checkpoint.read(self._path)
        if earlier and (difference := earlier.difference(self._reached.run)):
            if earlier.size == 0:
                return None
            where = {"path": str(self._path), "checkpoint": str(self._note)}
            reason = "resume_differs" if self._resume else "unfinished_run"
            raise RunError(reason, **difference, **where)
        if earlier and len(earlier.tally.entrants) != len(self.tally.entrants):
            raise RunError("checkpoint_damaged", path=str(self._note))
        return earlier

    def _finished_run(self, earlier: Checkpoint | None) -> Checkpoint | None:
        """The run's end, if the file is its work. Only a run that had begun may replace another."""
        run, ended = self._reached.run, Checkpoint.at_end(self._format, self._path)
        difference = ended and ended.difference_in_rows(run)
        if earlier and (not ended or difference or ended.tally.deals != earlier.tally.deals):
            return None
        if ended is None:
            raise RunError("no_record", path=str(self._path))
        if difference:
            raise RunError("nothing_to_resume", path=str(self._path), **difference)
        has_sums = (
            len(ended.tally.entrants) == len(self.tally.entrants)
            and self._run.is_over(ended.tally)
            and (ended.run.get("plot") or not run.get("plot"))
        )
        # Sums that the record lacks are played again, with the file left alone.
        return ended if has_sums else self._reached

    def _set_aside(self, earlier: Checkpoint, player: str) -> NoReturn:
        """Make a file of the rows that a player's older revision left, since they cannot go on."""
        names = (self._path.with_stem(f"{self._path.stem}.part{number}") for number in count(1))
        kept = next(name for name in names if not os.path.lexists(name))
        self._file.truncate(earlier.size)
        self._finish_as(kept, earlier, complete=False)
        raise RunError("revision_changed", player=player, path=str(self._path), kept=str(kept))

    def _finish_as(self, path: Path, reached: Checkpoint, complete: bool) -> None:
        run, tally = reached.run, reached.tally.repeatable()
        summary = self._run.result(Reached(tally, complete)).to_dict()
        del summary["seconds"]
        revisions = {key: value for key, value in run.items() if key.endswith("_revision")}
        with named_after(self._path):
            if sys.platform == "win32":
                # Windows cannot rename an open file. Elsewhere it stays open, and so locked.
                self._file.close()
            record = run | summary | revisions | {"run": run, "tally": tally.to_plain()}
            self._format.finish(self._unfinished, path, record)
            self._finished = True
            self._note.unlink()

    def _write(self, rows: bytes) -> int:
        with named_after(self._path):
            unwritten = memoryview(rows)
            while unwritten:
                unwritten = unwritten[self._file.write(unwritten) :]
        return len(rows)

    def _save(self) -> None:
        with named_after(self._path):
            os.fsync(self._file.fileno())
            self._reached.write(self._path)
        self._saved_at = monotonic()

    def _close(self) -> None:
        """Leaves no empty file behind."""
        if sys.platform == "win32":
            self._file.close()
        with suppress(OSError):
            if not self._note.exists() and not self._unfinished.stat().st_size:
                self._unfinished.unlink()
        lock.close(self._file)
