"""How large an executor's tasks should be, and how many it should have at once."""

from collections import Counter
from math import inf

from ..._players.program import Program
from ..job import Job
from .local import fewest_deals_at_once

_SECONDS_A_TASK = 0.2
_SHORTEST_SECONDS_A_TASK = 0.02
_BYTES_A_TASK = 2 << 20
_MOST_DEALS_A_TASK = 1 << 22
_FEWEST_BATCHED_TASKS = 8
_FEWEST_DEALS_FOR_A_PROGRAM = 64
#: A task is at most this many times all the deals that have been timed.
_MOST_GROWTH = 256


class Window:
    """The count of unfinished tasks to keep with an executor, which does not say how large it is.

    By Little's law, the tasks that the workers have room for are those that were out, times the
    share of its time away that a task did not spend in a queue. The window is a multiple of that,
    so it grows until there is a queue. Stepping it up and down instead would swing, since a task
    tells of the window that it was sent in.
    """

    _FEWEST, _FIRST, _MOST = 8, 32, 1 << 14
    _MULTIPLE, _MEMORY = 2.5, 0.9

    def __init__(self) -> None:
        self.size, self._latency = self._FIRST, inf
        self._away = self._unqueued = 0.0

    def note(self, away: float, busy: float, out: int) -> None:
        """A task, one of `out` when sent, was `away` so long, and `busy` at a worker so long."""
        self._latency = min(self._latency, max(away - busy, 0))
        self._away = self._MEMORY * self._away + max(away, busy, 1e-9)
        self._unqueued = self._MEMORY * self._unqueued + out * (busy + self._latency)
        wanted = round(self._MULTIPLE * self._unqueued / self._away)
        self.size = min(max(wanted, self._FEWEST), self._MOST)


class Pace:
    """What a deal takes, from the tasks that have come back."""

    def __init__(self) -> None:
        self._deals: Counter[tuple[str, ...]] = Counter()
        self._seconds: dict[tuple[str, ...], float] = {}
        #: The least that a deal has taken with each player at the table.
        self._quickest: dict[str, float] = {}
        self._bytes = self._all_deals = 0

    def note(self, job: Job, deals: int, seconds: float, size: int) -> None:
        self._deals[job.names] += deals
        self._seconds[job.names] = self._seconds.get(job.names, 0) + max(seconds, 1e-6)
        self._bytes += size
        self._all_deals += deals
        for name in job.names:
            self._quickest[name] = min(self._quickest.get(name, inf), self._seconds_a_deal(job))

    def bytes_for(self, deals: int) -> int:
        return deals * self._bytes // max(self._all_deals, 1)

    def deals_for(self, job: Job, share: int) -> int:
        """The size of the next task. Near the end it falls to `share`, so that all end together."""
        seconds = self._seconds_a_deal(job)
        paced = min(max(share, _SHORTEST_SECONDS_A_TASK / seconds), _SECONDS_A_TASK / seconds)
        fitting = _BYTES_A_TASK / self.bytes_for(1) if self.bytes_for(1) else inf
        # A batched player takes as long over one game as over many.
        least = min(
            max(fewest_deals_at_once(job), _for_programs(job)),
            max(job.deals // _FEWEST_BATCHED_TASKS, 1),
        )
        most = min(_MOST_GROWTH * self._all_deals, _MOST_DEALS_A_TASK)
        return max(int(min(paced, fitting, most)), least)

    def _seconds_a_deal(self, job: Job) -> float:
        if job.names in self._seconds:
            return self._seconds[job.names] / self._deals[job.names]
        # A new pair takes no longer than its players have taken against others.
        return sum(self._quickest.get(name, inf) for name in job.names)


def _for_programs(job: Job) -> int:
    """A program is started for each task, so a task must be worth that."""
    return _FEWEST_DEALS_FOR_A_PROGRAM * any(isinstance(each, Program) for each in job.players)
