"""Playing a range of a job's deals in this process."""

import json
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from copy import copy
from dataclasses import replace
from time import perf_counter
from typing import Any, NamedTuple, Protocol

from ... import _core
from ..._base.errors import PlayerError
from ..._players.batched import batched
from ..._players.program import Program
from ..._saves.codec import encode
from ..job import Job
from ..seeds import number_of
from ..start import game_from
from ..statistics.tally import Batch, Tally
from .differences import interleaved, sums_of, with_one_list_of_moves
from .rows import Columns, Rows, batch_of, numbers, wanted_of

Deliver = Callable[[Batch], None]

#: The most games under way at once, and so the most views in one call of a batched player.
MOST_GAMES_AT_ONCE = 1024
_SECONDS_A_GROUP = 0.2
_MOST_DEALS_COMPARED_AT_ONCE = 1 << 16
_SECONDS_COMPARED_AT_ONCE = 1.0
#: Every part has a fixed cost, so one that was very quick is followed by one this much larger.
_LEAP = 64


class Executor(Protocol):
    """A `concurrent.futures.Executor`, which is too slow to import for an annotation's sake."""

    def submit(self, task: Callable[[], Any], /) -> Any: ...


class JobPart(NamedTuple):
    job: Job
    deals: range


class _Played(NamedTuple):
    """What the engine gives for a range of deals."""

    sums: dict[str, Any]
    games: Columns
    rounds: Columns
    moves: list[str]
    #: With the moves for which the numbers in the column `move` stand.
    decisions: tuple[Columns, list[str]] | None


def play_here(job: Job, deals: range, threads: int, deliver: Deliver) -> None:
    """Play `deals`, and hand their results to `deliver` in order."""
    with _seated(job) as job:
        if job.after is None:
            _play(job, deals, threads, lambda played: deliver(_batch(job, played)))
        else:
            _play_both(job, replace(job, rules=job.after), deals, threads, deliver)


def games_and_rounds(job: Job, deals: range, threads: int) -> tuple[Rows, Rows]:
    """Both kinds of row, for a job that keeps its rounds and measures its games."""
    played: list[_Played] = []
    with _seated(job) as job:
        _play(job, deals, threads, played.append)
    return numbers([each.games for each in played]), numbers([each.rounds for each in played])


@contextmanager
def _seated(job: Job) -> Iterator[Job]:
    """The job with programs of its own, since an executor's threads may play one job at once."""
    with ExitStack() as stack:
        own = (stack.enter_context(copy(e)) if isinstance(e, Program) else e for e in job.players)
        try:
            yield replace(job, players=tuple(own))
        except PlayerError as error:
            if job.start:
                error.details["save"] = _save_from_start(job, error) if job.start.has_moves else ""
            raise


def _save_from_start(job: Job, error: PlayerError) -> str:
    """The engine's own save has the moves, but takes the first deal to be the seed's."""
    seed = error.seed
    beginning = _core.NativePlan(job).beginning(number_of(seed))
    moves = json.loads(error.save)["moves"].split(",")[beginning.move_count :]
    return encode(game_from(beginning, seed, ",".join(moves)))


def _play_both(job: Job, changed: Job, deals: range, threads: int, deliver: Deliver) -> None:
    size, most = max(fewest_deals_at_once(job), threads), _MOST_DEALS_COMPARED_AT_ONCE
    for now in _growing(deals, size, most, _SECONDS_COMPARED_AT_ONCE):
        before: list[_Played] = []
        after: list[_Played] = []
        _play(job, now, threads, before.append)
        _play(changed, now, threads, after.append)
        deliver(_compared(job, len(now), before, after))


def fewest_deals_at_once(job: Job) -> int:
    """A batched player wants a full group. Others start small, so that results keep coming."""
    wants_many = any(isinstance(player, batched) for player in job.players)
    return _most_deals_at_once(job) if wants_many else 1


def _most_deals_at_once(job: Job) -> int:
    return max(MOST_GAMES_AT_ONCE // len(job.schedule[0]), 1)


def _play(job: Job, deals: range, threads: int, take: Callable[[_Played], None]) -> None:
    plan = _core.NativePlan(job)
    if job.is_native:
        plan.play(deals.start, deals.stop, threads, lambda *played: take(_Played(*played)))
        return
    size, most = fewest_deals_at_once(job), _most_deals_at_once(job)
    for now in _growing(deals, size, most, _SECONDS_A_GROUP):
        take(_Played(*plan.play_together(now.start, now.stop, threads)))


def _growing(deals: range, size: int, most: int, seconds: float) -> Iterator[range]:
    """`deals` in parts, which grow while the caller is done with one in `seconds`."""
    while deals:
        started, now, deals = perf_counter(), deals[:size], deals[size:]
        yield now
        if (taken := perf_counter() - started) < seconds:
            size = min(size * (_LEAP if taken * _LEAP < seconds / 4 else 2), most)


def _batch(job: Job, played: _Played) -> Batch:
    tally = Tally.from_plain(played.sums, len(job.players))
    if job.pair is not None:
        first = tally.entrants[0]
        sums = {f"{job.pair}.wins": first.wins, f"{job.pair}.wins_squared": first.wins_squared}
        tally = tally._replace(entrants=(), sums=sums)
    if played.decisions:
        columns, texts = played.decisions
        return batch_of(job, tally, wanted_of(job, columns), played.moves, texts)
    return batch_of(job, tally, played.rounds or played.games, played.moves)


def _compared(job: Job, deals: int, *sides: list[_Played]) -> Batch:
    before, after = (numbers([each.games for each in side]) for side in sides)
    tally = Tally((), sums_of(before, after, job.seats), deals, deals)
    played, first = [*sides[0], *sides[1]], len(sides[0])
    decisions = [(wanted_of(job, e.decisions[0]), e.decisions[1]) for e in played if e.decisions]
    parts, texts = with_one_list_of_moves(decisions)
    parts = parts or [each.rounds or each.games for each in played]
    columns = interleaved(parts[:first], parts[first:], job.widths) if job.rows else {}
    return batch_of(job, tally, columns, [], texts)
