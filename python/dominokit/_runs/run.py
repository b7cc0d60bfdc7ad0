"""What a simulation, a match, a tournament and a comparison have in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from .job import Job, provenance
from .local import Stretch
from .plots import Plot
from .rows import Rows, arrays
from .tally import Batch, Tally


class Summary(Protocol):
    def to_dict(self) -> dict[str, Any]: ...


Result = TypeVar("Result", bound=Summary)


class Reached(NamedTuple):
    """How far a run has come."""

    tally: Tally
    complete: bool
    seconds: float = 0.0
    #: None if the rows went to a file.
    batches: Sequence[Batch] | None = None

    def rows(self, job: Job) -> Rows | None:
        return arrays(self.batches) if job.rows and self.batches is not None else None


class Run(ABC, Generic[Result]):
    """Jobs that are played one after another, on seeds that follow on."""

    def __init__(self, *jobs: Job) -> None:
        self.jobs, self.job = jobs, jobs[0]
        self.deals = sum(job.deals for job in jobs)
        self.seeds = range(self.job.seed, self.job.seed + self.deals)

    @abstractmethod
    def identity(self) -> dict[str, Any]:
        """What a file records of its run, and what a resumed run must share with it."""

    @abstractmethod
    def result(self, reached: Reached) -> Result: ...

    def draw(self, picture: Plot, result: Result, tally: Tally) -> None:
        raise NotImplementedError

    def empty_tally(self) -> Tally:
        return Tally.empty(len(self.job.players))

    def is_over(self, tally: Tally) -> bool:
        return tally.deals == self.deals

    def stretches(self, done: int) -> Iterator[Stretch]:
        """What is left after `done` deals. A run can end early only where a stretch does."""
        for job in self.jobs:
            if done < job.deals:
                yield Stretch(job, range(done, job.deals))
            done = max(done - job.deals, 0)

    def _identity(self, players: Sequence[str], **own: Any) -> dict[str, Any]:
        job = self.job
        kept = job.move_rows._identity() if job.rows == "moves" else {}
        asked = [*players, str(kept.get("values"))]
        source = provenance(job.rules, job.seats, self.seeds, job.player_seed, asked)
        return source | {"players": list(players), "rows": job.rows} | kept | own
