"""`review`: what to weigh in a seat's game, and weighing it."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import accumulate, groupby, pairwise
from math import hypot
from threading import Event
from typing import NamedTuple

from .. import _core
from .._base.abandoning import IS_ABANDONED
from .._base.intervals import Z
from .._core import DRAW, NEXT, Game, Move, Stream, View
from .._players.search import advice_of
from .._transcripts.transcript import Transcript
from ..limits import MOST_PLAYOUTS, MOST_THREADS
from .findings import Judgement
from .result import Review


class _Chance(NamedTuple):
    """The chance after so many moves, with its standard error."""

    moves: int
    mean: float
    error: float


class _Luck(NamedTuple):
    is_deal: bool
    before: _Chance
    after: _Chance


_Finding = Judgement | _Luck | _Chance


def review(
    game: Game | Transcript,
    seat: int,
    *,
    round: int | None = None,
    playouts: int | None = None,
    seed: int = 0,
    threads: int | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> Review:
    """Judge each of a seat's choices, or those of one round, from what it knew at the time."""
    if not isinstance(game, Game | Transcript):
        raise TypeError(f"game must be a Game or a Transcript, not {type(game).__name__}")
    if not (progress is None or callable(progress)):
        raise TypeError(f"progress must be a function, not {type(progress).__name__}")
    seat = _core.whole_number("seat", seat, 0, len(game.players) - 1)
    views = game._views(seat) if isinstance(game, Transcript) else _views(game, seat)
    if round is not None:
        round = _core.whole_number("round", round, views[0].round, views[-1].round)
        views = [view for view in views if view.round == round]
    if playouts is None:
        playouts = _core.usual_playouts(game.rules._native) // 2
    playouts = _core.whole_number("playouts", playouts, 1, MOST_PLAYOUTS)
    tasks = list(_tasks(views, game.moves, playouts))
    found = _run(tasks, Stream(seed), threads, progress)
    lucks = [each for each in found if isinstance(each, _Luck)]
    deal_luck, draw_luck = (
        sum((each.after.mean - each.before.mean for each in lucks if each.is_deal == is_deal), 0.0)
        for is_deal in (True, False)
    )
    reach = Z * hypot(*(chance.error for each in lucks for chance in (each.before, each.after)))
    return Review(
        seat,
        tuple(each for each in found if isinstance(each, Judgement)),
        tuple(point for each in found for point in _points(each)),
        deal_luck,
        draw_luck,
        (deal_luck + draw_luck - reach, deal_luck + draw_luck + reach),
        playouts,
        views[-1],
        tuple(view.move_count for view in views[1:] if view.last_move == NEXT),
        isinstance(game, Transcript) and game._is_mirrored,
    )


def _views(game: Game, seat: int) -> list[View]:
    dealt = Game(game.rules, game.players, seed=game.seed, computers=game.computers, deal=game.deal)
    return [each.view(seat) for each in accumulate(game.moves, Game.play, initial=dealt)]


def _tasks(
    views: Sequence[View], moves: Sequence[Move], playouts: int
) -> Iterator[Callable[[int], _Finding]]:
    """In the order of the game. Each takes a seed."""
    few = max(playouts // 2, 2)

    def is_own_draw(step: tuple[View, View]) -> bool:
        return step[0].legal_moves() == [DRAW]

    for _, of_round in groupby(views, key=lambda view: view.round):
        seen = list(of_round)
        yield partial(_luck, None, seen[0], few)
        for are_draws, run in groupby(pairwise([*seen, seen[-1]]), key=is_own_draw):
            steps = [step for step in run if step[0].move_count < len(moves)]
            if are_draws and steps:
                yield partial(_luck, steps[0][0], steps[-1][1], few)
            for view, _ in steps:
                if view.to_play == view.seat and _core.forced_move(view) is None:
                    yield partial(_judge, view, moves[view.move_count], playouts)
        # A transcript whose score is unknown has no view of its last move.
        if seen[-1].phase != "playing" or seen[-1].move_count == len(moves):
            yield partial(_chance, seen[-1], few)


def _run(
    tasks: Sequence[Callable[[int], _Finding]],
    seeds: Stream,
    threads: int | None,
    progress: Callable[[int, int], object] | None,
) -> list[_Finding]:
    threads = min(_core.usable_cores(), MOST_THREADS) if threads is None else threads
    threads = _core.whole_number("threads", threads, 1, MOST_THREADS)
    stopped, found = Event(), []
    pool = ThreadPoolExecutor(threads, initializer=IS_ABANDONED.set, initargs=(stopped.is_set,))
    try:
        for future in [pool.submit(task, seeds.word()) for task in tasks]:
            found.append(future.result())
            if progress is not None:
                progress(len(found), len(tasks))
    finally:
        stopped.set()
        pool.shutdown(cancel_futures=True)
    return found


def _judge(view: View, made: Move, playouts: int, seed: int) -> Judgement:
    best, advice, verdict = _core.judge(view, made, playouts, seed)
    own = advice_of(*advice)
    told = own.win_chance, own.loss, own.loss_ci, verdict
    return Judgement(view.move_count + 1, view.round, made, best, *told, view)


def _luck(before: View | None, after: View, playouts: int, seed: int) -> _Luck:
    """Of some draws, or with no view before them, of the deal."""
    seeds = Stream(seed)
    earlier = _chance(before or after, playouts, seeds.word(), before_deal=before is None)
    return _Luck(before is None, earlier, _chance(after, playouts, seeds.word()))


def _chance(view: View, playouts: int, seed: int, before_deal: bool = False) -> _Chance:
    return _Chance(view.move_count, *_core.win_chance(view, before_deal, playouts, seed))


def _points(found: _Finding) -> list[tuple[int, float]]:
    if isinstance(found, Judgement):
        before = min(found.win_chance + found.loss, 1.0)
        return [(found.number - 1, before), (found.number, found.win_chance)]
    chances = [found.before, found.after] if isinstance(found, _Luck) else [found]
    return [(each.moves, each.mean) for each in chances]
