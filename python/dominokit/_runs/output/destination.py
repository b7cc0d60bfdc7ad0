"""Where a run writes, what it may replace there, and what it takes over from an earlier run."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple, Self

from ... import _core
from ..._base.checks import check_choice, checked_flag
from ..._base.errors import BadValue
from ..._base.files import writable_path
from ..._players.player import Player
from ..._players.program import Program
from ..job import RowKind
from ..move_rows import MoveRows
from ..seeds import Seeds, seeds_from, seeds_picked_by
from .checkpoint import Checkpoint
from .formats import format_of
from .plots import Plot


class Destination(NamedTuple):
    rows: RowKind | None
    move_rows: MoveRows
    path: Path | None
    resume: bool
    overwrite: bool
    plot: Plot | None = None
    #: The plot's file, as it was given.
    plot_file: str | None = None

    @classmethod
    def checked(
        cls,
        rows: RowKind | MoveRows | None,
        out: str | PathLike[str] | None,
        resume: bool,
        overwrite: bool,
        plot: str | PathLike[str] | None = None,
    ) -> Self:
        move_rows = MoveRows()
        if isinstance(rows, MoveRows):
            move_rows = rows
            rows = "moves"
        elif rows is not None:
            check_choice("rows", rows, ("games", "rounds", "moves"))
        resume, overwrite = checked_flag("resume", resume), checked_flag("overwrite", overwrite)
        if resume and out is None:
            raise BadValue("needs_out", name="resume")
        path = None if out is None else writable_path(out)
        if path and move_rows != MoveRows() and path.suffix.lower() != ".parquet":
            raise BadValue("arrays_need_parquet")
        to = cls(rows or ("games" if path else None), move_rows, path, resume, overwrite)
        if plot is None:
            return to
        name, earlier = str(Path(plot)), to._earlier_run()
        # A record from 0.1.0 does not say which plot was its own.
        is_own = earlier is not None and earlier.run.get("plot_file", name) == name
        return to._replace(plot=Plot(plot, overwrite or is_own), plot_file=name)

    def seeds(
        self, seed: int | str | None, first: int | None, count: int, players: Iterable[Player]
    ) -> Seeds:
        """Those that were asked for, or else those of the run to resume, or else fresh ones."""
        if first is not None:
            if seed is not None:
                raise BadValue("two_seeds")
            return seeds_from(first, count)
        picked = None if seed is None else seeds_picked_by(seed, count)
        if earlier := self._earlier_run():
            was = earlier.seeds
            if not isinstance(was, range):
                return picked or seeds_picked_by(was.secret, count)
            if picked is None or (not earlier.seed_scrambles and seed == was.start):
                return seeds_from(was.start, count)
        # A program could try every number for the one that deals its hand.
        is_secret = any(isinstance(player, Program) for player in players)
        fresh = _core.fresh_secret if is_secret else _core.fresh_seed
        return picked or seeds_picked_by(fresh(), count)

    def has_round_details(self) -> bool:
        """A file of rounds that was begun without the further columns goes on without them."""
        earlier = self._earlier_run() if self.rows == "rounds" else None
        return earlier is None or "round_details" in earlier.run

    def notes(self) -> dict[str, Any]:
        """What a record keeps for this class's sake."""
        return {"seed_scrambles": True, "plot_file": self.plot_file}

    def _earlier_run(self) -> Checkpoint | None:
        if not (self.path and self.resume):
            return None
        return Checkpoint.read(self.path) or Checkpoint.at_end(format_of(self.path), self.path)
