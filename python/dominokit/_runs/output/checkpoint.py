"""How far a run had come: the note beside an unfinished file, or a finished one's record."""

import json
from math import inf
from pathlib import Path
from typing import Any, NamedTuple, Self

from ..._base.errors import RunError
from ..._base.files import replacing
from ..._players.player import kind_of
from ..seeds import Seeds, from_record
from ..statistics.tally import Tally
from .formats import MOST_RECORD_BYTES, Format

_FORMAT = 1
_DAMAGE = (ValueError, TypeError, LookupError, AttributeError, RecursionError, OverflowError)
_REVISIONS = {"expert_revision": "expert", "learned_revision": "learned"}
#: The version is no difference, since the rules and the quick players never change. The rest have
#: checks of their own, or decide no row.
_NOT_COMPARED = {"generator", *_REVISIONS, "fingerprints", "seed_scrambles", "plot_file"}


class Checkpoint(NamedTuple):
    #: All that decides the rows: the rules, the players, the seeds and the revisions.
    run: dict[str, Any]
    tally: Tally
    #: How much of the unfinished file holds the tally's rows. Whatever follows is cut off.
    size: int
    #: The time spent on those rows, so that a resumed run does not claim them as free.
    seconds: float
    #: Whether the run was told to replace the file that had its name when it began.
    replaces: bool = False

    @staticmethod
    def path_for(out: Path) -> Path:
        return out.parent / f"{out.name}.checkpoint"

    @classmethod
    def read(cls, out: Path) -> Self | None:
        path = cls.path_for(out)
        try:
            with path.open("rb") as file:
                found = json.loads(file.read(MOST_RECORD_BYTES).decode("utf-8-sig"))
            run, tally = dict(found["run"]), Tally.from_plain(found["tally"])
            # Every run of 0.1.0 replaced what was there.
            replaces = bool(found.get("replaces", True))
            read = cls(run, tally, int(found["size"]), float(found["seconds"]), replaces)
            if found["format"] != _FORMAT or not read._is_sound():
                raise ValueError(path)
        except FileNotFoundError:
            return None
        except _DAMAGE:
            raise RunError("checkpoint_damaged", path=str(path)) from None
        return read

    @classmethod
    def at_end(cls, kind: Format, out: Path) -> Self | None:
        """From a finished file's record. The tally is empty if an older release wrote it."""
        try:
            record = kind.record(out) if out.exists() else {}
            tally = Tally.from_plain(record["tally"]) if "tally" in record else Tally.empty(0)
            read = cls(dict(record.get("run", record)), tally, tally.deals, 0.0)
            return read if read._is_sound() else None
        except (FileNotFoundError, *_DAMAGE):
            return None

    def write(self, out: Path) -> None:
        plain = {"format": _FORMAT, **self._asdict(), "tally": self.tally.to_plain()}
        with replacing(self.path_for(out)) as file:
            file.write(json.dumps(plain).encode())

    @property
    def seeds(self) -> Seeds:
        return from_record(self.run)

    @property
    def seed_scrambles(self) -> bool:
        """False for a run begun by 0.1.0, in which `seed` was the first seed."""
        return bool(self.run.get("seed_scrambles"))

    def difference(self, run: dict[str, Any]) -> dict[str, Any] | None:
        """The first thing, a revision apart, that was otherwise than in `run`."""
        was, now = ({"kind": "simulate"} | each for each in (self.run, run))
        keys = (key for key in now if key not in _NOT_COMPARED)
        return next(({"key": k, "was": was.get(k)} for k in keys if was.get(k) != now[k]), None)

    def difference_in_rows(self, run: dict[str, Any]) -> dict[str, Any] | None:
        """The same for a finished file, to which a revision matters and a plot does not."""
        if player := self.revised_player(run):
            return {"key": f"{player}_revision", "was": self.run.get(f"{player}_revision")}
        return self.difference(run | {"plot": self.run.get("plot")})

    def is_end_of(self, earlier: "Checkpoint") -> bool:
        """Whether `earlier` was left by a stop between the file's last step and the tidying."""
        return self.run == earlier.run and self.tally == earlier.tally.repeatable()

    def revised_player(self, run: dict[str, Any]) -> str | None:
        """A seated player that does not play in `run` as it did."""
        asked = [*run["players"], str(run.get("values"))]
        seated = set(map(kind_of, asked))
        revised = (name for key, name in _REVISIONS.items() if self.run.get(key) != run.get(key))
        return next((name for name in revised if name in seated), None)

    def check_players(self, run: dict[str, Any], out: Path) -> None:
        """Refuse a player that has only its name in common with the one that made the rows."""
        # Imported late, since only a run with a file needs it.
        from ..._players.fingerprint import check_unchanged

        # 0.1.0 recorded nothing but the names.
        was = self.run.get("fingerprints", ())
        for name, old, new in zip(run["players"], was, run["fingerprints"], strict=False):
            check_unchanged(name, old, new, out)

    def _is_sound(self) -> bool:
        deals, players = len(self.seeds), self.run["players"]
        prints = self.run.get("fingerprints", [[]] * len(players))
        # A game may have had no choice in it.
        least = self.run.get("rows") != "moves"
        return (
            0 <= self.tally.deals <= deals
            and (self.size >= least if self.tally.deals else self.size == 0)
            and 0 <= self.seconds < inf
            and len(prints) == len(players)
            and all(isinstance(part, str) for each in prints for part in each or ())
        )
