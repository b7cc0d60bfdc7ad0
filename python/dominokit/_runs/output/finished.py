"""Making sure that a finished file is a run's work, and is still whole."""

from functools import partial
from pathlib import Path

from ..._base.errors import RunError
from .checkpoint import Checkpoint
from .formats import format_of


class FinishedFile:
    """A file with the record of its end. What the record cannot vouch for is played again."""

    def __init__(self, path: Path, ended: Checkpoint) -> None:
        self._path, self._ended = path, ended
        # Parquet's record is at the end of the file, so one that was cut has none.
        self.is_text = path.suffix.lower() != ".parquet"
        self._length = format_of(path).record(path).get("bytes")
        self._check(self._length in (None, path.stat().st_size))

    def is_known_whole(self) -> bool:
        return not self.is_text or self._length is not None or self._has_a_line_for_each_row()

    def check_rows(self, at: int, rows: bytes) -> None:
        with self._path.open("rb") as file:
            file.seek(at)
            self._check(file.read(len(rows)) == rows)

    def check_end(self, again: Checkpoint) -> None:
        if self.is_text:
            self._check(again.size == self._path.stat().st_size)
        elif self._ended.tally.deals:
            was, now = self._ended.tally, again.tally
            self._check(was.without_score_counts() == now.repeatable().without_score_counts())

    def _has_a_line_for_each_row(self) -> bool:
        run, tally = self._ended.run, self._ended.tally
        games = tally.games * (2 if run.get("kind") == "compare" else 1)
        rows = {"games": games, "rounds": tally.rounds}.get(run["rows"])
        with self._path.open("rb") as file:
            lines = sum(part.count(b"\n") for part in iter(partial(file.read, 1 << 20), b""))
        return bool(rows) and lines - (self._path.suffix.lower() == ".csv") == rows

    def _check(self, holds: bool) -> None:
        if not holds:
            raise RunError("file_changed", path=str(self._path))
