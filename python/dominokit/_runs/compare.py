"""What a change of rules does, measured on the same seeds."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, field, replace
from operator import add
from time import perf_counter
from typing import Any, NamedTuple

from .. import _core
from .._base.errors import Interrupted
from .._base.intervals import Interval, mean_interval
from .._game.rules import Rules
from .._players.player import Player
from .job import Job, checked_count, checked_seats, provenance
from .local import Executor
from .rows import Rows, arrays, is_share
from .runner import Progress, Runner
from .tally import Batch

_MOST_GAMES_A_STRETCH = 1 << 17
_SECONDS_A_STRETCH = 1.0


@dataclass(frozen=True)
class Effect:
    """One measure's mean for a game. The interval is 95%, from the differences seed by seed."""

    measure: str
    before: float
    after: float
    difference: float
    difference_ci: Interval


@dataclass(frozen=True)
class Comparison:
    """What `compare` found."""

    before: Rules
    after: Rules
    players: tuple[str, ...]
    seeds: range
    player_seed: int
    #: The games under each set of rules.
    games: int
    #: For `moves`, `rounds`, `blocked_rounds`, and each seat's `score_0`... and `win_0`...
    effects: tuple[Effect, ...]
    #: False for the summary so far of a comparison that was interrupted.
    complete: bool
    seconds: float = field(compare=False)

    def to_dict(self) -> dict[str, Any]:
        """The summary as plain data. With fewer than two games there is no interval."""
        seats = len(self.players)
        unbounded = {"difference_ci": None} if self.games < 2 else {}
        return {
            **provenance(self.before, seats, self.seeds, self.player_seed, self.players),
            "after": {"game": self.after.game, "options": self.after.options(seats)},
            **{name: getattr(self, name) for name in ("complete", "players", "games", "seconds")},
            "effects": [asdict(effect) | unbounded for effect in self.effects],
        }


class _Sums(NamedTuple):
    before: int = 0
    after: int = 0
    differences_squared: int = 0


def compare(
    before: Rules,
    after: Rules,
    seats: Iterable[Player],
    *,
    games: int = 10_000,
    seed: int | None = None,
    player_seed: int = 0,
    threads: int | None = None,
    executor: Executor | None = None,
    chunk: int | None = None,
    progress: Progress | None = None,
) -> Comparison:
    """Play each of `games` seeds under both sets of rules, and measure the differences."""
    players, games = (
        checked_seats(after, checked_seats(before, seats)),
        checked_count("games", games),
    )
    job = Job.seated(before, players, games, seed, player_seed).keeping("games")
    runner, started, size = Runner(threads, executor, chunk, progress), perf_counter(), 16
    done: int = 0
    sums: dict[str, _Sums] = {}

    def rows(rules: Rules, stretch: range) -> Rows:
        batches: list[Batch] = []
        runner.play(replace(job, rules=rules), stretch, batches.append)
        return arrays(batches)

    def result(complete: bool) -> Comparison:
        effects = tuple(_effect(measure, each, done) for measure, each in sums.items())
        table = before, after, job.names, job.seeds[:done], job.player_seed
        return Comparison(*table, done, effects, complete, perf_counter() - started)

    try:
        while done < games:
            stretch, began = range(done, min(done + size, games)), perf_counter()
            done, sums = stretch.stop, _added(sums, rows(before, stretch), rows(after, stretch))
            runner.report(done, games)
            if perf_counter() - began < _SECONDS_A_STRETCH:
                size = min(2 * size, _MOST_GAMES_A_STRETCH)
    except KeyboardInterrupt:
        raise Interrupted(result(complete=False)) from None
    return result(complete=True)


def _unit(measure: str) -> int:
    """Shares of a win are counted in whole units, so that the sums are exact."""
    return _core.WIN if is_share(measure) else 1


def _added(sums: dict[str, _Sums], before: Rows, after: Rows) -> dict[str, _Sums]:
    added = {}
    for measure in (name for name in before if name not in ("seed", "leader", "ending")):
        old, new = (
            (rows[measure] * _unit(measure)).round().astype("i8") for rows in (before, after)
        )
        more = int(old.sum()), int(new.sum()), int(((new - old) ** 2).sum())
        added[measure] = _Sums(*map(add, sums.get(measure, _Sums()), more))
    return added


def _effect(measure: str, sums: _Sums, games: int) -> Effect:
    unit, change = _unit(measure), sums.after - sums.before
    means = (total / (games * unit) for total in (sums.before, sums.after, change))
    interval = mean_interval(games, change, sums.differences_squared, unit)
    return Effect(measure, next(means), next(means), next(means), interval)
