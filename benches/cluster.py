"""How busy each kind of run keeps a simulated cluster of 64 workers, 50 ms away, for a minute."""

import heapq
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from functools import partial
from threading import Condition, Thread
from time import perf_counter
from typing import Any

import dominokit as dk
from timing import Row

WORKERS, LATENCY, MUST = 64, 0.05, 0.8
#: The time that a simulated worker takes over a deal, about that of Mexican Train by `learned`.
SECONDS_A_DEAL = 0.005


class Cluster:
    """It plays each task at once, and holds the answer until a worker would have sent it."""

    def __init__(self) -> None:
        self.busy: list[tuple[float, float]] = []
        self._free_at = [0.0] * WORKERS
        self._due: list[tuple[float, int, Future[Any], Any]] = []
        self._changed = Condition()
        Thread(target=self._answer, daemon=True).start()

    def submit(self, task: Callable[[], Any]) -> Future[Any]:
        future: Future[Any] = Future()
        batches, _ = task()
        seconds = SECONDS_A_DEAL * sum(batch.tally.deals for batch in batches)
        start = max(perf_counter() + LATENCY / 2, self._free_at[0])
        heapq.heapreplace(self._free_at, start + seconds)
        self.busy.append((start, start + seconds))
        with self._changed:
            due = start + seconds + LATENCY / 2
            heapq.heappush(self._due, (due, len(self.busy), future, (batches, seconds)))
            self._changed.notify()
        return future

    def _answer(self) -> None:
        with self._changed:
            while True:
                wait = self._due[0][0] - perf_counter() if self._due else None
                if wait is None or wait > 0:
                    self._changed.wait(wait)
                    continue
                _, _, future, answer = heapq.heappop(self._due)
                if future.set_running_or_notify_cancel():
                    future.set_result(answer)


def run(quick: bool) -> Iterator[Row]:
    rules, pair = dk.Block(target=0), ["classic", "random"]
    deals = round((1 if quick else 60) * WORKERS / SECONDS_A_DEAL)
    five, undecided = [*pair, "first", "heaviest", "learned"], dk.Sprt(1e-6)
    runs = {
        "A simulation with rows": partial(dk.simulate, rules, pair, games=deals, rows="games"),
        "A match with a sequential test": partial(
            dk.match, rules, pair, deals=deals, sprt=undecided
        ),
        "A tournament of five": partial(dk.tournament, rules, five, deals=deals // 10),
        "A comparison": partial(dk.compare, rules, dk.Draw(target=0), pair, games=deals),
    }
    for name, play in runs.items():
        cluster, started = Cluster(), perf_counter()
        result = play(seed=0, executor=cluster)
        ended = perf_counter()
        assert result == play(seed=0)
        worked = sum(min(end, ended) - min(start, ended) for start, end in cluster.busy)
        share = worked / (WORKERS * (ended - started))
        yield {
            "Run": name,
            "Time": f"{ended - started:.0f} s",
            "Tasks": f"{len(cluster.busy):,}",
            "Workers busy": f"{share:.0%}",
            "Must": f"{MUST:.0%}" + ("" if share >= MUST else " (missed)"),
        }
