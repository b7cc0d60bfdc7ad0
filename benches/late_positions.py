"""Hints late in a Dominican round, beside the exact chance from every deal that fits what was seen.

All play as `learned`. Each deal is dealt anew, replayed and played on through the public interface,
so the exact chances share no code with the search. With inference, only the deals count in which
`learned` would have made the others' very moves.
"""

from collections.abc import Iterator
from itertools import combinations, count, islice
from statistics import fmean

import dominokit as dk
from matches import FIRST_SEED
from timing import Row

RULES = dk.Rules.preset("dominican", target=0)
POSITIONS, MOVES_MADE, MOST_UNSEEN = 120, 18, 9
#: By `infer`, the most that the mean miss may be, in points.
MUSTS = {False: 1, True: 4}


def run(quick: bool) -> Iterator[Row]:
    games = list(
        islice(filter(None, map(late_position, count(2 * FIRST_SEED))), 2 if quick else POSITIONS)
    )
    found = [misses(game) for game in games]
    for infer, must in MUSTS.items():
        missed = [100 * miss for each in found for miss in each[infer]]
        yield {
            "`infer`": str(infer),
            "Positions": str(len(games)),
            "Moves": str(len(missed)),
            "Mean miss, in points": f"{fmean(missed):.2f}",
            "Worst": f"{max(missed):.1f}",
            "Must": str(must) + " (missed)" * (fmean(missed) > must),
        }


def late_position(seed: int) -> dk.Game | None:
    """The round's first choice that is late enough."""
    game = dk.Game(RULES, 4, seed=seed)
    while game.to_play is not None:
        is_late = (
            len(game.moves) >= MOVES_MADE and len(game.view(game.to_play).unseen) <= MOST_UNSEEN
        )
        if is_late and len({move.tile for move in game.legal_moves()}) > 1:
            return game
        game = game.play(dk.computer_move(game, "learned"))
    return None


def misses(game: dk.Game) -> dict[bool, list[float]]:
    view = game.view(game.to_play or 0)
    deals = list(filter(None, (replayed(game, hands) for hands in sharings(view))))
    wins = [
        {move: win(each.play(move), view.seat) for move in view.legal_moves()} for each, _ in deals
    ]
    as_learned = [won for won, (_, agrees) in zip(wins, deals, strict=True) if agrees]
    return {
        infer: [
            abs(hint.win_chance - fmean(won[hint.move] for won in counted))
            for hint in dk.analyse(view, infer=infer)
        ]
        for infer, counted in ((False, wins), (True, as_learned))
    }


def sharings(view: dk.View) -> list[list[tuple[dk.Tile, ...]]]:
    """Every way to give the seats the tiles that they now hold."""
    ways: list[list[tuple[dk.Tile, ...]]] = [[]]
    for seat, size in enumerate(view.hand_sizes):
        pool = view.hand if seat == view.seat else view.unseen
        ways = [
            [*hands, hand]
            for hands in ways
            for hand in combinations([t for t in pool if not any(t in h for h in hands)], size)
        ]
    return ways


def replayed(game: dk.Game, hands: list[tuple[dk.Tile, ...]]) -> tuple[dk.Game, bool] | None:
    """The same moves with these hands left, if they are legal, and whether `learned` makes them."""
    # Nobody draws, so the seats move in turn.
    first = (game.to_play or 0) - len(game.moves)
    dealt = [
        [*hand, *(move.tile for move in game.moves[(seat - first) % 4 :: 4] if move.tile)]
        for seat, hand in enumerate(hands)
    ]
    other, agrees = dk.Game(RULES, 4, seed=0, deal=dk.Deal(dealt, [])), True
    for move in game.moves:
        if move not in other.legal_moves():
            return None
        agrees = agrees and dk.computer_move(other, "learned") == move
        other = other.play(move)
    return other, agrees


def win(game: dk.Game, seat: int) -> float:
    while game.to_play is not None:
        game = game.play(dk.computer_move(game, "learned"))
    return (seat in game.winners) * 2 / len(game.winners)
