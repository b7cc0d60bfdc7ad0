"""Games with Python players in them. Many step together, and Python is asked only for choices."""

from collections.abc import Callable
from itertools import cycle, islice
from time import perf_counter, perf_counter_ns
from typing import Any

from .. import _core
from .._batched import batched
from .._errors import DominoError, PlayerError
from .._players import blame
from .job import Job

#: The most games under way at once, and so the most views in one call of a batched player.
MOST_GAMES_AT_ONCE = 1024
_SECONDS_A_FLOOR = 0.2


def fewest_deals_at_once(job: Job) -> int:
    """A batched player wants a full floor. Others start small, so that results keep coming."""
    wants_many = any(isinstance(player, batched) for player in job.players)
    return _most_deals_at_once(job) if wants_many else 1


def _most_deals_at_once(job: Job) -> int:
    return max(MOST_GAMES_AT_ONCE // len(job.schedule[0]), 1)


def play_with_python(
    job: Job,
    deals: range,
    threads: int,
    deliver: Callable[[dict[str, Any], dict[str, bytes], list[str]], None],
) -> None:
    contest = job.contest()
    size, most = fewest_deals_at_once(job), _most_deals_at_once(job)
    while deals:
        started, now, deals = perf_counter(), deals[:size], deals[size:]
        deliver(*_play_floor(job, contest.floor(now.start, now.stop), threads))
        if perf_counter() - started < _SECONDS_A_FLOOR:
            size = min(2 * size, most)


def _play_floor(
    job: Job, floor: _core.Floor, threads: int
) -> tuple[dict[str, Any], dict[str, bytes], list[str]]:
    seats = [
        _PythonEntrant(job.names[entrant], entrant, player, floor)
        for entrant, player in enumerate(job.players)
        if not isinstance(player, str)
    ]
    turns = cycle(seats)
    while True:
        # Before each player's turn, or it would be asked for forced moves that the last one left.
        floor.advance(threads)
        if (results := floor.collect()) is not None:
            break
        next(turns).move()
    for seat in seats if job.timed else ():
        results[0]["entrants"][seat.entrant].update(seat.clock)
    return results


class _PythonEntrant:
    def __init__(
        self, name: str, entrant: int, player: Callable[..., Any], floor: _core.Floor
    ) -> None:
        self.name, self.entrant, self.player, self.floor = name, entrant, player, floor
        self.clock = {"decisions": 0, "nanoseconds": 0}

    def move(self) -> None:
        """Make this player's move in every game that waits for it."""
        games, views, rngs = self.floor.waiting(self.entrant)
        if not games:
            return
        started = perf_counter_ns()
        if isinstance(self.player, batched):
            moves = self._ask_all(self.player, games, views, rngs)
        else:
            moves = list(map(self._ask, games, views, rngs))
        self.clock["nanoseconds"] += perf_counter_ns() - started
        self.clock["decisions"] += len(games)
        for game, move in zip(games, moves, strict=True):
            try:
                self.floor.play(game, move)
            except (DominoError, TypeError) as error:
                raise self._blame(game, "player_moved_illegally", error) from error

    def _ask(self, game: int, view: _core.View, rng: _core.Stream) -> Any:
        try:
            return self.player(view, rng)
        except Exception as error:
            raise self._blame(game, "player_raised", error) from error

    def _ask_all(
        self, player: batched, games: list[int], views: list[_core.View], rngs: list[_core.Stream]
    ) -> list[Any]:
        try:
            moves = list(islice(player.choose(views, rngs), len(games) + 1))
        except Exception as error:
            # Asking game by game finds the one to blame, unless only the whole batch fails.
            for game, view, rng in zip(*self.floor.waiting(self.entrant), strict=True):
                self._ask(game, view, rng)
            raise self._blame(games[0], "player_raised", error) from error
        if len(moves) != len(games):
            raise self._blame(games[0], "player_miscounted", ValueError(len(games)))
        return moves

    def _blame(self, game: int, reason: str, error: Exception) -> PlayerError:
        return blame(self.name, self.floor.game(game), reason, error)
