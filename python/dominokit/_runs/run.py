"""What a simulation, a match, a tournament and a comparison have in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from .._players.player import Player
from .execution.local import JobPart
from .execution.rows import arrays
from .job import Job, provenance
from .seeds import Seeds
from .statistics.tally import Batch, Tally


class Summary(Protocol):
    def to_dict(self) -> dict[str, Any]: ...


Result = TypeVar("Result", bound=Summary)


class Snapshot(NamedTuple):
    """How far a run has come."""

    tally: Tally
    complete: bool
    seconds: float = 0.0
    #: None if the rows went to a file.
    batches: Sequence[Batch] | None = None


class Run(ABC, Generic[Result]):
    """Jobs that are played one after another, on seeds that follow on."""

    def __init__(self, seeds: Seeds, *jobs: Job) -> None:
        self.jobs, self.job = jobs, jobs[0]
        self.seeds, self.deals = seeds, len(seeds)

    @abstractmethod
    def identity(self) -> dict[str, Any]:
        """What a file records of its run, and what a resumed run must share with it."""

    @abstractmethod
    def result(self, snapshot: Snapshot) -> Result: ...

    def empty_tally(self) -> Tally:
        # A tournament and a comparison add up named sums instead.
        has_entrants = self.job.pair is None and self.job.after is None
        return Tally.empty(len(self.job.players) * has_entrants)

    def is_over(self, tally: Tally) -> bool:
        return tally.deals == self.deals

    def parts(self, done: int) -> Iterator[JobPart]:
        """What is left after `done` deals. A run can end early only where a part does."""
        for job in self.jobs:
            if done < job.deals:
                yield JobPart(job, range(done, job.deals))
            done = max(done - job.deals, 0)

    def _shared_fields(self, snapshot: Snapshot) -> dict[str, Any]:
        """Those that every kind's result has."""
        tally, complete, seconds, batches = snapshot
        return {
            "seeds": self.seeds[: tally.deals],
            "player_seed": self.job.player_seed,
            "games": tally.games,
            "complete": complete,
            "seconds": seconds,
            "_given_names": self.job.given_names,
            "rows": arrays(batches) if self.job.rows and batches is not None else None,
        }

    def _identity(
        self, names: Sequence[str], players: Sequence[Player], **own: Any
    ) -> dict[str, Any]:
        # Imported late, since only a run with a file needs it.
        from .._players.fingerprint import fingerprint

        job = self.job
        kept = job.move_rows._identity() if job.rows == "moves" else {}
        own_names = [dict(job.given_names).get(name, name) for name in names]
        asked = [*own_names, str(kept.get("values"))]
        source = provenance(job.rules, job.seats, self.seeds, job.player_seed, asked)
        prints = {key: fingerprint(each) for key, each in {id(p): p for p in players}.items()}
        seated: dict[str, Any] = {
            "players": own_names,
            "fingerprints": [prints[id(each)] for each in players],
        }
        seated["names"] = list(names) if job.given_names else None
        kept |= {"round_details": True} if job.rows == "rounds" and job.has_round_details else {}
        return source | seated | {"rows": job.rows} | kept | own
