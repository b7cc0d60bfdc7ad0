"""A seat's moves, ranked by whole games between given players, each on the same deals."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import inf, sqrt
from time import monotonic
from typing import Any

from ..._base.errors import BadValue
from ..._base.intervals import Interval, Z
from ..._core import Move, Stream, View
from ..._players.search import Advice
from ...limits import ENDINGS, MOST_PLAYOUTS
from ..entrants import Seats, checked_seats
from ..execution.local import games_and_rounds
from ..job import Job, side_size
from ..seeds import seeds_picked_by
from ..start import Start

_USUAL_GAMES = 4000
_MOST_DEALS_AT_ONCE = 50_000
_BLOCKED = ENDINGS.index("blocked")


@dataclass
class _Mean:
    count: int = 0
    total: float = 0.0
    squares: float = 0.0

    def add(self, values: Any) -> None:
        self.count += len(values)
        self.total += float(values.sum())
        self.squares += float((values * values).sum())

    def within(self, least: float, most: float) -> tuple[float, Interval]:
        mean = self.total / self.count
        reach = Z * sqrt(max(self.squares / self.count - mean * mean, 0) / (self.count - 1))
        low, middle, high = (min(max(mean + side * reach, least), most) for side in (-1, 0, 1))
        return middle, (low, high)


def rank_by_games(
    view: View,
    start: Start,
    players: Seats,
    effort: tuple[int, float],
    stream: Stream,
    threads: int,
) -> tuple[Advice, ...]:
    """`effort` is the games in all, or else the seconds; with neither, the usual."""
    entrants, moves = checked_seats(view.rules, players), view.legal_moves()
    Start.checked(view, start.infer, view.rules, len(entrants))
    if view.to_play != view.seat:
        raise BadValue(
            "no_round_under_way" if view.to_play is None else "not_your_turn", seat=view.seat
        )
    seeds = seeds_picked_by(stream.randrange(1 << 30), MOST_PLAYOUTS)
    seated = [each.player for each in entrants], [each.name for each in entrants]
    job = Job.in_their_seats(view.rules, *seated, seeds=seeds, rows="rounds")
    means: dict[tuple[Move, Move | str], _Mean] = defaultdict(_Mean)
    for deals in _parts(len(moves), *effort):
        jobs = {move: replace(job, start=replace(start, first=move)) for move in moves}
        found = {move: _measures(view, each, deals, threads) for move, each in jobs.items()}
        for move, measures in found.items():
            for name, values in measures.items():
                means[move, name].add(values)
            for other in moves:
                means[move, other].add(found[other]["win_chance"] - measures["win_chance"])
    moves.sort(key=lambda move: (-means[move, "win_chance"].total, -means[move, "margin"].total))

    def advice(move: Move) -> Advice:
        ranges = {"score": (0, inf), "margin": (-inf, inf)}
        fields: dict[str, Any] = {"playouts": means[move, move].count}
        for name in "win_chance", "score", "round_chance", "block_chance", "margin", "loss":
            mean = means[move, moves[0] if name == "loss" else name]
            fields[name], fields[f"{name}_ci"] = mean.within(*ranges.get(name, (0.0, 1.0)))
        return Advice(move, **fields)

    return tuple(map(advice, moves))


def _parts(moves: int, games: int, seconds: float) -> Iterator[range]:
    """Two deals are the fewest that have a spread."""
    deals = range(MOST_PLAYOUTS if seconds else max((games or _USUAL_GAMES) // moves, 2))
    began, size = monotonic(), 2 if seconds else _MOST_DEALS_AT_ONCE
    while deals and size:
        yield deals[:size]
        deals = deals[size:]
        if seconds:
            spent = monotonic() - began
            afforded = int(deals.start * (seconds - spent) / max(spent, 1e-9))
            size = max(min(afforded, 4 * deals.start, _MOST_DEALS_AT_ONCE), 0)


def _measures(view: View, job: Job, deals: range, threads: int) -> dict[str, Any]:
    """A value of each for every deal."""
    games, rounds = games_and_rounds(job, deals, threads)
    is_now = rounds["round"] == view.round
    now = {name: column[is_now] for name, column in rounds.items()}
    seat, sides = view.seat, job.seats // side_size(job.rules)
    others = [now[f"score_{side}"] for side in range(sides) if side != seat % sides]
    lead = now[f"score_{seat}"] - sum(others) / len(others)
    return {
        "win_chance": games[f"win_{seat}"],
        "score": now[f"score_{seat}"],
        "round_chance": now[f"win_{seat}"],
        "block_chance": (now["ending"] == _BLOCKED) * 1.0,
        "margin": -lead if view.rules.lowest_wins else lead,
    }
