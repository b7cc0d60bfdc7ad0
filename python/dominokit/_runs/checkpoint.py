"""The note, kept beside an unfinished file, of how far its run had come."""

import json
from math import inf
from pathlib import Path
from typing import Any, NamedTuple, Self

from .._base.errors import RunError
from .._base.files import replacing
from ..limits import MOST_SAVE_BYTES
from .tally import Tally

_FORMAT = 1


class Checkpoint(NamedTuple):
    #: All that decides the rows: the rules, the players, the seeds and the version.
    run: dict[str, Any]
    tally: Tally
    #: How much of the unfinished file holds the tally's rows. Whatever follows is cut off.
    size: int
    #: The time spent on those rows, so that a resumed run does not claim them as free.
    seconds: float

    @staticmethod
    def path_for(out: Path) -> Path:
        return out.parent / f"{out.name}.checkpoint"

    @classmethod
    def read(cls, out: Path) -> Self | None:
        path = cls.path_for(out)
        try:
            with path.open("rb") as file:
                found = json.loads(file.read(MOST_SAVE_BYTES).decode("utf-8-sig"))
            run, tally = dict(found["run"]), Tally.from_plain(found["tally"])
            read = cls(run, tally, int(found["size"]), float(found["seconds"]))
            if found["format"] != _FORMAT or not read._is_sound():
                raise ValueError(path)
        except FileNotFoundError:
            return None
        except (ValueError, TypeError, LookupError, AttributeError, RecursionError, OverflowError):
            raise RunError("checkpoint_damaged", path=str(path)) from None
        return read

    def write(self, out: Path) -> None:
        plain = {"format": _FORMAT, **self._asdict(), "tally": self.tally.to_plain()}
        with replacing(self.path_for(out)) as file:
            file.write(json.dumps(plain).encode())

    @property
    def seed(self) -> int:
        return int(self.run["seeds"][0])

    def _is_sound(self) -> bool:
        deals = self.run["seeds"][1] - self.seed + 1
        return (
            0 <= self.tally.deals <= deals
            and (self.size > 0 if self.tally.deals else self.size == 0)
            and 0 <= self.seconds < inf
            and len(self.tally.entrants) == len(self.run["players"])
        )
