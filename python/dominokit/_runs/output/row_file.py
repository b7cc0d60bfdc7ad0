"""Streaming rows to a file that takes its name only when it is complete."""

import os
from contextlib import suppress
from pathlib import Path
from time import monotonic
from typing import Any, NoReturn, Self

from ..._base.errors import RunError
from ..._base.files import copy_mode, free_name_beside, has_contents, named_after
from ..execution.rows import saves
from ..run import Run, Snapshot
from ..statistics.tally import Batch, Tally
from . import lock
from .checkpoint import Checkpoint
from .destination import Destination
from .finished import FinishedFile
from .formats import format_of

_SECONDS_A_CHECKPOINT = 1.0


class RowFile:
    """Rows go to `NAME.partial`, and `NAME.checkpoint` says how many of them can be trusted."""

    def __init__(self, path: Path, run: Run[Any], to: Destination) -> None:
        self._path, self._run, self._format = path, run, format_of(path)
        self._partial_path = path.with_name(f"{path.name}.partial")
        self._note = Checkpoint.path_for(path)
        self._state = Checkpoint(run.identity() | to.notes(), run.empty_tally(), 0, 0.0)
        self._resume, self._overwrite, self._is_finished = to.resume, to.overwrite, False
        #: The finished file, if its games are being played again.
        self._to_verify: FinishedFile | None = None
        self._started = self._saved_at = monotonic()

    @property
    def tally(self) -> Tally:
        return self._state.tally

    def snapshot(self, complete: bool) -> Snapshot:
        return Snapshot(self.tally, complete, self._state.seconds)

    def __enter__(self) -> Self:
        with named_after(self._path):
            # Locked first, since another run's checkpoint is still changing.
            if (file := lock.open_alone(self._partial_path)) is None:
                raise RunError("output_in_use", path=str(self._path))
            self._file = file
            try:
                self._start()
            except BaseException:
                self._close()
                raise
        return self

    def add(self, batch: Batch) -> None:
        run, tally, size, _, replaces = self._state
        if not self._is_finished:
            size += self._write(self._encoded(batch))
        elif self._to_verify and self._to_verify.is_text:
            self._to_verify.check_rows(size, rows := self._encoded(batch))
            size += len(rows)
        seconds = monotonic() - self._started
        # One assignment, so that Ctrl-C cannot part the tally from its rows.
        self._state = Checkpoint(run, tally.plus(batch.tally), size, seconds, replaces)
        if not self._is_finished and monotonic() - self._saved_at > _SECONDS_A_CHECKPOINT:
            self._save()

    def finish(self) -> None:
        if not self._is_finished:
            self._save()
            self._finish_as(self._path, self._state, complete=True)
        elif self._to_verify:
            self._to_verify.check_end(self._state)

    def __exit__(self, *_: object) -> None:
        try:
            # On a full disk the last checkpoint stands.
            with suppress(OSError):
                if not self._is_finished and not self._file.closed:
                    self._save()
        finally:
            self._close()

    def _start(self) -> None:
        if not self._resume:
            self._start_afresh()
        elif finished := self._take_over():
            self._state, self._is_finished = finished, True
            self._note.unlink(missing_ok=True)
            self._file.truncate(0)
            return
        self._started -= self._state.seconds
        self._state.write(self._path)
        copy_mode(self._path, self._partial_path, adding=0o600)
        self._file.truncate(self._state.size)

    def _start_afresh(self) -> None:
        if not self._overwrite:
            if (earlier := Checkpoint.read(self._path)) and earlier.size:
                raise RunError("unfinished_run", path=str(self._path))
            if has_contents(self._path):
                raise RunError("output_exists", path=str(self._path))
        self._state = self._state._replace(replaces=self._overwrite and self._path.exists())

    def _take_over(self) -> Checkpoint | None:
        """Go on from an earlier run. If that had finished, returns where to count from."""
        earlier, run = self._unfinished_run(), self._state.run
        if earlier is None:
            return self._finished_run() if self._path.exists() else None
        ended = Checkpoint.at_end(self._format, self._path)
        is_own_file = ended is not None and ended.is_end_of(earlier)
        if has_contents(self._path) and not (earlier.replaces or self._overwrite or is_own_file):
            raise RunError("file_exists", path=str(self._path))
        is_whole = self._partial_path.stat().st_size >= earlier.size
        if is_own_file and not is_whole:
            return self._finished_run()
        if is_whole and earlier.size:
            if player := earlier.revised_player(run):
                self._set_aside(earlier, player)
            # Its players may have written files since, which are no part of them.
            run = run | {"fingerprints": earlier.run.get("fingerprints", run["fingerprints"])}
        self._state = (earlier if is_whole else self._state)._replace(
            run=run | {"seed_scrambles": earlier.seed_scrambles},
            replaces=earlier.replaces or self._overwrite,
        )
        return None

    def _unfinished_run(self) -> Checkpoint | None:
        """This run's checkpoint. Another's is refused, unless it has no rows to lose."""
        earlier = Checkpoint.read(self._path)
        if earlier and (difference := earlier.difference(self._state.run)):
            if earlier.size == 0:
                return None
            self._refuse("resume_differs", difference)
        if earlier and len(earlier.tally.entrants) != len(self.tally.entrants):
            raise RunError("checkpoint_damaged", path=str(self._note))
        if earlier and earlier.tally.deals:
            earlier.check_players(self._state.run, self._path)
        return earlier

    def _finished_run(self) -> Checkpoint:
        """The run's end, or else its start if the games must be played again to be sure."""
        run, ended = self._state.run, Checkpoint.at_end(self._format, self._path)
        if ended is None:
            raise RunError("no_record", path=str(self._path))
        if difference := ended.difference_in_rows(run):
            self._refuse("nothing_to_resume", difference)
        ended.check_players(run, self._path)
        file = FinishedFile(self._path, ended)
        knows_players = "fingerprints" in ended.run or all(job.is_native for job in self._run.jobs)
        has_sums = (
            len(ended.tally.entrants) == len(self.tally.entrants)
            and self._run.is_over(ended.tally)
            and (ended.run.get("plot") or not run.get("plot"))
        )
        if knows_players and has_sums and file.is_known_whole():
            return ended
        self._to_verify = file
        return self._state

    def _refuse(self, reason: str, difference: dict[str, Any]) -> NoReturn:
        reason = "partners_were_parted" if difference["key"] == "partners_kept" else reason
        raise RunError(reason, **difference, path=str(self._path), checkpoint=str(self._note))

    def _set_aside(self, earlier: Checkpoint, player: str) -> NoReturn:
        """Make a file of the rows that a player's older revision left, since they cannot go on."""
        kept = free_name_beside(self._path, ".part")
        self._file.truncate(earlier.size)
        self._finish_as(kept, earlier, complete=False)
        raise RunError("revision_changed", player=player, path=str(self._path), kept=str(kept))

    def _finish_as(self, path: Path, state: Checkpoint, complete: bool) -> None:
        run, tally = state.run, state.tally.repeatable()
        summary = self._run.result(Snapshot(tally, complete)).to_dict()
        del summary["seconds"]
        revisions = {key: value for key, value in run.items() if key.endswith("_revision")}
        with named_after(self._path):
            lock.close_before_renaming(self._file)
            record = run | summary | revisions | {"run": run, "tally": tally.to_plain()}
            self._format.finish(self._partial_path, path, record)
            self._is_finished = True
            self._note.unlink()

    def _encoded(self, batch: Batch) -> bytes:
        moves = saves(self._run.job, self.tally.deals, batch.moves) if batch.moves else []
        return self._format.encode(batch, moves, self._state.size == 0)

    def _write(self, rows: bytes) -> int:
        with named_after(self._path):
            unwritten = memoryview(rows)
            while unwritten:
                unwritten = unwritten[self._file.write(unwritten) :]
        return len(rows)

    def _save(self) -> None:
        with named_after(self._path):
            os.fsync(self._file.fileno())
            self._state.write(self._path)
        self._saved_at = monotonic()

    def _close(self) -> None:
        """Leaves no empty file behind."""
        lock.close_before_renaming(self._file)
        with suppress(OSError):
            if not self._note.exists() and not self._partial_path.stat().st_size:
                self._partial_path.unlink()
        lock.close(self._file)
